;; The number-theoretic transform modulo q = 7681 and its inverse, in place: eight layers, with the
;; transformed coefficients in bit-reversed order. Every coefficient is secret.
;;
;; The field arithmetic is ML-KEM's, on this binary's constants. With this q, for |a| <= B,
;; $barrett_mul gives at most q (1/2 + B / 2^16) in magnitude, and $barrett_reduce at most q/2 + B/16.
;; A butterfly has two results, so (local.set $a (local.set $b (call ...))) stores both, in order.
(module
  (import "map" "memory" (memory 1))
  (import "tables" "ZETAS" (global $ZETAS i32))
  (import "tables" "INVERSE_ZETAS" (global $INVERSE_ZETAS i32))
  (import "field" "barrett_mul" (func $barrett_mul (param v128 v128 v128) (result v128)))
  (import "field" "barrett_reduce" (func $barrett_reduce (param v128) (result v128)))

  ;; Twiddle factors come as two vectors: the factors, and their scaled forms from 512 bytes further on.
  ;; Block i has factor i, its halves 2i and 2i + 1, its quarters 4i to 4i + 3, and so on.
  (func $entry (param $table i32) (param $i i32) (param $parts i32) (result i32)
    (i32.add (local.get $table) (i32.mul (local.get $i) (i32.shl (local.get $parts) (i32.const 1)))))

  (func $whole (param $table i32) (param $i i32) (result v128 v128)            ;; i in every lane
    (v128.load16_splat (call $entry (local.get $table) (local.get $i) (i32.const 1)))
    (v128.load16_splat offset=512 (call $entry (local.get $table) (local.get $i) (i32.const 1))))

  (func $halves (param $table i32) (param $i i32) (result v128 v128)           ;; 2i 2i+1, four times
    (v128.load32_splat (call $entry (local.get $table) (local.get $i) (i32.const 2)))
    (v128.load32_splat offset=512 (call $entry (local.get $table) (local.get $i) (i32.const 2))))

  (func $quarters (param $table i32) (param $i i32) (result v128 v128)         ;; 4i .. 4i+3, twice
    (v128.load64_splat (call $entry (local.get $table) (local.get $i) (i32.const 4)))
    (v128.load64_splat offset=512 (call $entry (local.get $table) (local.get $i) (i32.const 4))))

  (func $eighths (param $table i32) (param $i i32) (result v128 v128)          ;; 8i .. 8i+7
    (v128.load (call $entry (local.get $table) (local.get $i) (i32.const 8)))
    (v128.load offset=512 (call $entry (local.get $table) (local.get $i) (i32.const 8))))

  (func $child (param $i i32) (param $half i32) (result i32)
    (i32.add (i32.shl (local.get $i) (i32.const 1)) (local.get $half)))

  ;; a0 .. a7, b0 .. b7 -> a0 b0 a1 b1 a2 b2 a3 b3, a4 b4 a5 b5 a6 b6 a7 b7. Four zips change nothing.
  (func $zip (param $a v128) (param $b v128) (result v128 v128)
    (i8x16.shuffle 0 1 16 17 2 3 18 19 4 5 20 21 6 7 22 23 (local.get $a) (local.get $b))
    (i8x16.shuffle 8 9 24 25 10 11 26 27 12 13 28 29 14 15 30 31 (local.get $a) (local.get $b)))

  ;; a0 .. a7, b0 .. b7 -> a0 a2 a4 a6 b0 b2 b4 b6, a1 a3 a5 a7 b1 b3 b5 b7. It undoes $zip.
  (func $unzip (param $a v128) (param $b v128) (result v128 v128)
    (i8x16.shuffle 0 1 4 5 8 9 12 13 16 17 20 21 24 25 28 29 (local.get $a) (local.get $b))
    (i8x16.shuffle 2 3 6 7 10 11 14 15 18 19 22 23 26 27 30 31 (local.get $a) (local.get $b)))

  (func $address (param $at i32) (param $step i32) (param $n i32) (result i32)
    (i32.add (local.get $at) (i32.mul (local.get $step) (local.get $n))))

  (func $vector (param $at i32) (param $step i32) (param $n i32) (result v128)
    (v128.load (call $address (local.get $at) (local.get $step) (local.get $n))))

  (func $store_four (param $at i32) (param $step i32) (param $x0 v128) (param $x1 v128) (param $x2 v128) (param $x3 v128)
    (v128.store (local.get $at) (local.get $x0))
    (v128.store (call $address (local.get $at) (local.get $step) (i32.const 1)) (local.get $x1))
    (v128.store (call $address (local.get $at) (local.get $step) (i32.const 2)) (local.get $x2))
    (v128.store (call $address (local.get $at) (local.get $step) (i32.const 3)) (local.get $x3)))

  ;; Cooley-Tukey butterfly: a + zeta b, a - zeta b.
  (func $butterfly (param $a v128) (param $b v128) (param $z v128) (param $z_scaled v128) (result v128 v128)
    (local $t v128)
    (local.set $t (call $barrett_mul (local.get $b) (local.get $z) (local.get $z_scaled)))
    (i16x8.add (local.get $a) (local.get $t))
    (i16x8.sub (local.get $a) (local.get $t)))

  ;; Two layers on four vectors that lie $step bytes apart, one in each quarter of block $i.
  (func $two_layers (param $at i32) (param $step i32) (param $i i32)
    (local $x0 v128) (local $x1 v128) (local $x2 v128) (local $x3 v128)
    (local.set $x0 (local.set $x2 (call $butterfly
      (call $vector (local.get $at) (local.get $step) (i32.const 0)) (call $vector (local.get $at) (local.get $step) (i32.const 2))
      (call $whole (global.get $ZETAS) (local.get $i)))))
    (local.set $x1 (local.set $x3 (call $butterfly
      (call $vector (local.get $at) (local.get $step) (i32.const 1)) (call $vector (local.get $at) (local.get $step) (i32.const 3))
      (call $whole (global.get $ZETAS) (local.get $i)))))
    (call $store_four (local.get $at) (local.get $step)
      (call $butterfly (local.get $x0) (local.get $x1) (call $whole (global.get $ZETAS) (call $child (local.get $i) (i32.const 0))))
      (call $butterfly (local.get $x2) (local.get $x3) (call $whole (global.get $ZETAS) (call $child (local.get $i) (i32.const 1))))))

  ;; Lengths 8 and 4 on block $i, of sixteen coefficients. Only the addends need reducing.
  (func $middle_layers (param $a v128) (param $b v128) (param $i i32) (result v128 v128)
    (call $butterfly (call $barrett_reduce (local.get $a)) (local.get $b) (call $whole (global.get $ZETAS) (local.get $i)))
    (call $zip)                                                ;; a0 b0 a1 b1 a2 b2 a3 b3, a4 b4 a5 b5 a6 b6 a7 b7
    (call $butterfly (call $halves (global.get $ZETAS) (local.get $i)))
    (call $zip))                                               ;; a0 a4 b0 b4 a1 a5 b1 b5, a2 a6 b2 b6 a3 a7 b3 b7

  ;; Lengths 2 and 1, on what $middle_layers left.
  (func $short_layers (param $a v128) (param $b v128) (param $i i32) (result v128 v128)
    (call $butterfly (local.get $a) (local.get $b) (call $quarters (global.get $ZETAS) (local.get $i)))
    (call $zip)                                                ;; a0 a2 a4 a6 b0 b2 b4 b6, a1 a3 a5 a7 b1 b3 b5 b7
    (call $butterfly (call $eighths (global.get $ZETAS) (local.get $i)))
    (call $zip))                                               ;; a0 .. a7, b0 .. b7

  (func $store_two (param $at i32) (param $a v128) (param $b v128)
    (v128.store offset=0 (local.get $at) (local.get $a))
    (v128.store offset=16 (local.get $at) (local.get $b)))

  ;; Four passes of two layers: their short chains of dependent instructions overlap well.
  ;;   in: |f| <= q                  out: |f| <= 31220
  (func $ntt (export "ntt") (param $f i32)
    (local $at i32) (local $i i32)
    (local.set $at (local.get $f))
    (loop $columns                                             ;; lengths 128 and 64: at most 17720
      (call $two_layers (local.get $at) (i32.const 128) (i32.const 1))
      (br_if $columns (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 16))) (i32.add (local.get $f) (i32.const 128)))))
    (local.set $at (local.get $f))
    (local.set $i (i32.const 4))
    (loop $blocks                                              ;; lengths 32 and 16: at most 30250
      (call $two_layers (local.get $at) (i32.const 32) (local.get $i))
      (call $two_layers (i32.add (local.get $at) (i32.const 16)) (i32.const 32) (local.get $i))
      (local.set $at (i32.add (local.get $at) (i32.const 128)))
      (br_if $blocks (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 8))))
    (local.set $at (local.get $f))
    (local.set $i (i32.const 16))
    (loop $blocks                                              ;; at most 18498
      (call $store_two (local.get $at)
        (call $middle_layers (v128.load offset=0 (local.get $at)) (v128.load offset=16 (local.get $at)) (local.get $i)))
      (local.set $at (i32.add (local.get $at) (i32.const 32)))
      (br_if $blocks (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 32))))
    (local.set $at (local.get $f))
    (local.set $i (i32.const 16))
    (loop $blocks
      (call $store_two (local.get $at)
        (call $short_layers (v128.load offset=0 (local.get $at)) (v128.load offset=16 (local.get $at)) (local.get $i)))
      (local.set $at (i32.add (local.get $at) (i32.const 32)))
      (br_if $blocks (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 32)))))

  ;; Gentleman-Sande butterfly: a + b, (a - b) / zeta.
  ;;   in: |a|, |b| <= B <= 2q       out: the sum <= 2B, the product <= q
  (func $inverse_butterfly (param $a v128) (param $b v128) (param $z v128) (param $z_scaled v128) (result v128 v128)
    (i16x8.add (local.get $a) (local.get $b))
    (call $barrett_mul (i16x8.sub (local.get $a) (local.get $b)) (local.get $z) (local.get $z_scaled)))

  ;; Every second layer reduces its sums, so that each pass takes and leaves at most q.
  (func $reduce_sum (param $sum v128) (param $product v128) (result v128 v128)
    (call $barrett_reduce (local.get $sum))
    (local.get $product))

  ;; These three undo their namesakes, but for a factor of 4 each.
  (func $inverse_short_layers (param $a v128) (param $b v128) (param $i i32) (result v128 v128)
    (call $unzip (local.get $a) (local.get $b))
    (call $inverse_butterfly (call $eighths (global.get $INVERSE_ZETAS) (local.get $i)))
    (call $unzip)
    (call $inverse_butterfly (call $quarters (global.get $INVERSE_ZETAS) (local.get $i)))
    (call $reduce_sum))

  (func $inverse_middle_layers (param $a v128) (param $b v128) (param $i i32) (result v128 v128)
    (call $unzip (local.get $a) (local.get $b))
    (call $inverse_butterfly (call $halves (global.get $INVERSE_ZETAS) (local.get $i)))
    (call $unzip)
    (call $inverse_butterfly (call $whole (global.get $INVERSE_ZETAS) (local.get $i)))
    (call $reduce_sum))

  (func $inverse_two_layers (param $at i32) (param $step i32) (param $i i32)
    (local $x0 v128) (local $x1 v128) (local $x2 v128) (local $x3 v128)
    (local.set $x0 (local.set $x1 (call $inverse_butterfly
      (call $vector (local.get $at) (local.get $step) (i32.const 0)) (call $vector (local.get $at) (local.get $step) (i32.const 1))
      (call $whole (global.get $INVERSE_ZETAS) (call $child (local.get $i) (i32.const 0))))))
    (local.set $x2 (local.set $x3 (call $inverse_butterfly
      (call $vector (local.get $at) (local.get $step) (i32.const 2)) (call $vector (local.get $at) (local.get $step) (i32.const 3))
      (call $whole (global.get $INVERSE_ZETAS) (call $child (local.get $i) (i32.const 1))))))
    (local.set $x0 (local.set $x2 (call $reduce_sum
      (call $inverse_butterfly (local.get $x0) (local.get $x2) (call $whole (global.get $INVERSE_ZETAS) (local.get $i))))))
    (local.set $x1 (local.set $x3 (call $reduce_sum
      (call $inverse_butterfly (local.get $x1) (local.get $x3) (call $whole (global.get $INVERSE_ZETAS) (local.get $i))))))
    (call $store_four (local.get $at) (local.get $step) (local.get $x0) (local.get $x1) (local.get $x2) (local.get $x3)))

  ;; 256 times the inverse transform: callers fold the division into a multiplication of their own.
  ;;   in: |f| <= q                  out: |f| <= q
  (func $inverse_ntt (export "inverse_ntt") (param $f i32)
    (local $at i32) (local $i i32)
    (local.set $at (local.get $f))
    (local.set $i (i32.const 16))
    (loop $blocks
      (call $store_two (local.get $at)
        (call $inverse_short_layers (v128.load offset=0 (local.get $at)) (v128.load offset=16 (local.get $at)) (local.get $i)))
      (local.set $at (i32.add (local.get $at) (i32.const 32)))
      (br_if $blocks (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 32))))
    (local.set $at (local.get $f))
    (local.set $i (i32.const 16))
    (loop $blocks
      (call $store_two (local.get $at)
        (call $inverse_middle_layers (v128.load offset=0 (local.get $at)) (v128.load offset=16 (local.get $at)) (local.get $i)))
      (local.set $at (i32.add (local.get $at) (i32.const 32)))
      (br_if $blocks (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 32))))
    (local.set $at (local.get $f))
    (local.set $i (i32.const 4))
    (loop $blocks
      (call $inverse_two_layers (local.get $at) (i32.const 32) (local.get $i))
      (call $inverse_two_layers (i32.add (local.get $at) (i32.const 16)) (i32.const 32) (local.get $i))
      (local.set $at (i32.add (local.get $at) (i32.const 128)))
      (br_if $blocks (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 8))))
    (local.set $at (local.get $f))
    (loop $columns
      (call $inverse_two_layers (local.get $at) (i32.const 128) (i32.const 1))
      (br_if $columns (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 16))) (i32.add (local.get $f) (i32.const 128))))))
)
