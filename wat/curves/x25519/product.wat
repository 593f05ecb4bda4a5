;; Two products modulo p = 2^255 - 19 at once, in the two lanes of i64x2.extmul.
;;
;; An element is ten signed int32 limbs. Limb i has the weight 2^ceil(25.5 i), so even limbs are 26 bits wide
;; and odd ones 25. An element has size n if no limb's magnitude is more than about n times 2^width.
;;
;; A pair is two elements, left and right, with their limbs interleaved in five vectors. Vector i is
;; [left 2i, right 2i, left 2i + 1, right 2i + 1]. Pairs are secret, are named by their address, and may coincide.
;;
;; The even limbs are a polynomial E of five terms in y = 2^51, where y^5 = 19, and the odd limbs are another, O.
;; An element is E + 2^26 O, so by Karatsuba's identity a product of elements takes three of polynomials:
;;
;;     (E + 2^26 O) (E' + 2^26 O') = E E' + 2 y O O' + 2^26 ((E + O) (E' + O') - E E' - O O')
;;
;; Extmul takes int32 factors, and 19 (E' + O') must be one. So the second factor has size 1 at most, and results
;; are centred on zero, with size 1/2: a factor may then be the sum of two.
(module
  (import "map" "memory" (memory 1))
  (import "map" "PRODUCT_EVEN" (global $EVEN i32))
  (import "map" "PRODUCT_ODD" (global $ODD i32))
  (import "map" "PRODUCT_MIXED" (global $MIXED i32))
  (import "carry" "wrapped" (func $wrapped (param v128) (result v128)))
  (import "carry" "carry" (func $pair_carry (param i32 v128 v128 v128 v128 v128 v128 v128 v128 v128 v128)))

  (func $times19 (param $a v128) (result v128) (i32x4.mul (local.get $a) (v128.const i32x4 19 19 19 19)))
  (func $times2 (param $a v128) (result v128) (i32x4.add (local.get $a) (local.get $a)))

  ;; a b, and sum + a b. Only the low half of a factor counts.
  (func $times (param $a v128) (param $b v128) (result v128) (i64x2.extmul_low_i32x4_s (local.get $a) (local.get $b)))
  (func $plus (param $sum v128) (param $a v128) (param $b v128) (result v128)
    (i64x2.add (local.get $sum) (call $times (local.get $a) (local.get $b))))

  ;; The terms of a pair's E, of its O, and of E + O.
  (func $evens (param $f i32) (result v128 v128 v128 v128 v128)
    (v128.load64_zero offset=0 (local.get $f)) (v128.load64_zero offset=16 (local.get $f))
    (v128.load64_zero offset=32 (local.get $f)) (v128.load64_zero offset=48 (local.get $f))
    (v128.load64_zero offset=64 (local.get $f)))
  (func $odds (param $f i32) (result v128 v128 v128 v128 v128)
    (v128.load64_zero offset=8 (local.get $f)) (v128.load64_zero offset=24 (local.get $f))
    (v128.load64_zero offset=40 (local.get $f)) (v128.load64_zero offset=56 (local.get $f))
    (v128.load64_zero offset=72 (local.get $f)))
  (func $sums (param $f i32) (result v128 v128 v128 v128 v128)
    (i32x4.add (v128.load64_zero offset=0 (local.get $f)) (v128.load64_zero offset=8 (local.get $f)))
    (i32x4.add (v128.load64_zero offset=16 (local.get $f)) (v128.load64_zero offset=24 (local.get $f)))
    (i32x4.add (v128.load64_zero offset=32 (local.get $f)) (v128.load64_zero offset=40 (local.get $f)))
    (i32x4.add (v128.load64_zero offset=48 (local.get $f)) (v128.load64_zero offset=56 (local.get $f)))
    (i32x4.add (v128.load64_zero offset=64 (local.get $f)) (v128.load64_zero offset=72 (local.get $f))))

  ;; A product of polynomials is five vectors of int64. They pass through memory, because a store is the only way
  ;; to make V8 finish one term before it starts the next. Otherwise it runs out of registers.
  (func $term_address (param $product i32) (param $k i32) (result i32)
    (i32.add (local.get $product) (i32.shl (local.get $k) (i32.const 4))))
  (func $term (param $product i32) (param $k i32) (result v128)
    (v128.load (call $term_address (local.get $product) (local.get $k))))
  (func $put_term (param $value v128) (param $product i32) (param $k i32)
    (v128.store (call $term_address (local.get $product) (local.get $k)) (local.get $value)))

  ;; h = f g, of polynomials. Term k is the sum of f[i] g[k - i], where g[-j] is 19 g[5 - j]. Going down from
  ;; term 4, one more term of g wraps each time, so only five are ever live.
  (func $polynomial_mul (param $h i32)
    (param $f0 v128) (param $f1 v128) (param $f2 v128) (param $f3 v128) (param $f4 v128)
    (param $g0 v128) (param $g1 v128) (param $g2 v128) (param $g3 v128) (param $g4 v128)
    (call $times (local.get $f0) (local.get $g4)) (call $plus (local.get $f1) (local.get $g3))
    (call $plus (local.get $f2) (local.get $g2)) (call $plus (local.get $f3) (local.get $g1))
    (call $plus (local.get $f4) (local.get $g0)) (call $put_term (local.get $h) (i32.const 4))
    (local.set $g4 (call $times19 (local.get $g4)))
    (call $times (local.get $f0) (local.get $g3)) (call $plus (local.get $f1) (local.get $g2))
    (call $plus (local.get $f2) (local.get $g1)) (call $plus (local.get $f3) (local.get $g0))
    (call $plus (local.get $f4) (local.get $g4)) (call $put_term (local.get $h) (i32.const 3))
    (local.set $g3 (call $times19 (local.get $g3)))
    (call $times (local.get $f0) (local.get $g2)) (call $plus (local.get $f1) (local.get $g1))
    (call $plus (local.get $f2) (local.get $g0)) (call $plus (local.get $f3) (local.get $g4))
    (call $plus (local.get $f4) (local.get $g3)) (call $put_term (local.get $h) (i32.const 2))
    (local.set $g2 (call $times19 (local.get $g2)))
    (call $times (local.get $f0) (local.get $g1)) (call $plus (local.get $f1) (local.get $g0))
    (call $plus (local.get $f2) (local.get $g4)) (call $plus (local.get $f3) (local.get $g3))
    (call $plus (local.get $f4) (local.get $g2)) (call $put_term (local.get $h) (i32.const 1))
    (local.set $g1 (call $times19 (local.get $g1)))
    (call $times (local.get $f0) (local.get $g0)) (call $plus (local.get $f1) (local.get $g4))
    (call $plus (local.get $f2) (local.get $g3)) (call $plus (local.get $f3) (local.get $g2))
    (call $plus (local.get $f4) (local.get $g1)) (call $put_term (local.get $h) (i32.const 0)))

  ;; h = f^2, likewise. d[i] is 2 f[i], for the products that occur twice, and w[i] is 19 f[i].
  (func $polynomial_square (param $h i32) (param $f0 v128) (param $f1 v128) (param $f2 v128) (param $f3 v128) (param $f4 v128)
    (local $d0 v128) (local $d1 v128) (local $d2 v128) (local $d3 v128) (local $w3 v128) (local $w4 v128)
    (local.set $d0 (call $times2 (local.get $f0)))
    (local.set $d1 (call $times2 (local.get $f1)))
    (local.set $d2 (call $times2 (local.get $f2)))
    (local.set $d3 (call $times2 (local.get $f3)))
    (local.set $w3 (call $times19 (local.get $f3)))
    (local.set $w4 (call $times19 (local.get $f4)))
    (call $times (local.get $f2) (local.get $f2)) (call $plus (local.get $d0) (local.get $f4))
    (call $plus (local.get $d1) (local.get $f3)) (call $put_term (local.get $h) (i32.const 4))
    (call $times (local.get $f4) (local.get $w4)) (call $plus (local.get $d0) (local.get $f3))
    (call $plus (local.get $d1) (local.get $f2)) (call $put_term (local.get $h) (i32.const 3))
    (call $times (local.get $f1) (local.get $f1)) (call $plus (local.get $d0) (local.get $f2))
    (call $plus (local.get $d3) (local.get $w4)) (call $put_term (local.get $h) (i32.const 2))
    (call $times (local.get $f3) (local.get $w3)) (call $plus (local.get $d0) (local.get $f1))
    (call $plus (local.get $d2) (local.get $w4)) (call $put_term (local.get $h) (i32.const 1))
    (call $times (local.get $f0) (local.get $f0)) (call $plus (local.get $d1) (local.get $w4))
    (call $plus (local.get $d2) (local.get $w3)) (call $put_term (local.get $h) (i32.const 0)))

  ;; Columns 2k and 2k + 1 of the identity above. $shifted is term k of y O O'.
  (func $columns (param $k i32) (param $shifted v128) (result v128 v128)
    (local $even v128)
    (i64x2.add (local.tee $even (call $term (global.get $EVEN) (local.get $k))) (i64x2.add (local.get $shifted) (local.get $shifted)))
    (i64x2.sub (call $term (global.get $MIXED) (local.get $k)) (i64x2.add (local.get $even) (call $term (global.get $ODD) (local.get $k)))))

  (func $join_products (param $h i32)
    (call $pair_carry (local.get $h)
      (call $columns (i32.const 0) (call $wrapped (call $term (global.get $ODD) (i32.const 4))))
      (call $columns (i32.const 1) (call $term (global.get $ODD) (i32.const 0)))
      (call $columns (i32.const 2) (call $term (global.get $ODD) (i32.const 1)))
      (call $columns (i32.const 3) (call $term (global.get $ODD) (i32.const 2)))
      (call $columns (i32.const 4) (call $term (global.get $ODD) (i32.const 3)))))

  ;; h = f g, where g has size 1 and f size 3/2.
  (func $pair_mul (export "mul") (param $h i32) (param $f i32) (param $g i32)
    (call $polynomial_mul (global.get $ODD) (call $odds (local.get $f)) (call $odds (local.get $g)))
    (call $polynomial_mul (global.get $EVEN) (call $evens (local.get $f)) (call $evens (local.get $g)))
    (call $polynomial_mul (global.get $MIXED) (call $sums (local.get $f)) (call $sums (local.get $g)))
    (call $join_products (local.get $h)))

  ;; h = f^2, where f has size 1.
  (func $pair_square (export "square") (param $h i32) (param $f i32)
    (call $polynomial_square (global.get $ODD) (call $odds (local.get $f)))
    (call $polynomial_square (global.get $EVEN) (call $evens (local.get $f)))
    (call $polynomial_square (global.get $MIXED) (call $sums (local.get $f)))
    (call $join_products (local.get $h)))
)
