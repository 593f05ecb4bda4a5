;; Inner products of vectors in the NTT domain (FIPS 203, Algorithms 11 and 12), in the standard's
;; order. Every coefficient may be secret.
;;
;; BaseCaseMultiply is two dot products of (a0, a1): with (b0, b1 gamma) and with (b1, b0). Every
;; product in an operation has the same vector b, the operand, so both forms of it are computed once.
;; They also carry a factor R = 2^16, which the one Montgomery reduction of each sum takes out again.
(module
  (import "map" "memory" (memory 1))
  (import "map" "OPERAND" (global $OPERAND i32))
  (import "tables" "ZETAS" (global $ZETAS i32))
  (import "tables" "OPERAND_FACTORS" (global $OPERAND_FACTORS i32))
  (import "field" "barrett_mul" (func $barrett_mul (param v128 v128 v128) (result v128)))
  (import "field" "montgomery_reduce" (func $montgomery_reduce (param v128 v128) (result v128)))

  ;; x0 x1 .. x7, x8 x9 .. x15 -> x0 x2 .. x14, x1 x3 .. x15
  (func $evens_then_odds (param $low v128) (param $high v128) (result v128 v128)
    (i8x16.shuffle 0 1 4 5 8 9 12 13 16 17 20 21 24 25 28 29 (local.get $low) (local.get $high))
    (i8x16.shuffle 2 3 6 7 10 11 14 15 18 19 22 23 26 27 30 31 (local.get $low) (local.get $high)))

  ;; Stores x0 y0 x1 y1 .. x7 y7.
  (func $store_pairs (param $to i32) (param $x v128) (param $y v128)
    (v128.store offset=0 (local.get $to) (i8x16.shuffle 0 1 16 17 2 3 18 19 4 5 20 21 6 7 22 23 (local.get $x) (local.get $y)))
    (v128.store offset=16 (local.get $to) (i8x16.shuffle 8 9 24 25 10 11 26 27 12 13 28 29 14 15 30 31 (local.get $x) (local.get $y))))

  ;; OPERAND_FACTORS is three vectors: R, its scaled form, and the signs 1 -1 1 -1 ...
  (func $times_R (param $x v128) (result v128)
    (call $barrett_mul (local.get $x) (v128.load offset=0 (global.get $OPERAND_FACTORS)) (v128.load offset=16 (global.get $OPERAND_FACTORS))))

  ;; Each zeta z gives two gammas, z and -z. ZETAS has z twice, so only the signs are missing.
  (func $times_gammas (param $x v128) (param $zetas i32) (result v128)
    (i16x8.mul (call $barrett_mul (local.get $x) (v128.load (local.get $zetas)) (v128.load offset=512 (local.get $zetas)))
               (v128.load offset=32 (global.get $OPERAND_FACTORS))))

  ;; Makes f, with any coefficients, polynomial $j of the operand: 512 bytes of (b0, b1 gamma) R, then
  ;; 512 bytes of (b1, b0) R.
  (func $set_operand (export "set_operand") (param $j i32) (param $f i32)
    (local $to i32) (local $zetas i32) (local $b0 v128) (local $b1 v128)
    (local.set $to (i32.add (global.get $OPERAND) (i32.shl (local.get $j) (i32.const 10))))
    (local.set $zetas (i32.add (global.get $ZETAS) (i32.const 256)))           ;; entries 64 to 127
    (loop $eight_pairs
      (local.set $b0 (local.set $b1 (call $evens_then_odds (v128.load offset=0 (local.get $f)) (v128.load offset=16 (local.get $f)))))
      (local.set $b1 (call $times_R (local.get $b1)))
      (local.set $b0 (call $times_R (local.get $b0)))
      (call $store_pairs (i32.add (local.get $to) (i32.const 512)) (local.get $b1) (local.get $b0))
      (call $store_pairs (local.get $to) (local.get $b0) (call $times_gammas (local.get $b1) (local.get $zetas)))
      (local.set $f (i32.add (local.get $f) (i32.const 32)))
      (local.set $to (i32.add (local.get $to) (i32.const 32)))
      (local.set $zetas (i32.add (local.get $zetas) (i32.const 16)))
      (br_if $eight_pairs (i32.ne (local.get $zetas) (i32.add (global.get $ZETAS) (i32.const 512))))))

  ;; Adds four base-case products to the int32 sums of their even and odd coefficients.
  (func $accumulate (param $even v128) (param $odd v128) (param $a v128) (param $b v128) (param $b_swapped v128) (result v128 v128)
    ;; bound: 0 <= $a <= 4095
    ;; bound: |$b $b_swapped| <= q
    (i32x4.add (local.get $even) (i32x4.dot_i16x8_s (local.get $a) (local.get $b)))
    (i32x4.add (local.get $odd) (i32x4.dot_i16x8_s (local.get $a) (local.get $b_swapped))))

  ;; f = the sum over j < k of a[j] times operand[j], where a[j] is at $a + j $stride.
  ;; A private key may hold coefficients up to 4095, so a sum reaches 8 * 4095 q, below 2^27.
  (func $inner_product (export "inner_product") (param $f i32) (param $k i32) (param $a i32) (param $stride i32)
    (local $i i32) (local $to i32) (local $from i32) (local $b i32) (local $end i32)
    (local $even0 v128) (local $odd0 v128) (local $even1 v128) (local $odd1 v128)
    (local.set $end (i32.add (global.get $OPERAND) (i32.shl (local.get $k) (i32.const 10))))
    (loop $two_vectors
      (local.set $from (i32.add (local.get $a) (local.get $i)))
      (local.set $b (i32.add (global.get $OPERAND) (local.get $i)))
      (local.set $even0 (local.tee $odd0 (local.tee $even1 (local.tee $odd1 (v128.const i64x2 0 0)))))
      (loop $terms
        (local.set $even0 (local.set $odd0 (call $accumulate (local.get $even0) (local.get $odd0)
          (v128.load offset=0 (local.get $from)) (v128.load offset=0 (local.get $b)) (v128.load offset=512 (local.get $b)))))
        (local.set $even1 (local.set $odd1 (call $accumulate (local.get $even1) (local.get $odd1)
          (v128.load offset=16 (local.get $from)) (v128.load offset=16 (local.get $b)) (v128.load offset=528 (local.get $b)))))
        (local.set $from (i32.add (local.get $from) (local.get $stride)))
        (br_if $terms (i32.lt_u (local.tee $b (i32.add (local.get $b) (i32.const 1024))) (local.get $end))))
      (local.set $to (i32.add (local.get $f) (local.get $i)))
      (v128.store offset=0 (local.get $to) (call $montgomery_reduce (local.get $even0) (local.get $odd0)))
      (v128.store offset=16 (local.get $to) (call $montgomery_reduce (local.get $even1) (local.get $odd1)))
      (br_if $two_vectors (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 32))) (i32.const 512))))
    ;; bound: |$f[256]| <= 3330
  )
)
