;; X25519 (RFC 7748) as the module "curve". Arguments are addresses, at any alignment. A result is a
;; secret flag, 1 for bad. Secrets stay behind in memory, for the caller to wipe.
;;
;; The ladder and the comb each give a u-coordinate as a fraction, so that two results can share one inversion.
(module
  (import "map" "memory" (memory 1))
  (import "map" "X25519_SCALAR" (global $SCALAR i32))
  (import "map" "X25519_OWN" (global $OWN i32))
  (import "map" "X25519_SHARED" (global $SHARED i32))
  (import "map" "X25519_QUOTIENTS" (global $QUOTIENTS i32))
  (import "map" "X25519_DIVISORS" (global $DIVISORS i32))
  (import "map" "X25519_TRIAL" (global $TRIAL i32))
  (import "map" "CURVE_TABLE" (global $CURVE_TABLE i32))
  (import "map" "CURVE_TABLE_READY" (global $READY i32))
  (import "curve-tables" "BASE_U" (global $BASE_U i32))
  (import "constant-time" "declassify" (func $declassify (param i32) (result i32)))
  (import "product" "mul" (func $mul (param i32 i32 i32)))
  (import "linear" "right_of" (func $right_of (param i32) (result i32)))
  (import "linear" "pair_of" (func $pair_of (param i32 i32 i32)))
  (import "power" "invert" (func $invert (param i32)))
  (import "encoding" "encode" (func $encode (param i32 i32)))
  (import "ladder" "ladder" (func $ladder (param i32 i32)))
  (import "ladder" "eight" (func $ladder_eight (param i32) (result i32)))
  (import "table" "ROWS_SIZE" (global $ROWS_SIZE i32))
  (import "table" "fill" (func $fill_table (param i32 i32)))
  (import "comb" "comb" (func $comb (param i32 i32)))

  (global (export "SCALAR_SIZE") i32 (i32.const 32))
  (global (export "SECRET_SIZE") i32 (i32.const 32))
  (global (export "POINT_SIZE") i32 (i32.const 32))
  (global (export "SEED_SIZE") i32 (i32.const 32))
  (global (export "TABLE_SIZE") i32 (i32.const 30752)) ;; = 30720 + 32

  (global $NO_TABLE i32 (i32.const 0))

  ;; Any 32 bytes are a scalar.
  (func $choose_scalar (export "choose_scalar") (param $scalar i32) (param $seed i32) (result i32)
    (memory.copy (local.get $scalar) (local.get $seed) (i32.const 32))
    (i32.const 0))

  (func $bad_scalar (export "bad_scalar") (param $scalar i32) (result i32)
    (i32.const 0))

  ;; decodeScalar25519: SCALAR = a zero byte, then a copy with bits 0, 1, 2 and 255 clear, and bit 254 set.
  (func $clamp (param $scalar i32)
    (memory.copy (i32.add (global.get $SCALAR) (i32.const 1)) (local.get $scalar) (i32.const 32))
    (i32.store8 offset=0 (global.get $SCALAR) (i32.const 0))
    (i32.store8 offset=1 (global.get $SCALAR) (i32.and (i32.load8_u (local.get $scalar)) (i32.const 248)))
    (i32.store8 offset=32 (global.get $SCALAR)
      (i32.or (i32.and (i32.load8_u offset=31 (local.get $scalar)) (i32.const 127)) (i32.const 64))))

  ;; OWN = SCALAR times the base point, whose table is computed at first use.
  (func $own_fraction
    (if (i32.eqz (i32.load8_u (global.get $READY)))
      (then
        (call $fill_table (global.get $CURVE_TABLE) (global.get $BASE_U))
        (i32.store8 (global.get $READY) (i32.const 1))))
    (call $comb (global.get $OWN) (global.get $CURVE_TABLE)))

  ;; QUOTIENTS = (a, b), of two fractions. If either has the denominator 0, both are 0.
  (func $divide (param $a i32) (param $b i32)
    (call $pair_of (global.get $QUOTIENTS) (local.get $a) (local.get $b))
    (call $pair_of (global.get $DIVISORS) (call $right_of (local.get $a)) (call $right_of (local.get $b)))
    (call $invert (global.get $DIVISORS))
    (call $mul (global.get $QUOTIENTS) (global.get $QUOTIENTS) (global.get $DIVISORS)))

  ;; point = X25519(scalar, 9)
  (func $base_multiply (export "base_multiply") (param $point i32) (param $scalar i32)
    (call $clamp (local.get $scalar))
    (call $own_fraction)
    (call $divide (global.get $OWN) (global.get $OWN))
    (call $encode (local.get $point) (global.get $QUOTIENTS)))

  ;; secret = X25519(scalar, point)
  (func $x25519 (param $secret i32) (param $scalar i32) (param $point i32)
    (call $clamp (local.get $scalar))
    (call $ladder (global.get $SHARED) (local.get $point))
    (call $divide (global.get $SHARED) (global.get $SHARED))
    (call $encode (local.get $secret) (global.get $QUOTIENTS)))

  ;; Both of the above. $table is that of the point, which is on the curve, or NO_TABLE. If the secret is zero, $own means nothing.
  (func $x25519_both (param $own i32) (param $secret i32) (param $scalar i32) (param $point i32) (param $table i32)
    (call $clamp (local.get $scalar))
    (call $own_fraction)
    (if (local.get $table)
      (then (call $comb (global.get $SHARED) (local.get $table)))
      (else (call $ladder (global.get $SHARED) (local.get $point))))
    (call $divide (global.get $OWN) (global.get $SHARED))
    (call $encode (local.get $own) (global.get $QUOTIENTS))
    (call $encode (local.get $secret) (call $right_of (global.get $QUOTIENTS))))

  (func $all_zero (param $bytes i32) (result i32)
    (i32.eqz (v128.any_true (v128.or (v128.load offset=0 (local.get $bytes)) (v128.load offset=16 (local.get $bytes))))))

  ;; A point of low order is bad, and so is a secret of zeros (section 6.1).
  ;; This DECLASSIFIES whether the point has low order, and then keeps the scalar out of the ladder. With such a point the scalar's
  ;; bits would decide which values are zero, and a processor can run a little faster on zeros.
  (func $multiply (export "multiply") (param $secret i32) (param $scalar i32) (param $point i32) (result i32)
    (if (call $declassify (call $bad_point (local.get $point))) (then (return (i32.const 1))))
    (call $x25519 (local.get $secret) (local.get $scalar) (local.get $point))
    (call $all_zero (local.get $secret)))

  ;; It refuses what $multiply does, but $tabulate has checked a table's point already.
  ;; This DECLASSIFIES whether a table's point, which is a public key, lies on the twist. If so, the ladder is used.
  (func $exchange (export "exchange") (param $own i32) (param $secret i32) (param $scalar i32) (param $point i32) (param $table i32)
    (result i32)
    (if (local.get $table)
      (then (if (i32.eqz (call $declassify (call $all_zero (i32.add (local.get $table) (global.get $ROWS_SIZE)))))
        (then (local.set $table (global.get $NO_TABLE)))))
      (else (if (call $declassify (call $bad_point (local.get $point))) (then (return (i32.const 1))))))
    (call $x25519_both (local.get $own) (local.get $secret) (local.get $scalar) (local.get $point) (local.get $table))
    (call $all_zero (local.get $secret)))

  ;; A point is bad if it has low order. It then gives a secret of zeros for every scalar, and no other point gives one for any.
  (func $bad_point (export "bad_point") (param $point i32) (result i32)
    (call $encode (global.get $TRIAL) (call $ladder_eight (local.get $point)))
    (call $all_zero (global.get $TRIAL)))

  ;; Writes the point's table.
  (func $tabulate (export "tabulate") (param $table i32) (param $point i32) (result i32)
    (call $fill_table (local.get $table) (local.get $point))
    (call $bad_point (local.get $point)))
)
