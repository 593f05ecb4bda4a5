;; The number-theoretic transform and its inverse (FIPS 203, Algorithms 9 and 10), in place and in
;; the standard's order. Every coefficient is secret.
;;
;; Each is three passes, of three, two and two layers, whose vectors stay in registers. Four layers
;; would fit too, but their longer chains of dependent instructions make that slower.
;; A butterfly has two results, so (local.set $a (local.set $b (call ...))) stores both, in order.
;;
;; No layer separates coefficients 2i and 2i + 1, so the lane drawings show such a pair as one unit:
;; a vector is four units. Entry i of ZETAS is one unit too: zeta^BitRev7(i), twice.
(module
  (import "map" "memory" (memory 1))
  (import "tables" "ZETAS" (global $ZETAS i32))
  (import "tables" "LAST_LAYER" (global $LAST_LAYER i32))
  (import "field" "barrett_mul" (func $barrett_mul (param v128 v128 v128) (result v128)))
  (import "field" "barrett_reduce" (func $barrett_reduce (param v128) (result v128)))

  ;; Twiddle factors come as two vectors: the factors themselves, from entry i of ZETAS on, and their
  ;; scaled forms for $barrett_mul, which lie 512 bytes further on.
  (func $entry (param $i i32) (result i32)
    (i32.add (global.get $ZETAS) (i32.shl (local.get $i) (i32.const 2))))

  ;; The two halves of the block that has zeta i have zetas 2i and 2i + 1.
  (func $child (param $i i32) (param $half i32) (result i32)
    (i32.add (i32.shl (local.get $i) (i32.const 1)) (local.get $half)))

  (func $one_zeta (param $i i32) (result v128 v128)          ;; i i i i
    (v128.load32_splat (call $entry (local.get $i)))
    (v128.load32_splat offset=512 (call $entry (local.get $i))))

  (func $two_zetas (param $i i32) (result v128 v128)         ;; i i+1 i i+1
    (v128.load64_splat (call $entry (local.get $i)))
    (v128.load64_splat offset=512 (call $entry (local.get $i))))

  (func $four_zetas (param $i i32) (result v128 v128)        ;; i i+1 i+2 i+3
    (v128.load (call $entry (local.get $i)))
    (v128.load offset=512 (call $entry (local.get $i))))

  ;; a0 a1 a2 a3, b0 b1 b2 b3 -> a0 b0 a1 b1, a2 b2 a3 b3. Three zips change nothing.
  (func $zip (param $a v128) (param $b v128) (result v128 v128)
    (i8x16.shuffle 0 1 2 3 16 17 18 19 4 5 6 7 20 21 22 23 (local.get $a) (local.get $b))
    (i8x16.shuffle 8 9 10 11 24 25 26 27 12 13 14 15 28 29 30 31 (local.get $a) (local.get $b)))

  ;; a0 a1 a2 a3, b0 b1 b2 b3 -> a1 a3 b1 b3, a0 a2 b0 b2
  (func $odds_then_evens (param $a v128) (param $b v128) (result v128 v128)
    (i8x16.shuffle 4 5 6 7 12 13 14 15 20 21 22 23 28 29 30 31 (local.get $a) (local.get $b))
    (i8x16.shuffle 0 1 2 3 8 9 10 11 16 17 18 19 24 25 26 27 (local.get $a) (local.get $b)))

  ;; a0 a1 a2 a3, b0 b1 b2 b3 -> b2 b0 a2 a0, b3 b1 a3 a1
  (func $unzip_backwards (param $a v128) (param $b v128) (result v128 v128)
    (i8x16.shuffle 8 9 10 11 0 1 2 3 24 25 26 27 16 17 18 19 (local.get $b) (local.get $a))
    (i8x16.shuffle 12 13 14 15 4 5 6 7 28 29 30 31 20 21 22 23 (local.get $b) (local.get $a)))

  (func $store_four (param $at i32) (param $x0 v128) (param $x1 v128) (param $x2 v128) (param $x3 v128)
    (v128.store offset=0 (local.get $at) (local.get $x0))
    (v128.store offset=16 (local.get $at) (local.get $x1))
    (v128.store offset=32 (local.get $at) (local.get $x2))
    (v128.store offset=48 (local.get $at) (local.get $x3)))

  ;; Cooley-Tukey butterfly (Algorithm 9, lines 8-10): a + zeta b, a - zeta b.
  ;;   in: |a| <= B, any b           out: both <= B + q
  (func $butterfly (param $a v128) (param $b v128) (param $z v128) (param $z_scaled v128) (result v128 v128)
    (local $t v128)
    (local.set $t (call $barrett_mul (local.get $b) (local.get $z) (local.get $z_scaled)))
    (i16x8.add (local.get $a) (local.get $t))
    (i16x8.sub (local.get $a) (local.get $t)))

  ;; The layers of length 4 and 2 on sixteen neighbouring coefficients; $i indexes the first's zeta.
  (func $short_layers (param $a v128) (param $b v128) (param $i i32) (result v128 v128)
    (call $zip (local.get $a) (local.get $b))                                  ;; a0 b0 a1 b1, a2 b2 a3 b3
    (call $butterfly (call $two_zetas (local.get $i)))
    (call $zip)                                                                ;; a0 a2 b0 b2, a1 a3 b1 b3
    (call $butterfly (call $four_zetas (i32.shl (local.get $i) (i32.const 1))))
    (call $zip))                                                               ;; a0 a1 a2 a3, b0 b1 b2 b3

  ;; Algorithm 9. Nothing needs reducing: seven layers add at most 7q.
  (func $ntt (export "ntt") (param $f i32)
    (local $at i32) (local $i i32)
    (local $x0 v128) (local $x1 v128) (local $x2 v128) (local $x3 v128)
    (local $x4 v128) (local $x5 v128) (local $x6 v128) (local $x7 v128)
    ;; bound: |$f[256]| <= q

    ;; Lengths 128, 64 and 32, on eight vectors that lie 32 coefficients apart.
    (local.set $at (local.get $f))
    (loop $columns
      (local.set $x0 (local.set $x4 (call $butterfly
        (v128.load offset=0 (local.get $at)) (v128.load offset=256 (local.get $at)) (call $one_zeta (i32.const 1)))))
      (local.set $x1 (local.set $x5 (call $butterfly
        (v128.load offset=64 (local.get $at)) (v128.load offset=320 (local.get $at)) (call $one_zeta (i32.const 1)))))
      (local.set $x2 (local.set $x6 (call $butterfly
        (v128.load offset=128 (local.get $at)) (v128.load offset=384 (local.get $at)) (call $one_zeta (i32.const 1)))))
      (local.set $x3 (local.set $x7 (call $butterfly
        (v128.load offset=192 (local.get $at)) (v128.load offset=448 (local.get $at)) (call $one_zeta (i32.const 1)))))
      ;; bound: |$x0 $x1 $x2 $x3 $x4 $x5 $x6 $x7| <= 2q
      (local.set $x0 (local.set $x2 (call $butterfly (local.get $x0) (local.get $x2) (call $one_zeta (i32.const 2)))))
      (local.set $x1 (local.set $x3 (call $butterfly (local.get $x1) (local.get $x3) (call $one_zeta (i32.const 2)))))
      (local.set $x4 (local.set $x6 (call $butterfly (local.get $x4) (local.get $x6) (call $one_zeta (i32.const 3)))))
      (local.set $x5 (local.set $x7 (call $butterfly (local.get $x5) (local.get $x7) (call $one_zeta (i32.const 3)))))
      ;; bound: |$x0 $x1 $x2 $x3 $x4 $x5 $x6 $x7| <= 3q
      (local.set $x0 (local.set $x1 (call $butterfly (local.get $x0) (local.get $x1) (call $one_zeta (i32.const 4)))))
      (local.set $x2 (local.set $x3 (call $butterfly (local.get $x2) (local.get $x3) (call $one_zeta (i32.const 5)))))
      (local.set $x4 (local.set $x5 (call $butterfly (local.get $x4) (local.get $x5) (call $one_zeta (i32.const 6)))))
      (local.set $x6 (local.set $x7 (call $butterfly (local.get $x6) (local.get $x7) (call $one_zeta (i32.const 7)))))
      ;; bound: |$x0 $x1 $x2 $x3 $x4 $x5 $x6 $x7| <= 4q
      (v128.store offset=0 (local.get $at) (local.get $x0))
      (v128.store offset=64 (local.get $at) (local.get $x1))
      (v128.store offset=128 (local.get $at) (local.get $x2))
      (v128.store offset=192 (local.get $at) (local.get $x3))
      (v128.store offset=256 (local.get $at) (local.get $x4))
      (v128.store offset=320 (local.get $at) (local.get $x5))
      (v128.store offset=384 (local.get $at) (local.get $x6))
      (v128.store offset=448 (local.get $at) (local.get $x7))
      (local.set $at (i32.add (local.get $at) (i32.const 16)))
      (br_if $columns (i32.ne (local.get $at) (i32.add (local.get $f) (i32.const 64)))))

    ;; Lengths 16 and 8, on 32 neighbouring coefficients.
    (local.set $at (local.get $f))
    (local.set $i (i32.const 8))
    (loop $blocks
      (local.set $x0 (local.set $x2 (call $butterfly
        (v128.load offset=0 (local.get $at)) (v128.load offset=32 (local.get $at)) (call $one_zeta (local.get $i)))))
      (local.set $x1 (local.set $x3 (call $butterfly
        (v128.load offset=16 (local.get $at)) (v128.load offset=48 (local.get $at)) (call $one_zeta (local.get $i)))))
      ;; bound: |$x0 $x1 $x2 $x3| <= 5q
      (local.set $x0 (local.set $x1 (call $butterfly (local.get $x0) (local.get $x1) (call $one_zeta (call $child (local.get $i) (i32.const 0))))))
      (local.set $x2 (local.set $x3 (call $butterfly (local.get $x2) (local.get $x3) (call $one_zeta (call $child (local.get $i) (i32.const 1))))))
      ;; bound: |$x0 $x1 $x2 $x3| <= 6q
      (call $store_four (local.get $at) (local.get $x0) (local.get $x1) (local.get $x2) (local.get $x3))
      (local.set $at (i32.add (local.get $at) (i32.const 64)))
      (br_if $blocks (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 16))))

    ;; Lengths 4 and 2, inside the vectors.
    (local.set $at (local.get $f))
    (local.set $i (i32.const 32))
    (loop $blocks
      (call $store_four (local.get $at)
        (call $short_layers (v128.load offset=0 (local.get $at)) (v128.load offset=16 (local.get $at)) (local.get $i))
        (call $short_layers (v128.load offset=32 (local.get $at)) (v128.load offset=48 (local.get $at))
          (i32.add (local.get $i) (i32.const 2))))
      (local.set $at (i32.add (local.get $at) (i32.const 64)))
      (br_if $blocks (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 4))) (i32.const 64))))
    ;; bound: |$f[256]| <= 8q
  )

  ;; Gentleman-Sande butterfly (Algorithm 10, lines 8-10): a + b, zeta (b - a).
  ;;   in: |a|, |b| <= B < 2^14      out: the sum <= 2B, the product <= q
  (func $inverse_butterfly (param $a v128) (param $b v128) (param $z v128) (param $z_scaled v128) (result v128 v128)
    (i16x8.add (local.get $a) (local.get $b))
    (call $barrett_mul (i16x8.sub (local.get $b) (local.get $a)) (local.get $z) (local.get $z_scaled)))

  ;; The layers of length 2 and 4 on sixteen neighbouring coefficients. The inverse takes the zetas
  ;; in descending order, so the units are turned round to meet them.
  (func $inverse_short_layers (param $a v128) (param $b v128) (param $i i32) (result v128 v128)
    (call $unzip_backwards (local.get $a) (local.get $b))                      ;; b2 b0 a2 a0, b3 b1 a3 a1
    (call $inverse_butterfly (call $four_zetas (i32.shl (local.get $i) (i32.const 1))))
    (call $odds_then_evens)                                                    ;; b0 a0 b1 a1, b2 a2 b3 a3
    (call $inverse_butterfly (call $two_zetas (local.get $i)))
    (call $odds_then_evens))                                                   ;; a0 a1 a2 a3, b0 b1 b2 b3

  ;; The layer of length 128 with line 14 folded in: (a + b) / 128, zeta (b - a) / 128.
  ;; LAST_LAYER is four units: 1 / 128 and its scaled form, then zeta / 128 and its scaled form.
  (func $last_butterfly (param $at i32) (param $a v128) (param $b v128)
    (v128.store offset=0 (local.get $at)
      (call $barrett_mul (i16x8.add (local.get $a) (local.get $b))
        (v128.load32_splat offset=0 (global.get $LAST_LAYER)) (v128.load32_splat offset=4 (global.get $LAST_LAYER))))
    (v128.store offset=256 (local.get $at)
      (call $barrett_mul (i16x8.sub (local.get $b) (local.get $a))
        (v128.load32_splat offset=8 (global.get $LAST_LAYER)) (v128.load32_splat offset=12 (global.get $LAST_LAYER)))))

  ;; Algorithm 10. Sums double at each layer, so those that were summed three times running are reduced.
  (func $inverse_ntt (export "inverse_ntt") (param $f i32)
    (local $at i32) (local $i i32)
    (local $x0 v128) (local $x1 v128) (local $x2 v128) (local $x3 v128)
    (local $x4 v128) (local $x5 v128) (local $x6 v128) (local $x7 v128)
    ;; bound: |$f[256]| <= 4095

    ;; Lengths 2 and 4, inside the vectors.
    (local.set $at (local.get $f))
    (local.set $i (i32.const 60))
    (loop $blocks
      (call $store_four (local.get $at)
        (call $inverse_short_layers (v128.load offset=0 (local.get $at)) (v128.load offset=16 (local.get $at))
          (i32.add (local.get $i) (i32.const 2)))
        (call $inverse_short_layers (v128.load offset=32 (local.get $at)) (v128.load offset=48 (local.get $at)) (local.get $i)))
      (local.set $at (i32.add (local.get $at) (i32.const 64)))
      (br_if $blocks (i32.ne (local.tee $i (i32.sub (local.get $i) (i32.const 4))) (i32.const 28))))
    ;; bound: |$f[256]| <= 16380

    ;; Lengths 8 and 16, on 32 neighbouring coefficients.
    (local.set $at (local.get $f))
    (local.set $i (i32.const 15))
    (loop $blocks
      (local.set $x0 (local.set $x1 (call $inverse_butterfly
        (v128.load offset=0 (local.get $at)) (v128.load offset=16 (local.get $at)) (call $one_zeta (call $child (local.get $i) (i32.const 1))))))
      (local.set $x2 (local.set $x3 (call $inverse_butterfly
        (v128.load offset=32 (local.get $at)) (v128.load offset=48 (local.get $at)) (call $one_zeta (call $child (local.get $i) (i32.const 0))))))
      ;; bound: |$x0 $x2| <= 32760
      (local.set $x0 (call $barrett_reduce (local.get $x0)))
      (local.set $x2 (call $barrett_reduce (local.get $x2)))
      ;; bound: |$x0 $x1 $x2 $x3| <= q
      (local.set $x0 (local.set $x2 (call $inverse_butterfly (local.get $x0) (local.get $x2) (call $one_zeta (local.get $i)))))
      (local.set $x1 (local.set $x3 (call $inverse_butterfly (local.get $x1) (local.get $x3) (call $one_zeta (local.get $i)))))
      ;; bound: |$x0 $x1 $x2 $x3| <= 2q
      (call $store_four (local.get $at) (local.get $x0) (local.get $x1) (local.get $x2) (local.get $x3))
      (local.set $at (i32.add (local.get $at) (i32.const 64)))
      (br_if $blocks (i32.ne (local.tee $i (i32.sub (local.get $i) (i32.const 1))) (i32.const 7))))

    ;; Lengths 32, 64 and 128, on eight vectors that lie 32 coefficients apart.
    (local.set $at (local.get $f))
    (loop $columns
      (local.set $x0 (local.set $x1 (call $inverse_butterfly
        (v128.load offset=0 (local.get $at)) (v128.load offset=64 (local.get $at)) (call $one_zeta (i32.const 7)))))
      (local.set $x2 (local.set $x3 (call $inverse_butterfly
        (v128.load offset=128 (local.get $at)) (v128.load offset=192 (local.get $at)) (call $one_zeta (i32.const 6)))))
      (local.set $x4 (local.set $x5 (call $inverse_butterfly
        (v128.load offset=256 (local.get $at)) (v128.load offset=320 (local.get $at)) (call $one_zeta (i32.const 5)))))
      (local.set $x6 (local.set $x7 (call $inverse_butterfly
        (v128.load offset=384 (local.get $at)) (v128.load offset=448 (local.get $at)) (call $one_zeta (i32.const 4)))))
      ;; bound: |$x0 $x2 $x4 $x6| <= 4q
      (local.set $x0 (local.set $x2 (call $inverse_butterfly (local.get $x0) (local.get $x2) (call $one_zeta (i32.const 3)))))
      (local.set $x1 (local.set $x3 (call $inverse_butterfly (local.get $x1) (local.get $x3) (call $one_zeta (i32.const 3)))))
      (local.set $x4 (local.set $x6 (call $inverse_butterfly (local.get $x4) (local.get $x6) (call $one_zeta (i32.const 2)))))
      (local.set $x5 (local.set $x7 (call $inverse_butterfly (local.get $x5) (local.get $x7) (call $one_zeta (i32.const 2)))))
      ;; bound: |$x0 $x4| <= 8q
      (local.set $x0 (call $barrett_reduce (local.get $x0)))
      (local.set $x4 (call $barrett_reduce (local.get $x4)))
      ;; bound: |$x0 $x1 $x2 $x3 $x4 $x5 $x6 $x7| <= 2q
      (call $last_butterfly (local.get $at) (local.get $x0) (local.get $x4))
      (call $last_butterfly (i32.add (local.get $at) (i32.const 64)) (local.get $x1) (local.get $x5))
      (call $last_butterfly (i32.add (local.get $at) (i32.const 128)) (local.get $x2) (local.get $x6))
      (call $last_butterfly (i32.add (local.get $at) (i32.const 192)) (local.get $x3) (local.get $x7))
      (local.set $at (i32.add (local.get $at) (i32.const 16)))
      (br_if $columns (i32.ne (local.get $at) (i32.add (local.get $f) (i32.const 64)))))
    ;; bound: |$f[256]| <= q
  )
)
