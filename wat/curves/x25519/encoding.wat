;; Between 32 bytes and an element of a pair (product.wat). Everything is secret.
(module
  (import "map" "memory" (memory 1))

  (func $limb_address (param $f i32) (param $i i32) (result i32)
    (i32.add (local.get $f) (i32.shl (local.get $i) (i32.const 3))))

  (func $limb_width (param $i i32) (result i32)
    (i32.sub (i32.const 26) (i32.and (local.get $i) (i32.const 1))))

  (func $limb_mask (param $i i32) (result i32)
    (i32.sub (i32.shl (i32.const 1) (call $limb_width (local.get $i))) (i32.const 1)))

  ;; Both elements of h = the low 255 bits at address $bytes (RFC 7748, decodeUCoordinate), which may be p or more.
  ;; They have size 1. No limb straddles more than four bytes.
  (func $pair_decode (export "decode") (param $h i32) (param $bytes i32)
    (local $i i32) (local $bit i32) (local $limb i32)
    (loop $limbs
      (local.set $limb
        (i32.and (call $limb_mask (local.get $i))
          (i32.shr_u (i32.load align=1 (i32.add (local.get $bytes) (i32.shr_u (local.get $bit) (i32.const 3))))
            (i32.and (local.get $bit) (i32.const 7)))))
      (i32.store offset=0 (call $limb_address (local.get $h) (local.get $i)) (local.get $limb))
      (i32.store offset=4 (call $limb_address (local.get $h) (local.get $i)) (local.get $limb))
      (local.set $bit (i32.add (local.get $bit) (call $limb_width (local.get $i))))
      (br_if $limbs (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 10)))))

  ;; f = (f + 19 n) mod 2^255, with every limb within its width. Returns the quotient.
  (func $ripple (param $f i32) (param $n i32) (result i32)
    (local $i i32) (local $at i32) (local $sum i32)
    (local.set $sum (i32.mul (local.get $n) (i32.const 19)))
    (loop $limbs
      (local.set $at (call $limb_address (local.get $f) (local.get $i)))
      (local.set $sum (i32.add (local.get $sum) (i32.load (local.get $at))))
      (i32.store (local.get $at) (i32.and (local.get $sum) (call $limb_mask (local.get $i))))
      (local.set $sum (i32.shr_s (local.get $sum) (call $limb_width (local.get $i))))
      (br_if $limbs (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 10))))
    (local.get $sum))

  ;; Writes the element f modulo p at address $bytes (RFC 7748, encodeUCoordinate), and spoils f, which has size 1/2.
  (func $fe_encode (export "encode") (param $bytes i32) (param $f i32)
    (local $i i32) (local $bit i32) (local $at i32)
    ;; As |f| < p, the quotient is -1 if f is negative, and otherwise 0. Taking that many 19s adds p, or nothing.
    (drop (call $ripple (local.get $f) (call $ripple (local.get $f) (i32.const 0))))
    (memory.fill (local.get $bytes) (i32.const 0) (i32.const 32))
    (loop $limbs
      (local.set $at (i32.add (local.get $bytes) (i32.shr_u (local.get $bit) (i32.const 3))))
      (i64.store32 align=1 (local.get $at)
        (i64.or (i64.load8_u (local.get $at))
          (i64.shl (i64.load32_u (call $limb_address (local.get $f) (local.get $i)))
            (i64.extend_i32_u (i32.and (local.get $bit) (i32.const 7))))))
      (local.set $bit (i32.add (local.get $bit) (call $limb_width (local.get $i))))
      (br_if $limbs (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 10)))))
)
