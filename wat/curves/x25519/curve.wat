;; X25519 (RFC 7748) as the module "curve". Arguments are addresses, at any alignment. A result is a
;; secret flag, 1 for bad. Secrets stay behind in memory, for the caller to wipe.
(module
  (import "map" "memory" (memory 1))
  (import "map" "X25519_SCALAR" (global $SCALAR i32))
  (import "map" "X25519_U" (global $U i32))
  (import "ladder" "ladder" (func $ladder (param i32 i32)))
  (import "comb" "comb_prepare" (func $comb_prepare))
  (import "comb" "comb" (func $comb (param i32 i32)))

  (global (export "SCALAR_SIZE") i32 (i32.const 32))
  (global (export "SECRET_SIZE") i32 (i32.const 32))
  (global (export "POINT_SIZE") i32 (i32.const 32))
  (global (export "SEED_SIZE") i32 (i32.const 32))
  (global (export "TABLE_SIZE") i32 (i32.const 0))

  ;; Any 32 bytes are a scalar.
  (func $choose_scalar (export "choose_scalar") (param $scalar i32) (param $seed i32) (result i32)
    (memory.copy (local.get $scalar) (local.get $seed) (i32.const 32))
    (i32.const 0))

  (func $bad_scalar (export "bad_scalar") (param $scalar i32) (result i32)
    (i32.const 0))

  ;; decodeScalar25519: a copy with bits 0, 1, 2 and 255 clear, and bit 254 set.
  (func $clamp (param $scalar i32)
    (memory.copy (global.get $SCALAR) (local.get $scalar) (i32.const 32))
    (i32.store8 (global.get $SCALAR) (i32.and (i32.load8_u (local.get $scalar)) (i32.const 248)))
    (i32.store8 offset=31 (global.get $SCALAR)
      (i32.or (i32.and (i32.load8_u offset=31 (local.get $scalar)) (i32.const 127)) (i32.const 64))))

  ;; These two have no parameters, so that the checker need follow each only once.
  (func $x25519_fixed (call $comb (global.get $U) (global.get $SCALAR)))
  (func $x25519_variable (call $ladder (global.get $U) (global.get $SCALAR)))

  ;; point = X25519(scalar, 9)
  (func $base_multiply (export "base_multiply") (param $point i32) (param $scalar i32)
    (call $comb_prepare)
    (call $clamp (local.get $scalar))
    (call $x25519_fixed)
    (memory.copy (local.get $point) (global.get $U) (i32.const 32)))

  ;; secret = X25519(scalar, point). Bad if that is all zero, as it is for a point of low order (section 6.1).
  (func $multiply (export "multiply") (param $secret i32) (param $scalar i32) (param $point i32) (result i32)
    (call $clamp (local.get $scalar))
    (memory.copy (global.get $U) (local.get $point) (i32.const 32))
    (call $x25519_variable)
    (memory.copy (local.get $secret) (global.get $U) (i32.const 32))
    (i32.eqz (v128.any_true (v128.or (v128.load (global.get $U)) (v128.load offset=16 (global.get $U))))))

  ;; own = scalar times the base point, and secret as by $multiply. There is no table, so $table is not read.
  (func $exchange (export "exchange") (param $own i32) (param $secret i32) (param $scalar i32) (param $point i32) (param $table i32)
    (result i32)
    (call $base_multiply (local.get $own) (local.get $scalar))
    (call $multiply (local.get $secret) (local.get $scalar) (local.get $point)))

  ;; Only checks the point. One that is bad for one scalar is bad for all, so the first bytes of a table will do.
  (func $tabulate (export "tabulate") (param $table i32) (param $point i32) (result i32)
    (call $multiply (global.get $U) (global.get $SCALAR) (local.get $point)))
)
