;; Between 32 bytes and an element of a pair (product.wat). Everything is secret.
;; Limb i starts at bit 51 i, which is bit 3 i of the eight bytes from 6 i on.
(module
  (import "map" "memory" (memory 1))

  (global $LIMB_MASK i64 (i64.const 0x7ffffffffffff)) ;; = 2^51 - 1

  (func $limb_address (param $f i32) (param $i i32) (result i32)
    (i32.add (local.get $f) (i32.shl (local.get $i) (i32.const 4))))

  (func $word_address (param $bytes i32) (param $i i32) (result i32)
    (i32.add (local.get $bytes) (i32.mul (local.get $i) (i32.const 6))))

  (func $first_bit (param $i i32) (result i64) (i64.extend_i32_u (i32.mul (local.get $i) (i32.const 3))))

  ;; Both elements of h = the low 255 bits at address $bytes (RFC 7748, decodeUCoordinate), which may be p or more.
  ;; They have size 1.
  (func $pair_decode (export "decode") (param $h i32) (param $bytes i32)
    (local $i i32)
    (loop $limbs
      (v128.store (call $limb_address (local.get $h) (local.get $i))
        (i64x2.splat (i64.and (global.get $LIMB_MASK)
          (i64.shr_u (i64.load align=1 (call $word_address (local.get $bytes) (local.get $i))) (call $first_bit (local.get $i))))))
      (br_if $limbs (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 5)))))

  ;; f = (f + 19 n) mod 2^255, with every limb within its 51 bits. Returns the quotient.
  (func $ripple (param $f i32) (param $n i64) (result i64)
    (local $i i32) (local $at i32) (local $sum i64)
    (local.set $sum (i64.mul (local.get $n) (i64.const 19)))
    (loop $limbs
      (local.set $at (call $limb_address (local.get $f) (local.get $i)))
      (local.set $sum (i64.add (local.get $sum) (i64.load (local.get $at))))
      (i64.store (local.get $at) (i64.and (local.get $sum) (global.get $LIMB_MASK)))
      (local.set $sum (i64.shr_s (local.get $sum) (i64.const 51)))
      (br_if $limbs (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 5))))
    (local.get $sum))

  ;; Writes the element f modulo p at address $bytes (RFC 7748, encodeUCoordinate), and spoils f, which has size 1/2.
  (func $fe_encode (export "encode") (param $bytes i32) (param $f i32)
    (local $i i32) (local $word i64)
    ;; As |f| < p, the quotient is -1 if f is negative, and otherwise 0. Taking that many 19s adds p, or nothing.
    (drop (call $ripple (local.get $f) (call $ripple (local.get $f) (i64.const 0))))
    (loop $limbs
      (local.set $word
        (i64.or (i64.shr_u (local.get $word) (i64.const 48))  ;; what the last word had beyond its six bytes
          (i64.shl (i64.load (call $limb_address (local.get $f) (local.get $i))) (call $first_bit (local.get $i)))))
      (i64.store align=1 (call $word_address (local.get $bytes) (local.get $i)) (local.get $word))
      (br_if $limbs (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 5)))))
)
