;; From the ten int64 column sums of two products to a pair of size 1/2 (product.wat). Everything is secret.
(module
  (import "map" "memory" (memory 1))
  (import "tables" "LIMB_MASKS" (global $MASKS i32))
  (import "tables" "LIMB_LIFTS" (global $LIFTS i32))
  (import "tables" "LIMB_HALVES" (global $HALVES i32))

  ;; The constants are loaded, as newer V8 builds a v128.const anew at each use, in three or four instructions.
  (func $keep26 (param $a v128) (result v128) (v128.and (local.get $a) (v128.load offset=0 (global.get $MASKS))))
  (func $keep25 (param $a v128) (result v128) (v128.and (local.get $a) (v128.load offset=16 (global.get $MASKS))))

  ;; Most processors have no signed shift of 64-bit lanes, so each column is made positive by adding 2^36 times
  ;; that limb of p. It also gets half a limb's range, which $centred takes off again.
  (func $lift_first (param $a v128) (result v128) (i64x2.add (local.get $a) (v128.load offset=0 (global.get $LIFTS))))
  (func $lift_odd (param $a v128) (result v128) (i64x2.add (local.get $a) (v128.load offset=16 (global.get $LIFTS))))
  (func $lift_even (param $a v128) (result v128) (i64x2.add (local.get $a) (v128.load offset=32 (global.get $LIFTS))))

  ;; 19 a: what passes the top limb comes back at the bottom, as 2^255 = 19 = 1 + 2 + 16.
  (func $wrapped (export "wrapped") (param $a v128) (result v128)
    (i64x2.add (i64x2.add (local.get $a) (i64x2.add (local.get $a) (local.get $a))) (i64x2.shl (local.get $a) (i32.const 4))))

  ;; a + what overflows the $width bits of b
  (func $carried (param $a v128) (param $b v128) (param $width i32) (result v128)
    (i64x2.add (local.get $a) (i64x2.shr_u (local.get $b) (local.get $width))))

  ;; [a . b .] [c . d .] -> [a b c d]
  (func $centred (param $even v128) (param $odd v128) (result v128)
    (i32x4.sub (i8x16.shuffle 0 1 2 3 8 9 10 11 16 17 18 19 24 25 26 27 (local.get $even) (local.get $odd))
      (v128.load (global.get $HALVES))))

  ;; Two chains of carries run side by side, from limbs 0 and 5. Each ends one limb into the other, so only
  ;; limbs 1 and 6 can be outside their width, by less than 2^15.
  (func $pair_carry (export "carry") (param $h i32)
    (param $h0 v128) (param $h1 v128) (param $h2 v128) (param $h3 v128) (param $h4 v128)
    (param $h5 v128) (param $h6 v128) (param $h7 v128) (param $h8 v128) (param $h9 v128)
    (local.set $h0 (call $lift_first (local.get $h0)))
    (local.set $h5 (call $lift_odd (local.get $h5)))
    (local.set $h1 (call $carried (call $lift_odd (local.get $h1)) (local.get $h0) (i32.const 26)))
    (local.set $h6 (call $carried (call $lift_even (local.get $h6)) (local.get $h5) (i32.const 25)))
    (local.set $h2 (call $carried (call $lift_even (local.get $h2)) (local.get $h1) (i32.const 25)))
    (local.set $h7 (call $carried (call $lift_odd (local.get $h7)) (local.get $h6) (i32.const 26)))
    (local.set $h3 (call $carried (call $lift_odd (local.get $h3)) (local.get $h2) (i32.const 26)))
    (local.set $h8 (call $carried (call $lift_even (local.get $h8)) (local.get $h7) (i32.const 25)))
    (local.set $h4 (call $carried (call $lift_even (local.get $h4)) (local.get $h3) (i32.const 25)))
    (local.set $h9 (call $carried (call $lift_odd (local.get $h9)) (local.get $h8) (i32.const 26)))
    (local.set $h5 (call $carried (call $keep25 (local.get $h5)) (local.get $h4) (i32.const 26)))
    (local.set $h0 (i64x2.add (call $keep26 (local.get $h0)) (call $wrapped (i64x2.shr_u (local.get $h9) (i32.const 25)))))
    (v128.store offset=0 (local.get $h)
      (call $centred (call $keep26 (local.get $h0)) (call $carried (call $keep25 (local.get $h1)) (local.get $h0) (i32.const 26))))
    (v128.store offset=16 (local.get $h) (call $centred (call $keep26 (local.get $h2)) (call $keep25 (local.get $h3))))
    (v128.store offset=32 (local.get $h) (call $centred (call $keep26 (local.get $h4)) (call $keep25 (local.get $h5))))
    (v128.store offset=48 (local.get $h)
      (call $centred (call $carried (call $keep26 (local.get $h6)) (local.get $h5) (i32.const 25)) (call $keep25 (local.get $h7))))
    (v128.store offset=64 (local.get $h) (call $centred (call $keep26 (local.get $h8)) (call $keep25 (local.get $h9))))
    ;; bound i32: |$h[20]| <= 2^25 + 2^15
  )
)
