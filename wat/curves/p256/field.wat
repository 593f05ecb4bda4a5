;; Arithmetic modulo p = 2^256 - 2^224 + 2^192 + 2^96 - 1. Every element is secret.
;;
;; An element x is kept as x R mod p, with R = 2^261, in nine int32 limbs: limb i weighs 2^(29i).
;; It is "tight" if limbs 0 to 7 are in [0, 2^29) and limb 8 is below 2^25 in magnitude. It has
;; "size s" if its limbs are at most s times as large as that, with either sign.
;; An output may be one of the inputs.
(module
  (import "map" "memory" (memory 1))
  (import "curve-tables" "NIST_TWO_P" (global $TWO_P i32))
  (import "curve-tables" "NIST_UNIT" (global $UNIT i32))
  (import "sizes" "LIMB_BITS" (global $LIMB_BITS i64))
  (import "sizes" "LIMB_MASK" (global $LIMB_MASK i64))
  (import "limbs" "limb" (func $limb (param i32 i32) (result i64)))
  (import "limbs" "plus" (func $plus (param i64 i64 i64) (result i64)))
  (import "limbs" "carry" (func $carry (param i64 i32 i32 i64) (result i64)))
  (import "limbs" "sum" (func $sum (param i32 i64 i32 i32) (result i64)))
  (import "limbs" "mix_limb" (func $mix_limb (param i32 i32 i32 i32 i32 i32)))

  (func $limbs (param $a i32) (result i64 i64 i64 i64 i64 i64 i64 i64 i64)
    (i64.load32_s offset=0 (local.get $a)) (i64.load32_s offset=4 (local.get $a))
    (i64.load32_s offset=8 (local.get $a)) (i64.load32_s offset=12 (local.get $a))
    (i64.load32_s offset=16 (local.get $a)) (i64.load32_s offset=20 (local.get $a))
    (i64.load32_s offset=24 (local.get $a)) (i64.load32_s offset=28 (local.get $a))
    (i64.load32_s offset=32 (local.get $a)))

  ;; Stores nine sums as a tight element.
  (func $settle (param $t0 i64) (param $t1 i64) (param $t2 i64) (param $t3 i64) (param $t4 i64)
    (param $t5 i64) (param $t6 i64) (param $t7 i64) (param $t8 i64) (param $out i32)
    (i64.const 0)
    (call $carry (local.get $out) (i32.const 0) (local.get $t0))
    (call $carry (local.get $out) (i32.const 1) (local.get $t1))
    (call $carry (local.get $out) (i32.const 2) (local.get $t2))
    (call $carry (local.get $out) (i32.const 3) (local.get $t3))
    (call $carry (local.get $out) (i32.const 4) (local.get $t4))
    (call $carry (local.get $out) (i32.const 5) (local.get $t5))
    (call $carry (local.get $out) (i32.const 6) (local.get $t6))
    (call $carry (local.get $out) (i32.const 7) (local.get $t7))
    (local.set $t8 (i64.add (local.get $t8)))
    (i64.store32 offset=32 (local.get $out) (local.get $t8)))

  (func $no_sums (result i64 i64 i64 i64 i64 i64 i64 i64)
    (i64.const 0) (i64.const 0) (i64.const 0) (i64.const 0) (i64.const 0) (i64.const 0) (i64.const 0) (i64.const 0))

  ;; One step of Montgomery multiplication: t = (t + x y + m p) / 2^29. The eight sums of t stay on the
  ;; stack from one row to the next. As p = -1 mod 2^29, m is the low limb itself, and the other
  ;; terms of p are 2^9 in limb 3, 2^18 in limb 6, -2^21 in limb 7 and 2^24 in limb 8.
  (func $row (param $t0 i64) (param $t1 i64) (param $t2 i64) (param $t3 i64)
    (param $t4 i64) (param $t5 i64) (param $t6 i64) (param $t7 i64) (param $x i64)
    (param $y0 i64) (param $y1 i64) (param $y2 i64) (param $y3 i64) (param $y4 i64)
    (param $y5 i64) (param $y6 i64) (param $y7 i64) (param $y8 i64)
    (result i64 i64 i64 i64 i64 i64 i64 i64)
    (local $m i64)
    (local.set $t0 (call $plus (local.get $t0) (local.get $x) (local.get $y0)))
    (local.set $m (i64.and (local.get $t0) (global.get $LIMB_MASK)))
    (i64.add (call $plus (local.get $t1) (local.get $x) (local.get $y1)) (i64.shr_s (local.get $t0) (global.get $LIMB_BITS)))
    (call $plus (local.get $t2) (local.get $x) (local.get $y2))
    (i64.add (call $plus (local.get $t3) (local.get $x) (local.get $y3)) (i64.shl (local.get $m) (i64.const 9)))
    (call $plus (local.get $t4) (local.get $x) (local.get $y4))
    (call $plus (local.get $t5) (local.get $x) (local.get $y5))
    (i64.add (call $plus (local.get $t6) (local.get $x) (local.get $y6)) (i64.shl (local.get $m) (i64.const 18)))
    (i64.sub (call $plus (local.get $t7) (local.get $x) (local.get $y7)) (i64.shl (local.get $m) (i64.const 21)))
    (call $plus (i64.shl (local.get $m) (i64.const 24)) (local.get $x) (local.get $y8)))

  ;; out = a b / R: as integers, (a b + m p) / R for some m in [0, R).
  ;;   in: sizes whose product is at most 3; callers keep to 2 and 1        out: tight
  (func $field_multiply (export "multiply") (param $out i32) (param $a i32) (param $b i32)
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
    (call $settle (i64.const 0) (local.get $out)))

  (func $twice (param $x i64) (result i64)
    (i64.shl (local.get $x) (i64.const 1)))

  ;; out = a^2 / R. A product of two different limbs is taken once, doubled; the build drops the zeros.
  ;;   in: size 1        out: tight
  (func $field_square (export "square") (param $out i32) (param $a i32)
    (local $a0 i64) (local $a1 i64) (local $a2 i64) (local $a3 i64) (local $a4 i64)
    (local $a5 i64) (local $a6 i64) (local $a7 i64) (local $a8 i64)
    (local $d1 i64) (local $d2 i64) (local $d3 i64) (local $d4 i64)
    (local $d5 i64) (local $d6 i64) (local $d7 i64) (local $d8 i64)
    (call $limbs (local.get $a))
    (local.set $d8 (call $twice (local.tee $a8))) (local.set $d7 (call $twice (local.tee $a7)))
    (local.set $d6 (call $twice (local.tee $a6))) (local.set $d5 (call $twice (local.tee $a5)))
    (local.set $d4 (call $twice (local.tee $a4))) (local.set $d3 (call $twice (local.tee $a3)))
    (local.set $d2 (call $twice (local.tee $a2))) (local.set $d1 (call $twice (local.tee $a1)))
    (local.set $a0)
    (call $no_sums)
    (call $row (local.get $a0) (local.get $a0) (local.get $d1) (local.get $d2) (local.get $d3)
      (local.get $d4) (local.get $d5) (local.get $d6) (local.get $d7) (local.get $d8))
    (call $row (local.get $a1) (i64.const 0) (local.get $a1) (local.get $d2) (local.get $d3)
      (local.get $d4) (local.get $d5) (local.get $d6) (local.get $d7) (local.get $d8))
    (call $row (local.get $a2) (i64.const 0) (i64.const 0) (local.get $a2) (local.get $d3)
      (local.get $d4) (local.get $d5) (local.get $d6) (local.get $d7) (local.get $d8))
    (call $row (local.get $a3) (i64.const 0) (i64.const 0) (i64.const 0) (local.get $a3)
      (local.get $d4) (local.get $d5) (local.get $d6) (local.get $d7) (local.get $d8))
    (call $row (local.get $a4) (i64.const 0) (i64.const 0) (i64.const 0) (i64.const 0)
      (local.get $a4) (local.get $d5) (local.get $d6) (local.get $d7) (local.get $d8))
    (call $row (local.get $a5) (i64.const 0) (i64.const 0) (i64.const 0) (i64.const 0)
      (i64.const 0) (local.get $a5) (local.get $d6) (local.get $d7) (local.get $d8))
    (call $row (local.get $a6) (i64.const 0) (i64.const 0) (i64.const 0) (i64.const 0)
      (i64.const 0) (i64.const 0) (local.get $a6) (local.get $d7) (local.get $d8))
    (call $row (local.get $a7) (i64.const 0) (i64.const 0) (i64.const 0) (i64.const 0)
      (i64.const 0) (i64.const 0) (i64.const 0) (local.get $a7) (local.get $d8))
    (call $row (local.get $a8) (i64.const 0) (i64.const 0) (i64.const 0) (i64.const 0)
      (i64.const 0) (i64.const 0) (i64.const 0) (i64.const 0) (local.get $a8))
    (call $settle (i64.const 0) (local.get $out)))

  ;; out = a + k b, less the multiple q p that leaves about 256 bits.
  ;;   in: size at most 3, |k| <= 8        out: tight
  (func $field_combine (export "combine") (param $out i32) (param $a i32) (param $k i64) (param $b i32)
    (local $top i64) (local $q i64)
    (local.set $top (call $sum (local.get $a) (local.get $k) (local.get $b) (i32.const 8)))
    (local.set $q (i64.shr_s (local.get $top) (i64.const 24)))
    (call $settle
      (i64.add (call $sum (local.get $a) (local.get $k) (local.get $b) (i32.const 0)) (local.get $q))
      (call $sum (local.get $a) (local.get $k) (local.get $b) (i32.const 1))
      (call $sum (local.get $a) (local.get $k) (local.get $b) (i32.const 2))
      (i64.sub (call $sum (local.get $a) (local.get $k) (local.get $b) (i32.const 3)) (i64.shl (local.get $q) (i64.const 9)))
      (call $sum (local.get $a) (local.get $k) (local.get $b) (i32.const 4))
      (call $sum (local.get $a) (local.get $k) (local.get $b) (i32.const 5))
      (i64.sub (call $sum (local.get $a) (local.get $k) (local.get $b) (i32.const 6)) (i64.shl (local.get $q) (i64.const 18)))
      (i64.add (call $sum (local.get $a) (local.get $k) (local.get $b) (i32.const 7)) (i64.shl (local.get $q) (i64.const 21)))
      (i64.and (local.get $top) (i64.const 0xffffff)) ;; the low 24 bits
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
    (call $mix_limb (local.get $out) (local.get $j) (local.get $a) (local.get $k) (local.get $b) (i32.const 8)))

  ;; a becomes the one representative of a / R in [0, p).
  ;;   in: size 1, and a < 2p, as is every product or combination, and its negative
  (func $make_canonical (export "make_canonical") (param $a i32)
    ;; With -R < a - 2p < 0 and 0 <= m < R, the integer (a - 2p + m p) / R is in [0, p).
    (call $mix (local.get $a) (i32.const 1) (local.get $a) (i32.const -1) (global.get $TWO_P))
    (call $field_multiply (local.get $a) (local.get $a) (global.get $UNIT)))
)
