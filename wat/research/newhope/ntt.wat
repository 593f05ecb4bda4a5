;; NewHope's transform: entry i is the polynomial's value at gamma^(2i + 1). Coefficients are secret.
;;
;; Layer d joins coefficients d apart; the pair at j mod 2d has the twiddle gamma^((2j + 1) n / 2d),
;; which has the powers of gamma folded in. The inverse of twiddle j is minus twiddle d - 1 - j, so
;; the inverse transform reads the same table backwards.
(module
  (import "map" "memory" (memory 1))
  (import "tables" "TWIDDLES_512" (global $TWIDDLES_512 i32))
  (import "tables" "TWIDDLES_1024" (global $TWIDDLES_1024 i32))
  (import "tables" "REVERSED" (global $REVERSED i32))
  (import "parameters" "poly_size" (func $poly_size (param i32) (result i32)))
  (import "field" "barrett_mul" (func $barrett_mul (param v128 v128 v128) (result v128)))
  (import "field" "barrett_reduce" (func $barrett_reduce (param v128) (result v128)))

  (func $twiddles (param $n i32) (result i32)
    (select (global.get $TWIDDLES_512) (global.get $TWIDDLES_1024) (i32.eq (local.get $n) (i32.const 512))))

  ;; An entry is eight factors, then their scaled forms. Entry 0 is 1 / n, entries 1 to 3 are layers
  ;; 1, 2 and 4, and a later layer d begins at entry 3 + d / 8.
  (func $entry (param $table i32) (param $index i32) (result i32)
    (i32.add (local.get $table) (i32.shl (local.get $index) (i32.const 5))))

  ;; The first entry of the layer whose pairs are $gap = 2d bytes apart.
  (func $layer (param $table i32) (param $gap i32) (result i32)
    (call $entry (local.get $table) (i32.add (i32.shr_u (local.get $gap) (i32.const 4)) (i32.const 3))))

  ;; Cooley-Tukey: a + z b, a - z b.      in: any        out: below 1.84 q
  (func $butterfly (param $a v128) (param $b v128) (param $z i32) (result v128 v128)
    (local.set $a (call $barrett_reduce (local.get $a)))
    (local.set $b (call $barrett_mul (local.get $b) (v128.load (local.get $z)) (v128.load offset=16 (local.get $z))))
    (i16x8.add (local.get $a) (local.get $b))
    (i16x8.sub (local.get $a) (local.get $b)))

  ;; 0 1 2 3 4 5 6 7  ->  7 6 5 4 3 2 1 0
  (func $backwards (param $v v128) (result v128)
    (i8x16.shuffle 14 15 12 13 10 11 8 9 6 7 4 5 2 3 0 1 (local.get $v) (local.get $v)))

  ;; Gentleman-Sande: a + b, (b - a) z, with z backwards.      in and out: at most q
  (func $inverse_butterfly (param $a v128) (param $b v128) (param $z i32) (result v128 v128)
    (call $barrett_reduce (i16x8.add (local.get $a) (local.get $b)))
    (call $barrett_mul (i16x8.sub (local.get $b) (local.get $a))
      (call $backwards (v128.load (local.get $z))) (call $backwards (v128.load offset=16 (local.get $z)))))

  ;; Even lanes, odd lanes. Each use lines up the next layer's pairs, and the fourth restores the order:
  ;;   0 2 4 6 8 10 12 14 | 1 3 5 ...   ->   0 4 8 12 1 5 9 13 | 2 6 10 ...
  ;;   ->   0 8 1 9 2 10 3 11 | 4 12 5 ...   ->   0 1 2 3 4 5 6 7 | 8 9 10 ...
  (func $unzip (param $a v128) (param $b v128) (result v128 v128)
    (i8x16.shuffle 0 1 4 5 8 9 12 13 16 17 20 21 24 25 28 29 (local.get $a) (local.get $b))
    (i8x16.shuffle 2 3 6 7 10 11 14 15 18 19 22 23 26 27 30 31 (local.get $a) (local.get $b)))

  ;; Undoes $unzip.
  (func $zip (param $a v128) (param $b v128) (result v128 v128)
    (i8x16.shuffle 0 1 16 17 2 3 18 19 4 5 20 21 6 7 22 23 (local.get $a) (local.get $b))
    (i8x16.shuffle 8 9 24 25 10 11 26 27 12 13 28 29 14 15 30 31 (local.get $a) (local.get $b)))

  (func $load_two (param $at i32) (param $gap i32) (result v128 v128)
    (v128.load (local.get $at))
    (v128.load (i32.add (local.get $at) (local.get $gap))))

  (func $store_two (param $a v128) (param $b v128) (param $at i32) (param $gap i32)
    (v128.store (local.get $at) (local.get $a))
    (v128.store (i32.add (local.get $at) (local.get $gap)) (local.get $b)))

  ;; The offset of a layer's next pair: it steps over the second half of each block.
  (func $next_pair (param $i i32) (param $gap i32) (result i32)
    (local.set $i (i32.add (local.get $i) (i32.const 16)))
    (i32.add (local.get $i) (i32.and (local.get $i) (local.get $gap))))

  ;; How far into its layer the twiddles of the pair at offset $i lie.
  (func $twiddle_offset (param $i i32) (param $gap i32) (result i32)
    (i32.shl (i32.and (local.get $i) (i32.sub (local.get $gap) (i32.const 16))) (i32.const 1)))

  ;; NTT, in place.      in: any, in bit-reversed order        out: below 1.84 q, in natural order
  (func $ntt (export "ntt") (param $n i32) (param $f i32)
    (local $table i32) (local $size i32) (local $gap i32) (local $i i32) (local $at i32) (local $z i32)
    (local.set $table (call $twiddles (local.get $n)))
    (local.set $size (call $poly_size (local.get $n)))
    ;; Layers 1, 2, 4 and 8. The two vectors pass from call to call on the stack.
    (loop $sixteens
      (local.set $at (i32.add (local.get $f) (local.get $i)))
      (call $load_two (local.get $at) (i32.const 16))
      (call $butterfly (call $unzip) (call $entry (local.get $table) (i32.const 1)))
      (call $butterfly (call $unzip) (call $entry (local.get $table) (i32.const 2)))
      (call $butterfly (call $unzip) (call $entry (local.get $table) (i32.const 3)))
      (call $butterfly (call $unzip) (call $entry (local.get $table) (i32.const 4)))
      (call $store_two (local.get $at) (i32.const 16))
      (br_if $sixteens (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 32))) (local.get $size))))
    (local.set $gap (i32.const 32))
    (loop $layers
      (local.set $z (call $layer (local.get $table) (local.get $gap)))
      (local.set $i (i32.const 0))
      (loop $pairs
        (local.set $at (i32.add (local.get $f) (local.get $i)))
        (call $load_two (local.get $at) (local.get $gap))
        (call $butterfly (i32.add (local.get $z) (call $twiddle_offset (local.get $i) (local.get $gap))))
        (call $store_two (local.get $at) (local.get $gap))
        (br_if $pairs (i32.ne (local.tee $i (call $next_pair (local.get $i) (local.get $gap))) (local.get $size))))
      (br_if $layers (i32.ne (local.tee $gap (i32.shl (local.get $gap) (i32.const 1))) (local.get $size)))))

  ;; The coefficient $eighths eighths of the way through a polynomial, counted from $at.
  (func $eighth (param $n i32) (param $at i32) (param $eighths i32) (result i32)
    (i32.add (local.get $at) (i32.mul (i32.shr_u (local.get $n) (i32.const 2)) (local.get $eighths))))

  ;; to = f / n, with its indices bit-reversed: lane l of vector k is from eighth rev(l), place rev(k).
  (func $reverse_and_scale (param $n i32) (param $to i32) (param $f i32)
    (local $table i32) (local $k i32) (local $at i32) (local $v v128)
    (local.set $table (call $twiddles (local.get $n)))
    (loop $vectors
      (local.set $at (i32.add (local.get $f) (i32.load8_u (i32.add (global.get $REVERSED) (local.get $k)))))
      (local.set $v (v128.load16_splat (local.get $at)))
      (local.set $v (v128.load16_lane 1 (call $eighth (local.get $n) (local.get $at) (i32.const 4)) (local.get $v)))
      (local.set $v (v128.load16_lane 2 (call $eighth (local.get $n) (local.get $at) (i32.const 2)) (local.get $v)))
      (local.set $v (v128.load16_lane 3 (call $eighth (local.get $n) (local.get $at) (i32.const 6)) (local.get $v)))
      (local.set $v (v128.load16_lane 4 (call $eighth (local.get $n) (local.get $at) (i32.const 1)) (local.get $v)))
      (local.set $v (v128.load16_lane 5 (call $eighth (local.get $n) (local.get $at) (i32.const 5)) (local.get $v)))
      (local.set $v (v128.load16_lane 6 (call $eighth (local.get $n) (local.get $at) (i32.const 3)) (local.get $v)))
      (local.set $v (v128.load16_lane 7 (call $eighth (local.get $n) (local.get $at) (i32.const 7)) (local.get $v)))
      (v128.store (local.get $to)
        (call $barrett_mul (local.get $v) (v128.load (local.get $table)) (v128.load offset=16 (local.get $table))))
      (local.set $to (i32.add (local.get $to) (i32.const 16)))
      ;; n = 512 takes every second entry of REVERSED, and n = 1024 each.
      (local.set $k (i32.add (local.get $k) (i32.sub (i32.const 3) (i32.shr_u (local.get $n) (i32.const 9)))))
      (br_if $vectors (i32.ne (local.get $k) (i32.const 128)))))

  ;; to = NTT^-1(f), which spoils f.      in and out: at most q, in natural order
  (func $inverse_ntt (export "inverse_ntt") (param $n i32) (param $to i32) (param $f i32)
    (local $table i32) (local $size i32) (local $gap i32) (local $i i32) (local $at i32) (local $z i32)
    (local.set $table (call $twiddles (local.get $n)))
    (local.set $size (call $poly_size (local.get $n)))
    (local.set $gap (local.get $n))
    (loop $layers
      ;; The layer's last entry is just before the next layer's first.
      (local.set $z (i32.sub (call $layer (local.get $table) (i32.shl (local.get $gap) (i32.const 1))) (i32.const 32)))
      (local.set $i (i32.const 0))
      (loop $pairs
        (local.set $at (i32.add (local.get $f) (local.get $i)))
        (call $load_two (local.get $at) (local.get $gap))
        (call $inverse_butterfly (i32.sub (local.get $z) (call $twiddle_offset (local.get $i) (local.get $gap))))
        (call $store_two (local.get $at) (local.get $gap))
        (br_if $pairs (i32.ne (local.tee $i (call $next_pair (local.get $i) (local.get $gap))) (local.get $size))))
      (br_if $layers (i32.ne (local.tee $gap (i32.shr_u (local.get $gap) (i32.const 1))) (i32.const 16))))
    (local.set $i (i32.const 0))
    (loop $sixteens
      (local.set $at (i32.add (local.get $f) (local.get $i)))
      (call $load_two (local.get $at) (i32.const 16))
      (call $zip (call $inverse_butterfly (call $entry (local.get $table) (i32.const 4))))
      (call $zip (call $inverse_butterfly (call $entry (local.get $table) (i32.const 3))))
      (call $zip (call $inverse_butterfly (call $entry (local.get $table) (i32.const 2))))
      (call $zip (call $inverse_butterfly (call $entry (local.get $table) (i32.const 1))))
      (call $store_two (local.get $at) (i32.const 16))
      (br_if $sixteens (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 32))) (local.get $size))))
    (call $reverse_and_scale (local.get $n) (local.get $to) (local.get $f)))
)
