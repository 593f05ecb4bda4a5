;; Field elements to and from NUMBER big-endian bytes (SEC 1, sections 2.3.5 and 2.3.6). All are secret.
(module
  (import "map" "memory" (memory 1))
  (import "sizes" "NUMBER" (global $NUMBER i32))
  (import "sizes" "LIMB_BITS" (global $LIMB_BITS i64))
  (import "sizes" "LIMB_MASK" (global $LIMB_MASK i64))
  (import "curve-tables" "NIST_R_SQUARED" (global $R_SQUARED i32))
  (import "field" "multiply" (func $multiply (param i32 i32 i32)))
  (import "field" "make_canonical" (func $make_canonical (param i32)))

  (func $byte (export "byte") (param $bytes i32) (param $i i32) (result i32)
    (i32.load8_u (i32.add (local.get $bytes) (local.get $i))))

  ;; 1 if a < b, else 0, for NUMBER big-endian bytes each: then a + ~b + 1 has no carry out. A carry comes in from a bit below each byte.
  (func $is_below (export "is_below") (param $a i32) (param $b i32) (result i32)
    (local $i i32) (local $carry i32)
    (local.set $i (global.get $NUMBER))
    (local.set $carry (i32.const 1))
    (loop $bytes
      (local.set $i (i32.sub (local.get $i) (i32.const 1)))
      (local.set $carry (i32.shr_u
        (i32.add
          (i32.or (i32.shl (call $byte (local.get $a) (local.get $i)) (i32.const 1)) (i32.const 1))
          (i32.or (i32.shl (i32.xor (call $byte (local.get $b) (local.get $i)) (i32.const 0xff)) (i32.const 1)) (local.get $carry)))
        (i32.const 9)))
      (br_if $bytes (local.get $i)))
    (i32.xor (local.get $carry) (i32.const 1)))

  ;; 1 if all NUMBER bytes are zero, else 0.
  (func $is_zero (export "is_zero") (param $bytes i32) (result i32)
    (local $i i32) (local $any i32)
    (loop $bytes
      (local.set $any (i32.or (local.get $any) (call $byte (local.get $bytes) (local.get $i))))
      (br_if $bytes (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (global.get $NUMBER))))
    (i32.and (i32.shr_s (i32.sub (local.get $any) (i32.const 1)) (i32.const 8)) (i32.const 1)))

  ;; Any NUMBER bytes, modulo p, as a tight element.
  (func $field_decode (export "decode") (param $out i32) (param $bytes i32)
    (local $i i32) (local $limb i32) (local $pending i64) (local $count i64)
    (local.set $i (global.get $NUMBER))
    (local.set $limb (local.get $out))
    (loop $bytes
      (local.set $i (i32.sub (local.get $i) (i32.const 1)))
      (local.set $pending (i64.or (local.get $pending)
        (i64.shl (i64.extend_i32_u (call $byte (local.get $bytes) (local.get $i))) (local.get $count))))
      (local.set $count (i64.add (local.get $count) (i64.const 8)))
      (if (i64.ge_u (local.get $count) (global.get $LIMB_BITS))
        (then
          (i64.store32 (local.get $limb) (i64.and (local.get $pending) (global.get $LIMB_MASK)))
          (local.set $limb (i32.add (local.get $limb) (i32.const 4)))
          (local.set $pending (i64.shr_u (local.get $pending) (global.get $LIMB_BITS)))
          (local.set $count (i64.sub (local.get $count) (global.get $LIMB_BITS)))))
      (br_if $bytes (local.get $i)))
    (i64.store32 (local.get $limb) (local.get $pending))
    (call $multiply (local.get $out) (local.get $out) (global.get $R_SQUARED)))

  ;; Writes the one representative of a in [0, p), and overwrites a.
  ;;   in: size 1, and a < 2p, as is every product or combination, and its negative
  (func $field_encode (export "encode") (param $bytes i32) (param $a i32)
    (local $i i32) (local $pending i64) (local $count i64)
    (call $make_canonical (local.get $a))
    (local.set $i (global.get $NUMBER))
    (loop $bytes
      (if (i64.lt_u (local.get $count) (i64.const 8))
        (then
          (local.set $pending (i64.or (local.get $pending) (i64.shl (i64.load32_s (local.get $a)) (local.get $count))))
          (local.set $a (i32.add (local.get $a) (i32.const 4)))
          (local.set $count (i64.add (local.get $count) (global.get $LIMB_BITS)))))
      (local.set $i (i32.sub (local.get $i) (i32.const 1)))
      (i64.store8 (i32.add (local.get $bytes) (local.get $i)) (local.get $pending))
      (local.set $pending (i64.shr_s (local.get $pending) (i64.const 8)))
      (local.set $count (i64.sub (local.get $count) (i64.const 8)))
      (br_if $bytes (local.get $i))))
)
