;; X25519 (RFC 7748) as the module "curve", in Wasm 1.0. Arguments are addresses, at any alignment. A result
;; is a secret flag, 1 for bad. Secrets stay behind in memory, for the caller to wipe.
(module
  (import "map" "memory" (memory 1))
  (import "map" "X25519_SCALAR" (global $SCALAR i32))
  (import "map" "X25519_U" (global $U i32))
  (import "bulk" "copy" (func $copy (param i32 i32 i32)))
  (import "constant-time" "declassify" (func $declassify (param i32) (result i32)))
  (import "ladder" "ladder" (func $ladder (param i32 i32)))
  (import "ladder" "eight" (func $ladder_eight (param i32 i32)))

  (global (export "SCALAR_SIZE") i32 (i32.const 32))
  (global (export "SECRET_SIZE") i32 (i32.const 32))
  (global (export "POINT_SIZE") i32 (i32.const 32))
  (global (export "SEED_SIZE") i32 (i32.const 32))
  (global (export "TABLE_SIZE") i32 (i32.const 0))

  ;; Any 32 bytes are a scalar.
  (func $choose_scalar (export "choose_scalar") (param $scalar i32) (param $seed i32) (result i32)
    (call $copy (local.get $scalar) (local.get $seed) (i32.const 32))
    (i32.const 0))

  (func $bad_scalar (export "bad_scalar") (param $scalar i32) (result i32)
    (i32.const 0))

  ;; decodeScalar25519: a copy with bits 0, 1, 2 and 255 clear, and bit 254 set.
  (func $clamp (param $scalar i32)
    (call $copy (global.get $SCALAR) (local.get $scalar) (i32.const 32))
    (i32.store8 (global.get $SCALAR) (i32.and (i32.load8_u (local.get $scalar)) (i32.const 248)))
    (i32.store8 offset=31 (global.get $SCALAR)
      (i32.or (i32.and (i32.load8_u offset=31 (local.get $scalar)) (i32.const 127)) (i32.const 64))))

  ;; out = X25519(scalar, point)
  (func $x25519 (param $out i32) (param $scalar i32) (param $point i32)
    (call $clamp (local.get $scalar))
    (call $ladder (local.get $out) (local.get $point)))

  ;; point = X25519(scalar, 9)
  (func $base_multiply (export "base_multiply") (param $point i32) (param $scalar i32)
    (i64.store offset=0 (global.get $U) (i64.const 9))
    (i64.store offset=8 (global.get $U) (i64.const 0))
    (i64.store offset=16 (global.get $U) (i64.const 0))
    (i64.store offset=24 (global.get $U) (i64.const 0))
    (call $x25519 (local.get $point) (local.get $scalar) (global.get $U)))

  (func $all_zero (param $bytes i32) (result i32)
    (i64.eqz (i64.or (i64.or (i64.load offset=0 align=1 (local.get $bytes)) (i64.load offset=8 align=1 (local.get $bytes)))
                     (i64.or (i64.load offset=16 align=1 (local.get $bytes)) (i64.load offset=24 align=1 (local.get $bytes))))))

  ;; A point of low order is bad, and so is a secret of zeros (section 6.1).
  ;; This DECLASSIFIES whether the point has low order, and then keeps the scalar out of the ladder. With such a point the scalar's
  ;; bits would decide which values are zero, and a processor can run a little faster on zeros.
  (func $multiply (export "multiply") (param $secret i32) (param $scalar i32) (param $point i32) (result i32)
    (if (call $declassify (call $bad_point (local.get $point))) (then (return (i32.const 1))))
    (call $x25519 (local.get $secret) (local.get $scalar) (local.get $point))
    (call $all_zero (local.get $secret)))

  ;; own = scalar times the base point, and secret as by $multiply. There is no table, so $table is not read.
  (func $exchange (export "exchange") (param $own i32) (param $secret i32) (param $scalar i32) (param $point i32) (param $table i32)
    (result i32)
    (call $base_multiply (local.get $own) (local.get $scalar))
    (call $multiply (local.get $secret) (local.get $scalar) (local.get $point)))

  ;; A point is bad if it has low order. It then gives a secret of zeros for every scalar, and no other point gives one for any.
  (func $bad_point (export "bad_point") (param $point i32) (result i32)
    (call $ladder_eight (global.get $U) (local.get $point))
    (call $all_zero (global.get $U)))

  ;; There is no table, so this only checks the point.
  (func $tabulate (export "tabulate") (param $table i32) (param $point i32) (result i32)
    (call $bad_point (local.get $point)))
)
