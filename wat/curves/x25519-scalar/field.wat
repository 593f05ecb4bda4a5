;; Arithmetic modulo p = 2^255 - 19, in Wasm 1.0 and in 32 bits, which suits small processors.
;;
;; An element is 20 signed i32 limbs, of weights 2^0, 2^13, ..., 2^247, and is passed by its address.
;;   carried:   |limb| <= 2^12 + 4
;;   a factor:  |limb| <= 2^13 + 8, such as a sum or a difference of two carried elements
;; Limbs are secret. A result may be written over an operand.
(module
  (import "map" "memory" (memory 1))
  (import "map" "INVERSION_ONES" (global $ONES i32))

  (global $SIZE i32 (i32.const 80))
  (global $MASK i32 (i32.const 8191)) ;; = 2^13 - 1
  (global $HALF i32 (i32.const 4096)) ;; = 2^12
  ;; What 2^260, the weight of a 21st limb, is modulo p.
  (global $WRAP i32 (i32.const 608)) ;; = 19 * 2^5

  ;; Limbs are counted in bytes: $at is 0, 4, ..., 76.
  (func $limb (param $f i32) (param $at i32) (result i32) (i32.load (i32.add (local.get $f) (local.get $at))))
  (func $set_limb (param $h i32) (param $at i32) (param $x i32) (i32.store (i32.add (local.get $h) (local.get $at)) (local.get $x)))
  (func $next (param $at i32) (result i32) (i32.add (local.get $at) (i32.const 4)))

  ;; Splits x + carry into a limb in [-2^12, 2^12), which it stores, and the next carry.
  (func $put (param $h i32) (param $at i32) (param $x i32) (param $carry i32) (result i32)
    (local.set $x (i32.add (i32.add (local.get $x) (local.get $carry)) (global.get $HALF)))
    (call $set_limb (local.get $h) (local.get $at) (i32.sub (i32.and (local.get $x) (global.get $MASK)) (global.get $HALF)))
    (i32.shr_s (local.get $x) (i32.const 13)))

  ;; Brings the carry out of the last limb round to the first. Two limbs on, it is at most 4.
  (func $wrap_carry (param $h i32) (param $carry i32)
    (local.set $carry (i32.mul (local.get $carry) (global.get $WRAP)))
    (local.set $carry (call $put (local.get $h) (i32.const 0) (i32.load offset=0 (local.get $h)) (local.get $carry)))
    (local.set $carry (call $put (local.get $h) (i32.const 4) (i32.load offset=4 (local.get $h)) (local.get $carry)))
    (i32.store offset=8 (local.get $h) (i32.add (i32.load offset=8 (local.get $h)) (local.get $carry)))
    ;; Each limb of h is now at most 2^12 + 4 in magnitude.
  )

  ;; h = n, for a small n.
  (func $fe_set (export "fe_set") (param $h i32) (param $n i32)
    (local $at i32)
    (loop $limbs
      (call $set_limb (local.get $h) (local.get $at) (local.get $n))
      (local.set $n (i32.const 0))
      (br_if $limbs (i32.ne (local.tee $at (call $next (local.get $at))) (global.get $SIZE)))))

  ;; h = f + g and h = f - g, with no carry.
  (func $fe_add (export "fe_add") (param $h i32) (param $f i32) (param $g i32)
    (local $at i32)
    (loop $limbs
      (call $set_limb (local.get $h) (local.get $at)
        (i32.add (call $limb (local.get $f) (local.get $at)) (call $limb (local.get $g) (local.get $at))))
      (br_if $limbs (i32.ne (local.tee $at (call $next (local.get $at))) (global.get $SIZE)))))

  (func $fe_sub (export "fe_sub") (param $h i32) (param $f i32) (param $g i32)
    (local $at i32)
    (loop $limbs
      (call $set_limb (local.get $h) (local.get $at)
        (i32.sub (call $limb (local.get $f) (local.get $at)) (call $limb (local.get $g) (local.get $at))))
      (br_if $limbs (i32.ne (local.tee $at (call $next (local.get $at))) (global.get $SIZE)))))

  ;; RFC 7748's cswap: exchanges f and g if the secret $swap is 1, and not if it is 0.
  (func $fe_cswap (export "fe_cswap") (param $swap i32) (param $f i32) (param $g i32)
    (local $at i32) (local $mask i32) (local $x i32) (local $y i32) (local $dummy i32)
    (local.set $mask (i32.sub (i32.const 0) (local.get $swap)))
    (loop $limbs
      (local.set $x (call $limb (local.get $f) (local.get $at)))
      (local.set $y (call $limb (local.get $g) (local.get $at)))
      (local.set $dummy (i32.and (local.get $mask) (i32.sub (local.get $y) (local.get $x))))
      (call $set_limb (local.get $f) (local.get $at) (i32.add (local.get $x) (local.get $dummy)))
      (call $set_limb (local.get $g) (local.get $at) (i32.sub (local.get $y) (local.get $dummy)))
      (br_if $limbs (i32.ne (local.tee $at (call $next (local.get $at))) (global.get $SIZE)))))

  (func $mul_add (param $x i32) (param $y i32) (param $sum i32) (result i32)
    (i32.add (i32.mul (local.get $x) (local.get $y)) (local.get $sum)))

  ;; h = n f, carried, for a factor f and 0 <= n < 2^17.
  (func $fe_scale (export "fe_scale") (param $h i32) (param $n i32) (param $f i32)
    (local $at i32) (local $carry i32)
    (loop $limbs
      (local.set $carry (call $put (local.get $h) (local.get $at)
        (i32.mul (local.get $n) (call $limb (local.get $f) (local.get $at))) (local.get $carry)))
      (br_if $limbs (i32.ne (local.tee $at (call $next (local.get $at))) (global.get $SIZE))))
    (call $wrap_carry (local.get $h) (local.get $carry)))

  ;; h = f g, carried, for factors f and g. By Horner's rule: h = 2^13 h + x g, for each limb x of f from the top.
  ;; A limb of h gathers 20 products of about 2^26 at most. g and h stay in locals, since an interpreter pays
  ;; as much for a load as for a product.
  (func $fe_mul (export "fe_mul") (param $h i32) (param $f i32) (param $g i32)
    (local $g0 i32) (local $g1 i32) (local $g2 i32) (local $g3 i32) (local $g4 i32) (local $g5 i32) (local $g6 i32)
    (local $g7 i32) (local $g8 i32) (local $g9 i32) (local $g10 i32) (local $g11 i32) (local $g12 i32) (local $g13 i32)
    (local $g14 i32) (local $g15 i32) (local $g16 i32) (local $g17 i32) (local $g18 i32) (local $g19 i32)
    (local $h0 i32) (local $h1 i32) (local $h2 i32) (local $h3 i32) (local $h4 i32) (local $h5 i32) (local $h6 i32)
    (local $h7 i32) (local $h8 i32) (local $h9 i32) (local $h10 i32) (local $h11 i32) (local $h12 i32) (local $h13 i32)
    (local $h14 i32) (local $h15 i32) (local $h16 i32) (local $h17 i32) (local $h18 i32) (local $h19 i32)
    (local $at i32) (local $x i32) (local $top i32) (local $carry i32)
    (local.set $g0 (i32.load offset=0 (local.get $g)))    (local.set $g1 (i32.load offset=4 (local.get $g)))
    (local.set $g2 (i32.load offset=8 (local.get $g)))    (local.set $g3 (i32.load offset=12 (local.get $g)))
    (local.set $g4 (i32.load offset=16 (local.get $g)))   (local.set $g5 (i32.load offset=20 (local.get $g)))
    (local.set $g6 (i32.load offset=24 (local.get $g)))   (local.set $g7 (i32.load offset=28 (local.get $g)))
    (local.set $g8 (i32.load offset=32 (local.get $g)))   (local.set $g9 (i32.load offset=36 (local.get $g)))
    (local.set $g10 (i32.load offset=40 (local.get $g)))  (local.set $g11 (i32.load offset=44 (local.get $g)))
    (local.set $g12 (i32.load offset=48 (local.get $g)))  (local.set $g13 (i32.load offset=52 (local.get $g)))
    (local.set $g14 (i32.load offset=56 (local.get $g)))  (local.set $g15 (i32.load offset=60 (local.get $g)))
    (local.set $g16 (i32.load offset=64 (local.get $g)))  (local.set $g17 (i32.load offset=68 (local.get $g)))
    (local.set $g18 (i32.load offset=72 (local.get $g)))  (local.set $g19 (i32.load offset=76 (local.get $g)))
    (local.set $at (global.get $SIZE))
    (loop $limbs
      (local.set $at (i32.sub (local.get $at) (i32.const 4)))
      (local.set $x (call $limb (local.get $f) (local.get $at)))
      (local.set $top (local.get $h19))
      (local.set $h19 (call $mul_add (local.get $x) (local.get $g19) (local.get $h18)))
      (local.set $h18 (call $mul_add (local.get $x) (local.get $g18) (local.get $h17)))
      (local.set $h17 (call $mul_add (local.get $x) (local.get $g17) (local.get $h16)))
      (local.set $h16 (call $mul_add (local.get $x) (local.get $g16) (local.get $h15)))
      (local.set $h15 (call $mul_add (local.get $x) (local.get $g15) (local.get $h14)))
      (local.set $h14 (call $mul_add (local.get $x) (local.get $g14) (local.get $h13)))
      (local.set $h13 (call $mul_add (local.get $x) (local.get $g13) (local.get $h12)))
      (local.set $h12 (call $mul_add (local.get $x) (local.get $g12) (local.get $h11)))
      (local.set $h11 (call $mul_add (local.get $x) (local.get $g11) (local.get $h10)))
      (local.set $h10 (call $mul_add (local.get $x) (local.get $g10) (local.get $h9)))
      (local.set $h9 (call $mul_add (local.get $x) (local.get $g9) (local.get $h8)))
      (local.set $h8 (call $mul_add (local.get $x) (local.get $g8) (local.get $h7)))
      (local.set $h7 (call $mul_add (local.get $x) (local.get $g7) (local.get $h6)))
      (local.set $h6 (call $mul_add (local.get $x) (local.get $g6) (local.get $h5)))
      (local.set $h5 (call $mul_add (local.get $x) (local.get $g5) (local.get $h4)))
      (local.set $h4 (call $mul_add (local.get $x) (local.get $g4) (local.get $h3)))
      (local.set $h3 (call $mul_add (local.get $x) (local.get $g3) (local.get $h2)))
      (local.set $h2 (call $mul_add (local.get $x) (local.get $g2) (local.get $h1)))
      ;; The limb that left the top comes round to the bottom. Whole, it would overflow, so it comes in two parts.
      (local.set $h1 (call $mul_add (local.get $x) (local.get $g1)
        (call $mul_add (i32.shr_s (local.get $top) (i32.const 13)) (global.get $WRAP) (local.get $h0))))
      (local.set $h0 (call $mul_add (local.get $x) (local.get $g0)
        (i32.mul (i32.and (local.get $top) (global.get $MASK)) (global.get $WRAP))))
      (br_if $limbs (local.get $at)))
    (local.set $carry (call $put (local.get $h) (i32.const 0) (local.get $h0) (i32.const 0)))
    (local.set $carry (call $put (local.get $h) (i32.const 4) (local.get $h1) (local.get $carry)))
    (local.set $carry (call $put (local.get $h) (i32.const 8) (local.get $h2) (local.get $carry)))
    (local.set $carry (call $put (local.get $h) (i32.const 12) (local.get $h3) (local.get $carry)))
    (local.set $carry (call $put (local.get $h) (i32.const 16) (local.get $h4) (local.get $carry)))
    (local.set $carry (call $put (local.get $h) (i32.const 20) (local.get $h5) (local.get $carry)))
    (local.set $carry (call $put (local.get $h) (i32.const 24) (local.get $h6) (local.get $carry)))
    (local.set $carry (call $put (local.get $h) (i32.const 28) (local.get $h7) (local.get $carry)))
    (local.set $carry (call $put (local.get $h) (i32.const 32) (local.get $h8) (local.get $carry)))
    (local.set $carry (call $put (local.get $h) (i32.const 36) (local.get $h9) (local.get $carry)))
    (local.set $carry (call $put (local.get $h) (i32.const 40) (local.get $h10) (local.get $carry)))
    (local.set $carry (call $put (local.get $h) (i32.const 44) (local.get $h11) (local.get $carry)))
    (local.set $carry (call $put (local.get $h) (i32.const 48) (local.get $h12) (local.get $carry)))
    (local.set $carry (call $put (local.get $h) (i32.const 52) (local.get $h13) (local.get $carry)))
    (local.set $carry (call $put (local.get $h) (i32.const 56) (local.get $h14) (local.get $carry)))
    (local.set $carry (call $put (local.get $h) (i32.const 60) (local.get $h15) (local.get $carry)))
    (local.set $carry (call $put (local.get $h) (i32.const 64) (local.get $h16) (local.get $carry)))
    (local.set $carry (call $put (local.get $h) (i32.const 68) (local.get $h17) (local.get $carry)))
    (local.set $carry (call $put (local.get $h) (i32.const 72) (local.get $h18) (local.get $carry)))
    (local.set $carry (call $put (local.get $h) (i32.const 76) (local.get $h19) (local.get $carry)))
    (call $wrap_carry (local.get $h) (local.get $carry)))

  ;; h = h^(2^n) f: the exponent gains n bits. h is not f.
  (func $append (param $h i32) (param $n i32) (param $f i32)
    (loop $bits
      (call $fe_mul (local.get $h) (local.get $h) (local.get $h))
      (br_if $bits (local.tee $n (i32.sub (local.get $n) (i32.const 1)))))
    (call $fe_mul (local.get $h) (local.get $h) (local.get $f)))

  ;; h = the power of f whose exponent is that of $unit, of n bits, written $count times over. h is not $unit.
  (func $repeat (param $h i32) (param $unit i32) (param $n i32) (param $count i32)
    (call $fe_set (local.get $h) (i32.const 1))
    (loop $units
      (call $append (local.get $h) (local.get $n) (local.get $unit))
      (br_if $units (local.tee $count (i32.sub (local.get $count) (i32.const 1))))))

  ;; h = f^(p - 2), where h is not f. In binary the exponent is 250 ones, then 01011.
  (func $fe_invert (export "fe_invert") (param $h i32) (param $f i32)
    (call $repeat (global.get $ONES) (local.get $f) (i32.const 1) (i32.const 10))
    (call $repeat (local.get $h) (global.get $ONES) (i32.const 10) (i32.const 25))
    (call $append (local.get $h) (i32.const 2) (local.get $f))
    (call $append (local.get $h) (i32.const 2) (local.get $f))
    (call $append (local.get $h) (i32.const 1) (local.get $f)))

  ;; decodeUCoordinate: h = the low 255 bits of 32 bytes, carried.
  (func $fe_decode (export "fe_decode") (param $h i32) (param $bytes i32)
    (local $at i32) (local $bits i32) (local $count i32) (local $carry i32)
    (loop $each_byte
      (local.set $bits (i32.or (local.get $bits) (i32.shl (i32.load8_u (local.get $bytes)) (local.get $count))))
      (local.set $bytes (i32.add (local.get $bytes) (i32.const 1)))
      (local.set $count (i32.add (local.get $count) (i32.const 8)))
      (if (i32.ge_u (local.get $count) (i32.const 13))
        (then
          (local.set $carry (call $put (local.get $h) (local.get $at) (i32.and (local.get $bits) (global.get $MASK)) (local.get $carry)))
          (local.set $at (call $next (local.get $at)))
          (local.set $bits (i32.shr_u (local.get $bits) (i32.const 13)))
          (local.set $count (i32.sub (local.get $count) (i32.const 13)))))
      (br_if $each_byte (i32.ne (local.get $at) (i32.const 76))))
    ;; 31 bytes have made 19 limbs, and one bit is over.
    (local.set $bits (i32.or (local.get $bits) (i32.shl (i32.and (i32.load8_u (local.get $bytes)) (i32.const 127)) (i32.const 1))))
    (i32.store offset=76 (local.get $h) (i32.add (local.get $bits) (local.get $carry))))

  ;; Adds 19 n to h as an integer. Leaves the low 255 bits, in limbs that are not negative, and returns the rest.
  (func $ripple (param $h i32) (param $n i32) (result i32)
    (local $at i32) (local $x i32) (local $carry i32)
    (local.set $carry (i32.mul (local.get $n) (i32.const 19)))
    (loop $limbs
      (local.set $x (i32.add (call $limb (local.get $h) (local.get $at)) (local.get $carry)))
      (call $set_limb (local.get $h) (local.get $at) (i32.and (local.get $x) (global.get $MASK)))
      (local.set $carry (i32.shr_s (local.get $x) (i32.const 13)))
      (br_if $limbs (i32.ne (local.tee $at (call $next (local.get $at))) (global.get $SIZE))))
    (i32.store offset=76 (local.get $h) (i32.and (local.get $x) (i32.const 255)))
    (i32.shr_s (local.get $x) (i32.const 8)))

  ;; encodeUCoordinate: the 32 bytes of f mod p, for a carried f, which it reduces in place.
  (func $fe_encode (export "fe_encode") (param $bytes i32) (param $f i32)
    (local $n i32) (local $bits i32) (local $count i32)
    (local.set $n (call $ripple (local.get $f) (i32.const 0)))               ;; |n| <= 17, and 2^255 n is 19 n modulo p
    (local.set $n (call $ripple (local.get $f) (local.get $n)))              ;; |n| <= 1
    (drop (call $ripple (local.get $f) (local.get $n)))                      ;; 0 <= f < 2^255, and nothing is over
    (local.set $n (call $ripple (local.get $f) (i32.const 1)))               ;; n is 1 if f was p or more, and p is now taken off
    (drop (call $ripple (local.get $f) (i32.sub (local.get $n) (i32.const 1))))  ;; if not, the 19 is taken back
    (local.set $n (i32.const 32))
    (loop $each_byte
      (if (i32.lt_u (local.get $count) (i32.const 8))
        (then
          (local.set $bits (i32.or (local.get $bits) (i32.shl (i32.load (local.get $f)) (local.get $count))))
          (local.set $f (call $next (local.get $f)))
          (local.set $count (i32.add (local.get $count) (i32.const 13)))))
      (i32.store8 (local.get $bytes) (local.get $bits))
      (local.set $bytes (i32.add (local.get $bytes) (i32.const 1)))
      (local.set $bits (i32.shr_u (local.get $bits) (i32.const 8)))
      (local.set $count (i32.sub (local.get $count) (i32.const 8)))
      (br_if $each_byte (local.tee $n (i32.sub (local.get $n) (i32.const 1))))))
)
