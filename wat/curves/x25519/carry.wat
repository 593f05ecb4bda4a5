;; From the columns of two products (product.wat) to a pair of size 1/2. Everything is secret.
;;
;; An estimate's bits are those of CENTRE, plus an integer e. The column is 2^58 e plus a rest that is below 2^60 in
;; magnitude, so its low 64 bits tell that rest exactly. And 2^58 e in one column is 2^7 e in the next.
(module
  (import "map" "memory" (memory 1))
  (import "map" "PRODUCT_LEFT" (global $LEFT i32))
  (import "map" "PRODUCT_RIGHT" (global $RIGHT i32))
  (import "map" "PRODUCT_ESTIMATES" (global $ESTIMATES i32))
  (import "curve-tables" "LIMB_MASK" (global $MASK i32))
  (import "curve-tables" "LIMB_EXCESS" (global $EXCESS i32))

  ;; Vector k of five.
  (func $nth (param $vectors i32) (param $k i32) (result i32)
    (i32.add (local.get $vectors) (i32.shl (local.get $k) (i32.const 4))))

  (func $estimate (param $k i32) (result v128) (v128.load (call $nth (global.get $ESTIMATES) (local.get $k))))

  ;; Each lane is loaded as it was stored. One wide load would wait for both stores to reach the cache.
  (func $low (param $k i32) (result v128)
    (v128.load64_lane 1 (i32.add (global.get $RIGHT) (i32.shl (local.get $k) (i32.const 3)))
      (v128.load64_zero (i32.add (global.get $LEFT) (i32.shl (local.get $k) (i32.const 3))))))

  ;; 19 a: what passes the top limb comes back at the bottom, as 2^255 = 19 = 1 + 2 + 16.
  (func $wrapped (param $a v128) (result v128)
    (i64x2.add (i64x2.add (local.get $a) (i64x2.add (local.get $a) (local.get $a))) (i64x2.shl (local.get $a) (i32.const 4))))

  ;; The rest of column k after its own $estimate, plus 2^7 times the estimate $below it. Both shifts wrap around, as meant.
  ;; The first leaves nothing of CENTRE. The second leaves over 2^60 of it, which makes the sum positive, as most processors
  ;; have no signed shift of 64-bit lanes. It also leaves half a limb's range, so that the limb will be centred.
  (func $column (param $k i32) (param $estimate v128) (param $below v128) (result v128)
    (i64x2.add (i64x2.sub (call $low (local.get $k)) (i64x2.shl (local.get $estimate) (i32.const 58)))
      (i64x2.shl (local.get $below) (i32.const 7))))

  (func $carry_of (param $column v128) (result v128) (i64x2.shr_u (local.get $column) (i32.const 51)))

  ;; EXCESS takes off what CENTRE put in.
  (func $put_limb (param $h i32) (param $k i32) (param $kept v128) (param $carry v128)
    (v128.store (call $nth (local.get $h) (local.get $k))
      (i64x2.add (local.get $kept) (i64x2.sub (local.get $carry) (v128.load (call $nth (global.get $EXCESS) (local.get $k)))))))

  ;; All five carries go side by side. Each is below 2^15 once EXCESS is off, so one round is enough.
  (func $pair_carry (export "carry") (param $h i32)
    (local $e0 v128) (local $e1 v128) (local $e2 v128) (local $e3 v128) (local $e4 v128)
    (local $c0 v128) (local $c1 v128) (local $c2 v128) (local $c3 v128) (local $c4 v128) (local $mask v128)
    (local.set $e0 (call $estimate (i32.const 0)))
    (local.set $e1 (call $estimate (i32.const 1)))
    (local.set $e2 (call $estimate (i32.const 2)))
    (local.set $e3 (call $estimate (i32.const 3)))
    (local.set $e4 (call $estimate (i32.const 4)))
    (local.set $mask (v128.load (global.get $MASK)))
    (local.set $c4 (call $column (i32.const 4) (local.get $e4) (local.get $e3)))
    (local.set $c3 (call $column (i32.const 3) (local.get $e3) (local.get $e2)))
    (local.set $c2 (call $column (i32.const 2) (local.get $e2) (local.get $e1)))
    (local.set $c1 (call $column (i32.const 1) (local.get $e1) (local.get $e0)))
    (local.set $c0 (call $column (i32.const 0) (local.get $e0) (call $wrapped (local.get $e4))))
    (call $put_limb (local.get $h) (i32.const 4) (v128.and (local.get $c4) (local.get $mask)) (call $carry_of (local.get $c3)))
    (call $put_limb (local.get $h) (i32.const 3) (v128.and (local.get $c3) (local.get $mask)) (call $carry_of (local.get $c2)))
    (call $put_limb (local.get $h) (i32.const 2) (v128.and (local.get $c2) (local.get $mask)) (call $carry_of (local.get $c1)))
    (call $put_limb (local.get $h) (i32.const 1) (v128.and (local.get $c1) (local.get $mask)) (call $carry_of (local.get $c0)))
    (call $put_limb (local.get $h) (i32.const 0) (v128.and (local.get $c0) (local.get $mask)) (call $wrapped (call $carry_of (local.get $c4)))))
)
