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

  ;; Four gammas come from two zetas z and z', as z, -z, z', -z'. This loads z z z z z' z' z' z'.
  (func $spread (param $zetas i32) (result v128)
    (local $two v128)
    (local.set $two (v128.load64_zero (local.get $zetas)))
    (i8x16.shuffle 0 1 2 3 0 1 2 3 4 5 6 7 4 5 6 7 (local.get $two) (local.get $two)))

  ;; Makes f, with any coefficients, polynomial $j of the operand: 512 bytes of (b0, b1 gamma) R, then
  ;; 512 bytes of (b1, b0) R. OPERAND_FACTORS is four vectors: R, its scaled form, and two to pick lanes.
  (func $set_operand (export "set_operand") (param $j i32) (param $f i32)
    (local $to i32) (local $zetas i32) (local $b v128) (local $b_zeta v128)
    (local.set $to (i32.add (global.get $OPERAND) (i32.shl (local.get $j) (i32.const 10))))
    (local.set $zetas (i32.add (global.get $ZETAS) (i32.const 256)))           ;; entries 64 to 127
    (loop $vectors
      (local.set $b (call $barrett_mul (v128.load (local.get $f))
        (v128.load offset=0 (global.get $OPERAND_FACTORS)) (v128.load offset=16 (global.get $OPERAND_FACTORS))))
      (local.set $b_zeta (call $barrett_mul (local.get $b)
        (call $spread (local.get $zetas)) (call $spread (i32.add (local.get $zetas) (i32.const 512)))))
      (v128.store (local.get $to) (i16x8.add
        (i16x8.mul (local.get $b) (v128.load offset=32 (global.get $OPERAND_FACTORS)))           ;; 1 0 1  0 1 0 1  0
        (i16x8.mul (local.get $b_zeta) (v128.load offset=48 (global.get $OPERAND_FACTORS)))))    ;; 0 1 0 -1 0 1 0 -1
      (v128.store offset=512 (local.get $to)                                                     ;; b1 b0 b3 b2 ...
        (i8x16.shuffle 2 3 0 1 6 7 4 5 10 11 8 9 14 15 12 13 (local.get $b) (local.get $b)))
      (local.set $f (i32.add (local.get $f) (i32.const 16)))
      (local.set $to (i32.add (local.get $to) (i32.const 16)))
      (local.set $zetas (i32.add (local.get $zetas) (i32.const 8)))
      (br_if $vectors (i32.ne (local.get $zetas) (i32.add (global.get $ZETAS) (i32.const 512))))))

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
