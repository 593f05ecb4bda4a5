;; Two products modulo p = 2^255 - 19 at once.
;;
;; An element is five signed int64 limbs, and limb i has the weight 2^(51 i). An element has size n if no limb's magnitude is
;; more than about n times 2^51. A pair is two elements, left and right, in five vectors: vector i is [left i, right i].
;; Pairs are secret, are named by their address, and may coincide.
;;
;; Column k of a product is the sum of f[i] g[k - i], where g[-j] is 19 g[5 - j], because 2^255 = 19. It has over 100 bits,
;; and wasm has no such product. So each column is computed twice, on different units of the processor:
;;
;;   - in i64, a lane at a time, which gives its low 64 bits exactly;
;;   - in f64x2, which gives an estimate that is off by less than 2^60.
;;
;; carry.wat puts the two together. Results are centred on zero, with size 1/2, so a factor may be the sum of two.
;; Every double here is zero or normal, and is only added, subtracted and multiplied.
(module
  (import "map" "memory" (memory 1))
  (import "map" "PRODUCT_LEFT" (global $LEFT i32))
  (import "map" "PRODUCT_RIGHT" (global $RIGHT i32))
  (import "map" "PRODUCT_ESTIMATES" (global $ESTIMATES i32))
  (import "curve-tables" "DOUBLE_LIFT" (global $LIFT i32))
  (import "curve-tables" "DOUBLE_ONE_AND_A_HALF" (global $ONE_AND_A_HALF i32))
  (import "curve-tables" "DOUBLE_NINETEEN" (global $NINETEEN i32))
  (import "curve-tables" "DOUBLE_CENTRE" (global $CENTRE i32))
  (import "linear" "right_of" (func $right_of (param i32) (result i32)))
  (import "carry" "carry" (func $pair_carry (param i32)))

  ;; ---- The low 64 bits. Every step wraps around, as meant.

  (func $limbs (param $f i32) (result i64 i64 i64 i64 i64)
    (i64.load offset=0 (local.get $f)) (i64.load offset=16 (local.get $f)) (i64.load offset=32 (local.get $f))
    (i64.load offset=48 (local.get $f)) (i64.load offset=64 (local.get $f)))

  ;; 19 = 1 + 2 (1 + 8). That takes two instructions, and leaves the multiplier to the products.
  (func $times19 (param $a i64) (result i64)
    (i64.add (local.get $a) (i64.shl (i64.add (local.get $a) (i64.shl (local.get $a) (i64.const 3))) (i64.const 1))))
  (func $times2 (param $a i64) (result i64) (i64.add (local.get $a) (local.get $a)))

  ;; a b, and sum + a b
  (func $times (param $a i64) (param $b i64) (result i64) (i64.mul (local.get $a) (local.get $b)))
  (func $plus (param $sum i64) (param $a i64) (param $b i64) (result i64)
    (i64.add (local.get $sum) (call $times (local.get $a) (local.get $b))))

  ;; Columns pass through memory, because a store is the only way to make V8 finish one before it starts the next.
  ;; Otherwise it runs out of registers.
  (func $put_low (param $sum i64) (param $columns i32) (param $k i32)
    (i64.store (i32.add (local.get $columns) (i32.shl (local.get $k) (i32.const 3))) (local.get $sum)))

  ;; Going down from column 4, one more limb of g wraps each time, so only five are ever live.
  (func $low_product (param $h i32)
    (param $f0 i64) (param $f1 i64) (param $f2 i64) (param $f3 i64) (param $f4 i64)
    (param $g0 i64) (param $g1 i64) (param $g2 i64) (param $g3 i64) (param $g4 i64)
    (call $times (local.get $f0) (local.get $g4)) (call $plus (local.get $f1) (local.get $g3))
    (call $plus (local.get $f2) (local.get $g2)) (call $plus (local.get $f3) (local.get $g1))
    (call $plus (local.get $f4) (local.get $g0)) (call $put_low (local.get $h) (i32.const 4))
    (local.set $g4 (call $times19 (local.get $g4)))
    (call $times (local.get $f0) (local.get $g3)) (call $plus (local.get $f1) (local.get $g2))
    (call $plus (local.get $f2) (local.get $g1)) (call $plus (local.get $f3) (local.get $g0))
    (call $plus (local.get $f4) (local.get $g4)) (call $put_low (local.get $h) (i32.const 3))
    (local.set $g3 (call $times19 (local.get $g3)))
    (call $times (local.get $f0) (local.get $g2)) (call $plus (local.get $f1) (local.get $g1))
    (call $plus (local.get $f2) (local.get $g0)) (call $plus (local.get $f3) (local.get $g4))
    (call $plus (local.get $f4) (local.get $g3)) (call $put_low (local.get $h) (i32.const 2))
    (local.set $g2 (call $times19 (local.get $g2)))
    (call $times (local.get $f0) (local.get $g1)) (call $plus (local.get $f1) (local.get $g0))
    (call $plus (local.get $f2) (local.get $g4)) (call $plus (local.get $f3) (local.get $g3))
    (call $plus (local.get $f4) (local.get $g2)) (call $put_low (local.get $h) (i32.const 1))
    (local.set $g1 (call $times19 (local.get $g1)))
    (call $times (local.get $f0) (local.get $g0)) (call $plus (local.get $f1) (local.get $g4))
    (call $plus (local.get $f2) (local.get $g3)) (call $plus (local.get $f3) (local.get $g2))
    (call $plus (local.get $f4) (local.get $g1)) (call $put_low (local.get $h) (i32.const 0)))

  ;; d[i] is 2 f[i], for the products that occur twice, and w[i] is 19 f[i].
  (func $low_square (param $h i32) (param $f0 i64) (param $f1 i64) (param $f2 i64) (param $f3 i64) (param $f4 i64)
    (local $d0 i64) (local $d1 i64) (local $d2 i64) (local $w3 i64) (local $w4 i64)
    (local.set $d0 (call $times2 (local.get $f0)))
    (local.set $d1 (call $times2 (local.get $f1)))
    (local.set $d2 (call $times2 (local.get $f2)))
    (local.set $w3 (call $times19 (local.get $f3)))
    (local.set $w4 (call $times19 (local.get $f4)))
    (call $times (local.get $f2) (local.get $f2)) (call $plus (local.get $d0) (local.get $f4))
    (call $plus (local.get $d1) (local.get $f3)) (call $put_low (local.get $h) (i32.const 4))
    (call $times (local.get $f4) (local.get $w4)) (call $plus (local.get $d0) (local.get $f3))
    (call $plus (local.get $d1) (local.get $f2)) (call $put_low (local.get $h) (i32.const 3))
    (call $times (local.get $f1) (local.get $f1)) (call $plus (local.get $d0) (local.get $f2))
    (call $plus (call $times2 (local.get $f3)) (local.get $w4)) (call $put_low (local.get $h) (i32.const 2))
    (call $times (local.get $f3) (local.get $w3)) (call $plus (local.get $d0) (local.get $f1))
    (call $plus (local.get $d2) (local.get $w4)) (call $put_low (local.get $h) (i32.const 1))
    (call $times (local.get $f0) (local.get $f0)) (call $plus (local.get $d1) (local.get $w4))
    (call $plus (local.get $d2) (local.get $w3)) (call $put_low (local.get $h) (i32.const 0)))

  ;; ---- The estimates. The constants are loaded, as newer V8 builds a v128.const anew at each use.

  ;; A limb x, less its last bit, times 2^-53. With |x| < 2^52, half of x + LIFT has the bits of a double from 1 to 2.
  ;; So there is no conversion, which some processors would leave to a library.
  (func $as_double (param $x v128) (param $lift v128) (param $one_and_a_half v128) (result v128)
    (f64x2.sub (i64x2.shr_u (i64x2.add (local.get $x) (local.get $lift)) (i32.const 1)) (local.get $one_and_a_half)))

  (func $doubles (param $f i32) (result v128 v128 v128 v128 v128)
    (local $lift v128) (local $middle v128)
    (local.set $lift (v128.load (global.get $LIFT)))
    (local.set $middle (v128.load (global.get $ONE_AND_A_HALF)))
    (call $as_double (v128.load offset=0 (local.get $f)) (local.get $lift) (local.get $middle))
    (call $as_double (v128.load offset=16 (local.get $f)) (local.get $lift) (local.get $middle))
    (call $as_double (v128.load offset=32 (local.get $f)) (local.get $lift) (local.get $middle))
    (call $as_double (v128.load offset=48 (local.get $f)) (local.get $lift) (local.get $middle))
    (call $as_double (v128.load offset=64 (local.get $f)) (local.get $lift) (local.get $middle)))

  (func $about19 (param $a v128) (result v128) (f64x2.mul (local.get $a) (v128.load (global.get $NINETEEN))))
  (func $about2 (param $a v128) (result v128) (f64x2.add (local.get $a) (local.get $a)))

  (func $about (param $a v128) (param $b v128) (result v128) (f64x2.mul (local.get $a) (local.get $b)))
  (func $and_about (param $sum v128) (param $a v128) (param $b v128) (result v128)
    (f64x2.add (local.get $sum) (call $about (local.get $a) (local.get $b))))

  ;; The sum is about the column times 2^-106, and is below 7.3 in magnitude. Adding CENTRE brings it between 16 and 32, where
  ;; a double's last place is 2^-48. So its bits are those of CENTRE, plus an integer that is about the column over 2^58.
  (func $put_estimate (param $sum v128) (param $k i32)
    (v128.store (i32.add (global.get $ESTIMATES) (i32.shl (local.get $k) (i32.const 4)))
      (f64x2.add (local.get $sum) (v128.load (global.get $CENTRE)))))

  (func $estimate_product
    (param $f0 v128) (param $f1 v128) (param $f2 v128) (param $f3 v128) (param $f4 v128)
    (param $g0 v128) (param $g1 v128) (param $g2 v128) (param $g3 v128) (param $g4 v128)
    (call $about (local.get $f0) (local.get $g4)) (call $and_about (local.get $f1) (local.get $g3))
    (call $and_about (local.get $f2) (local.get $g2)) (call $and_about (local.get $f3) (local.get $g1))
    (call $and_about (local.get $f4) (local.get $g0)) (call $put_estimate (i32.const 4))
    (local.set $g4 (call $about19 (local.get $g4)))
    (call $about (local.get $f0) (local.get $g3)) (call $and_about (local.get $f1) (local.get $g2))
    (call $and_about (local.get $f2) (local.get $g1)) (call $and_about (local.get $f3) (local.get $g0))
    (call $and_about (local.get $f4) (local.get $g4)) (call $put_estimate (i32.const 3))
    (local.set $g3 (call $about19 (local.get $g3)))
    (call $about (local.get $f0) (local.get $g2)) (call $and_about (local.get $f1) (local.get $g1))
    (call $and_about (local.get $f2) (local.get $g0)) (call $and_about (local.get $f3) (local.get $g4))
    (call $and_about (local.get $f4) (local.get $g3)) (call $put_estimate (i32.const 2))
    (local.set $g2 (call $about19 (local.get $g2)))
    (call $about (local.get $f0) (local.get $g1)) (call $and_about (local.get $f1) (local.get $g0))
    (call $and_about (local.get $f2) (local.get $g4)) (call $and_about (local.get $f3) (local.get $g3))
    (call $and_about (local.get $f4) (local.get $g2)) (call $put_estimate (i32.const 1))
    (local.set $g1 (call $about19 (local.get $g1)))
    (call $about (local.get $f0) (local.get $g0)) (call $and_about (local.get $f1) (local.get $g4))
    (call $and_about (local.get $f2) (local.get $g3)) (call $and_about (local.get $f3) (local.get $g2))
    (call $and_about (local.get $f4) (local.get $g1)) (call $put_estimate (i32.const 0)))

  (func $estimate_square (param $f0 v128) (param $f1 v128) (param $f2 v128) (param $f3 v128) (param $f4 v128)
    (local $d0 v128) (local $d1 v128) (local $d2 v128) (local $w3 v128) (local $w4 v128)
    (local.set $d0 (call $about2 (local.get $f0)))
    (local.set $d1 (call $about2 (local.get $f1)))
    (local.set $d2 (call $about2 (local.get $f2)))
    (local.set $w3 (call $about19 (local.get $f3)))
    (local.set $w4 (call $about19 (local.get $f4)))
    (call $about (local.get $f2) (local.get $f2)) (call $and_about (local.get $d0) (local.get $f4))
    (call $and_about (local.get $d1) (local.get $f3)) (call $put_estimate (i32.const 4))
    (call $about (local.get $f4) (local.get $w4)) (call $and_about (local.get $d0) (local.get $f3))
    (call $and_about (local.get $d1) (local.get $f2)) (call $put_estimate (i32.const 3))
    (call $about (local.get $f1) (local.get $f1)) (call $and_about (local.get $d0) (local.get $f2))
    (call $and_about (call $about2 (local.get $f3)) (local.get $w4)) (call $put_estimate (i32.const 2))
    (call $about (local.get $f3) (local.get $w3)) (call $and_about (local.get $d0) (local.get $f1))
    (call $and_about (local.get $d2) (local.get $w4)) (call $put_estimate (i32.const 1))
    (call $about (local.get $f0) (local.get $f0)) (call $and_about (local.get $d1) (local.get $w4))
    (call $and_about (local.get $d2) (local.get $w3)) (call $put_estimate (i32.const 0)))

  ;; ---- Both. The estimates take longest to finish, so they start first, and the integers run meanwhile.

  ;; h = f g, where g has size 1 and f size 3/2.
  (func $pair_mul (export "mul") (param $h i32) (param $f i32) (param $g i32)
    (call $estimate_product (call $doubles (local.get $f)) (call $doubles (local.get $g)))
    (call $low_product (global.get $LEFT) (call $limbs (local.get $f)) (call $limbs (local.get $g)))
    (call $low_product (global.get $RIGHT) (call $limbs (call $right_of (local.get $f))) (call $limbs (call $right_of (local.get $g))))
    (call $pair_carry (local.get $h)))

  ;; h = f^2, where f has size 1.
  (func $pair_square (export "square") (param $h i32) (param $f i32)
    (call $estimate_square (call $doubles (local.get $f)))
    (call $low_square (global.get $LEFT) (call $limbs (local.get $f)))
    (call $low_square (global.get $RIGHT) (call $limbs (call $right_of (local.get $f))))
    (call $pair_carry (local.get $h)))
)
