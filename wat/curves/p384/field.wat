;; Arithmetic modulo p = 2^384 - 2^128 - 2^96 + 2^32 - 1. Every element is secret.
;;
;; An element x is kept as x R mod p, with R = 2^392, in fourteen int32 limbs: limb i weighs 2^(28i).
;; It is "tight" if limbs 0 to 12 are in [0, 2^28) and limb 13 is below 2^21 in magnitude. It has
;; "size s" if its limbs are at most s times as large as that, with either sign.
;; An output may be one of the inputs.
(module
  (import "map" "memory" (memory 1))
  (import "tables" "NIST_TWO_P" (global $TWO_P i32))
  (import "tables" "NIST_UNIT" (global $UNIT i32))
  (import "sizes" "LIMB_BITS" (global $LIMB_BITS i64))
  (import "sizes" "LIMB_MASK" (global $LIMB_MASK i64))
  (import "limbs" "limb" (func $limb (param i32 i32) (result i64)))
  (import "limbs" "plus" (func $plus (param i64 i64 i64) (result i64)))
  (import "limbs" "carry" (func $carry (param i64 i32 i32 i64) (result i64)))
  (import "limbs" "sum" (func $sum (param i32 i64 i32 i32) (result i64)))
  (import "limbs" "mix_limb" (func $mix_limb (param i32 i32 i32 i32 i32 i32)))

  (func $limbs (param $a i32) (result i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64)
    (i64.load32_s offset=0 (local.get $a)) (i64.load32_s offset=4 (local.get $a))
    (i64.load32_s offset=8 (local.get $a)) (i64.load32_s offset=12 (local.get $a))
    (i64.load32_s offset=16 (local.get $a)) (i64.load32_s offset=20 (local.get $a))
    (i64.load32_s offset=24 (local.get $a)) (i64.load32_s offset=28 (local.get $a))
    (i64.load32_s offset=32 (local.get $a)) (i64.load32_s offset=36 (local.get $a))
    (i64.load32_s offset=40 (local.get $a)) (i64.load32_s offset=44 (local.get $a))
    (i64.load32_s offset=48 (local.get $a)) (i64.load32_s offset=52 (local.get $a)))

  ;; Stores fourteen sums as a tight element.
  (func $settle (param $t0 i64) (param $t1 i64) (param $t2 i64) (param $t3 i64) (param $t4 i64)
    (param $t5 i64) (param $t6 i64) (param $t7 i64) (param $t8 i64) (param $t9 i64)
    (param $t10 i64) (param $t11 i64) (param $t12 i64) (param $t13 i64) (param $out i32)
    (i64.const 0)
    (call $carry (local.get $out) (i32.const 0) (local.get $t0))
    (call $carry (local.get $out) (i32.const 1) (local.get $t1))
    (call $carry (local.get $out) (i32.const 2) (local.get $t2))
    (call $carry (local.get $out) (i32.const 3) (local.get $t3))
    (call $carry (local.get $out) (i32.const 4) (local.get $t4))
    (call $carry (local.get $out) (i32.const 5) (local.get $t5))
    (call $carry (local.get $out) (i32.const 6) (local.get $t6))
    (call $carry (local.get $out) (i32.const 7) (local.get $t7))
    (call $carry (local.get $out) (i32.const 8) (local.get $t8))
    (call $carry (local.get $out) (i32.const 9) (local.get $t9))
    (call $carry (local.get $out) (i32.const 10) (local.get $t10))
    (call $carry (local.get $out) (i32.const 11) (local.get $t11))
    (call $carry (local.get $out) (i32.const 12) (local.get $t12))
    (local.set $t13 (i64.add (local.get $t13)))
    ;; bound: |$t13| <= 2^21 - 1
    (i64.store32 offset=52 (local.get $out) (local.get $t13)))

  (func $no_sums (result i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64)
    (i64.const 0) (i64.const 0) (i64.const 0) (i64.const 0) (i64.const 0) (i64.const 0) (i64.const 0)
    (i64.const 0) (i64.const 0) (i64.const 0) (i64.const 0) (i64.const 0) (i64.const 0))

  ;; One step of Montgomery multiplication: t = (t + x y + m p) / 2^28. The thirteen sums of t stay on
  ;; the stack from one row to the next. As p = -1 mod 2^28, m is the low limb itself, and the other
  ;; terms of p are 2^4 in limb 1, -2^12 in limb 3, -2^16 in limb 4 and 2^20 in limb 13.
  (func $row (param $t0 i64) (param $t1 i64) (param $t2 i64) (param $t3 i64) (param $t4 i64)
    (param $t5 i64) (param $t6 i64) (param $t7 i64) (param $t8 i64) (param $t9 i64)
    (param $t10 i64) (param $t11 i64) (param $t12 i64) (param $x i64)
    (param $y0 i64) (param $y1 i64) (param $y2 i64) (param $y3 i64) (param $y4 i64)
    (param $y5 i64) (param $y6 i64) (param $y7 i64) (param $y8 i64) (param $y9 i64)
    (param $y10 i64) (param $y11 i64) (param $y12 i64) (param $y13 i64)
    (result i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64)
    (local $m i64)
    (local.set $t0 (call $plus (local.get $t0) (local.get $x) (local.get $y0)))
    (local.set $m (i64.and (local.get $t0) (global.get $LIMB_MASK)))
    (i64.add (call $plus (local.get $t1) (local.get $x) (local.get $y1))
      (i64.add (i64.shr_s (local.get $t0) (global.get $LIMB_BITS)) (i64.shl (local.get $m) (i64.const 4))))
    (call $plus (local.get $t2) (local.get $x) (local.get $y2))
    (i64.sub (call $plus (local.get $t3) (local.get $x) (local.get $y3)) (i64.shl (local.get $m) (i64.const 12)))
    (i64.sub (call $plus (local.get $t4) (local.get $x) (local.get $y4)) (i64.shl (local.get $m) (i64.const 16)))
    (call $plus (local.get $t5) (local.get $x) (local.get $y5))
    (call $plus (local.get $t6) (local.get $x) (local.get $y6))
    (call $plus (local.get $t7) (local.get $x) (local.get $y7))
    (call $plus (local.get $t8) (local.get $x) (local.get $y8))
    (call $plus (local.get $t9) (local.get $x) (local.get $y9))
    (call $plus (local.get $t10) (local.get $x) (local.get $y10))
    (call $plus (local.get $t11) (local.get $x) (local.get $y11))
    (call $plus (local.get $t12) (local.get $x) (local.get $y12))
    (call $plus (i64.shl (local.get $m) (i64.const 20)) (local.get $x) (local.get $y13)))

  ;; out = a b / R: as integers, (a b + m p) / R for some m in [0, R).
  ;;   in: sizes whose product is at most 3; callers keep to 2 and 1        out: tight
  (func $field_multiply (export "multiply") (param $out i32) (param $a i32) (param $b i32)
    ;; bound i32: |$a[14]| <= 2^29
    ;; bound i32: |$b[14]| <= 2^28
    (call $no_sums)
    (call $row (call $limb (local.get $a) (i32.const 0)) (call $limbs (local.get $b)))
    (call $row (call $limb (local.get $a) (i32.const 1)) (call $limbs (local.get $b)))
    (call $row (call $limb (local.get $a) (i32.const 2)) (call $limbs (local.get $b)))
    (call $row (call $limb (local.get $a) (i32.const 3)) (call $limbs (local.get $b)))
    (call $row (call $limb (local.get $a) (i32.const 4)) (call $limbs (local.get $b)))
    (call $row (call $limb (local.get $a) (i32.const 5)) (call $limbs (local.get $b)))
    (call $row (call $limb (local.get $a) (i32.const 6)) (call $limbs (local.get $b)))
    (call $row (call $limb (local.get $a) (i32.const 7)) (call $limbs (local.get $b)))
    (call $row (call $limb (local.get $a) (i32.const 8)) (call $limbs (local.get $b)))
    (call $row (call $limb (local.get $a) (i32.const 9)) (call $limbs (local.get $b)))
    (call $row (call $limb (local.get $a) (i32.const 10)) (call $limbs (local.get $b)))
    (call $row (call $limb (local.get $a) (i32.const 11)) (call $limbs (local.get $b)))
    (call $row (call $limb (local.get $a) (i32.const 12)) (call $limbs (local.get $b)))
    (call $row (call $limb (local.get $a) (i32.const 13)) (call $limbs (local.get $b)))
    (call $settle (i64.const 0) (local.get $out)))

  ;; The factor of limb j in row i of a square, from that limb: none before the diagonal, and double after it.
  (func $factor (param $limb i64) (param $i i32) (param $j i32) (result i64)
    (i64.mul (local.get $limb) (i64.extend_i32_u
      (i32.add (i32.ge_u (local.get $j) (local.get $i)) (i32.gt_u (local.get $j) (local.get $i))))))

  ;; Limb i, and then the fourteen factors of row i.
  (func $square_factors (param $a i32) (param $i i32)
    (result i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64 i64)
    (call $limb (local.get $a) (local.get $i))
    (call $factor (i64.load32_s offset=0 (local.get $a)) (local.get $i) (i32.const 0))
    (call $factor (i64.load32_s offset=4 (local.get $a)) (local.get $i) (i32.const 1))
    (call $factor (i64.load32_s offset=8 (local.get $a)) (local.get $i) (i32.const 2))
    (call $factor (i64.load32_s offset=12 (local.get $a)) (local.get $i) (i32.const 3))
    (call $factor (i64.load32_s offset=16 (local.get $a)) (local.get $i) (i32.const 4))
    (call $factor (i64.load32_s offset=20 (local.get $a)) (local.get $i) (i32.const 5))
    (call $factor (i64.load32_s offset=24 (local.get $a)) (local.get $i) (i32.const 6))
    (call $factor (i64.load32_s offset=28 (local.get $a)) (local.get $i) (i32.const 7))
    (call $factor (i64.load32_s offset=32 (local.get $a)) (local.get $i) (i32.const 8))
    (call $factor (i64.load32_s offset=36 (local.get $a)) (local.get $i) (i32.const 9))
    (call $factor (i64.load32_s offset=40 (local.get $a)) (local.get $i) (i32.const 10))
    (call $factor (i64.load32_s offset=44 (local.get $a)) (local.get $i) (i32.const 11))
    (call $factor (i64.load32_s offset=48 (local.get $a)) (local.get $i) (i32.const 12))
    (call $factor (i64.load32_s offset=52 (local.get $a)) (local.get $i) (i32.const 13)))

  ;; out = a^2 / R. A product of two different limbs is taken once, doubled; the build drops the zeros.
  ;;   in: size 1        out: tight
  (func $field_square (export "square") (param $out i32) (param $a i32)
    ;; bound i32: |$a[14]| <= 2^28
    (call $no_sums)
    (call $row (call $square_factors (local.get $a) (i32.const 0)))
    (call $row (call $square_factors (local.get $a) (i32.const 1)))
    (call $row (call $square_factors (local.get $a) (i32.const 2)))
    (call $row (call $square_factors (local.get $a) (i32.const 3)))
    (call $row (call $square_factors (local.get $a) (i32.const 4)))
    (call $row (call $square_factors (local.get $a) (i32.const 5)))
    (call $row (call $square_factors (local.get $a) (i32.const 6)))
    (call $row (call $square_factors (local.get $a) (i32.const 7)))
    (call $row (call $square_factors (local.get $a) (i32.const 8)))
    (call $row (call $square_factors (local.get $a) (i32.const 9)))
    (call $row (call $square_factors (local.get $a) (i32.const 10)))
    (call $row (call $square_factors (local.get $a) (i32.const 11)))
    (call $row (call $square_factors (local.get $a) (i32.const 12)))
    (call $row (call $square_factors (local.get $a) (i32.const 13)))
    (call $settle (i64.const 0) (local.get $out)))

  ;; out = a + k b, less the multiple q p that leaves about 384 bits.
  ;;   in: size at most 3, |k| <= 8        out: tight
  (func $field_combine (export "combine") (param $out i32) (param $a i32) (param $k i64) (param $b i32)
    (local $top i64) (local $q i64)
    ;; bound i32: |$a[14] $b[14]| <= 3 * 2^28
    ;; bound: |$k| <= 8
    (local.set $top (call $sum (local.get $a) (local.get $k) (local.get $b) (i32.const 13)))
    (local.set $q (i64.shr_s (local.get $top) (i64.const 20)))
    (call $settle
      (i64.add (call $sum (local.get $a) (local.get $k) (local.get $b) (i32.const 0)) (local.get $q))
      (i64.sub (call $sum (local.get $a) (local.get $k) (local.get $b) (i32.const 1)) (i64.shl (local.get $q) (i64.const 4)))
      (call $sum (local.get $a) (local.get $k) (local.get $b) (i32.const 2))
      (i64.add (call $sum (local.get $a) (local.get $k) (local.get $b) (i32.const 3)) (i64.shl (local.get $q) (i64.const 12)))
      (i64.add (call $sum (local.get $a) (local.get $k) (local.get $b) (i32.const 4)) (i64.shl (local.get $q) (i64.const 16)))
      (call $sum (local.get $a) (local.get $k) (local.get $b) (i32.const 5))
      (call $sum (local.get $a) (local.get $k) (local.get $b) (i32.const 6))
      (call $sum (local.get $a) (local.get $k) (local.get $b) (i32.const 7))
      (call $sum (local.get $a) (local.get $k) (local.get $b) (i32.const 8))
      (call $sum (local.get $a) (local.get $k) (local.get $b) (i32.const 9))
      (call $sum (local.get $a) (local.get $k) (local.get $b) (i32.const 10))
      (call $sum (local.get $a) (local.get $k) (local.get $b) (i32.const 11))
      (call $sum (local.get $a) (local.get $k) (local.get $b) (i32.const 12))
      (i64.and (local.get $top) (i64.const 0xfffff)) ;; the low 20 bits
      (local.get $out)))

  ;; out = j a + k b, with no carries: sizes add up. A difference of tight elements has size 1.
  (func $mix (export "mix") (param $out i32) (param $j i32) (param $a i32) (param $k i32) (param $b i32)
    (call $mix_limb (local.get $out) (local.get $j) (local.get $a) (local.get $k) (local.get $b) (i32.const 0))
    (call $mix_limb (local.get $out) (local.get $j) (local.get $a) (local.get $k) (local.get $b) (i32.const 1))
    (call $mix_limb (local.get $out) (local.get $j) (local.get $a) (local.get $k) (local.get $b) (i32.const 2))
    (call $mix_limb (local.get $out) (local.get $j) (local.get $a) (local.get $k) (local.get $b) (i32.const 3))
    (call $mix_limb (local.get $out) (local.get $j) (local.get $a) (local.get $k) (local.get $b) (i32.const 4))
    (call $mix_limb (local.get $out) (local.get $j) (local.get $a) (local.get $k) (local.get $b) (i32.const 5))
    (call $mix_limb (local.get $out) (local.get $j) (local.get $a) (local.get $k) (local.get $b) (i32.const 6))
    (call $mix_limb (local.get $out) (local.get $j) (local.get $a) (local.get $k) (local.get $b) (i32.const 7))
    (call $mix_limb (local.get $out) (local.get $j) (local.get $a) (local.get $k) (local.get $b) (i32.const 8))
    (call $mix_limb (local.get $out) (local.get $j) (local.get $a) (local.get $k) (local.get $b) (i32.const 9))
    (call $mix_limb (local.get $out) (local.get $j) (local.get $a) (local.get $k) (local.get $b) (i32.const 10))
    (call $mix_limb (local.get $out) (local.get $j) (local.get $a) (local.get $k) (local.get $b) (i32.const 11))
    (call $mix_limb (local.get $out) (local.get $j) (local.get $a) (local.get $k) (local.get $b) (i32.const 12))
    (call $mix_limb (local.get $out) (local.get $j) (local.get $a) (local.get $k) (local.get $b) (i32.const 13)))

  ;; Does nothing but state, for the proofs, that a has size 1 and is well below 2p in magnitude.
  (func $require_small (export "require_small") (param $a i32)
    ;; bound i32: |$a[14]| <= 2^28 - 1
    (local.set $a (i32.add (local.get $a) (i32.const 52))) ;; 13 limbs on
    ;; bound i32: |$a[1]| <= 3 * 2^19
  )

  ;; a becomes the one representative of a / R in [0, p).
  ;;   in: size 1, and a < 2p, as is every product or combination, and its negative
  (func $make_canonical (export "make_canonical") (param $a i32)
    (call $require_small (local.get $a))
    ;; With -R < a - 2p < 0 and 0 <= m < R, the integer (a - 2p + m p) / R is in [0, p).
    (call $mix (local.get $a) (i32.const 1) (local.get $a) (i32.const -1) (global.get $TWO_P))
    (call $field_multiply (local.get $a) (local.get $a) (global.get $UNIT)))
)
