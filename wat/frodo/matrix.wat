;; The four matrix products, modulo 2^16. A is never whole in memory: each three rows are used and dropped.
;; Where 3 does not divide n, the last group has two rows too many; each product says why they do no harm.
;; Offsets that are multiples of 2704 step from row to row (map.wat's row_stride).
(module
  (import "map" "memory" (memory 1))
  (import "map" "ROWS" (global $ROWS i32))
  (import "map" "S" (global $S i32))
  (import "map" "B" (global $B i32))
  (import "map" "C" (global $C i32))
  (import "map" "row_stride" (global $row_stride i32))
  (import "parameters" "n" (func $n (result i32)))
  (import "parameters" "row_size" (func $row_size (result i32)))
  (import "rows" "three_rows" (func $three_rows (param i32 i32)))

  (func $row (export "row") (param $matrix i32) (param $i i32) (result i32)
    (i32.add (local.get $matrix) (i32.mul (local.get $i) (global.get $row_stride))))

  (func $vector (param $matrix i32) (param $i i32) (result i32)
    (i32.add (local.get $matrix) (i32.shl (local.get $i) (i32.const 4))))

  (func $add_to (param $at i32) (param $v v128)
    (v128.store (local.get $at) (i16x8.add (v128.load (local.get $at)) (local.get $v))))

  ;; [a0+a1 a2+a3 a4+a5 a6+a7 b0+b1 b2+b3 b4+b5 b6+b7]
  (func $add_neighbours (param $a v128) (param $b v128) (result v128)
    (i16x8.add
      (i8x16.shuffle 0 1 4 5 8 9 12 13 16 17 20 21 24 25 28 29 (local.get $a) (local.get $b))
      (i8x16.shuffle 2 3 6 7 10 11 14 15 18 19 22 23 26 27 30 31 (local.get $a) (local.get $b))))

  ;; A row of n entries times S. Lane k is its inner product with row k of the transpose.
  (func $row_times_s (param $row i32) (result v128)
    (local $s i32) (local $end i32) (local $a v128)
    (local $t0 v128) (local $t1 v128) (local $t2 v128) (local $t3 v128)
    (local $t4 v128) (local $t5 v128) (local $t6 v128) (local $t7 v128)
    (local.set $end (i32.add (local.tee $s (global.get $S)) (call $row_size)))
    (loop $columns
      (local.set $a (v128.load (local.get $row)))
      (local.set $t0 (i16x8.add (local.get $t0) (i16x8.mul (local.get $a) (v128.load offset=0 (local.get $s)))))
      (local.set $t1 (i16x8.add (local.get $t1) (i16x8.mul (local.get $a) (v128.load offset=2704 (local.get $s)))))
      (local.set $t2 (i16x8.add (local.get $t2) (i16x8.mul (local.get $a) (v128.load offset=5408 (local.get $s)))))
      (local.set $t3 (i16x8.add (local.get $t3) (i16x8.mul (local.get $a) (v128.load offset=8112 (local.get $s)))))
      (local.set $t4 (i16x8.add (local.get $t4) (i16x8.mul (local.get $a) (v128.load offset=10816 (local.get $s)))))
      (local.set $t5 (i16x8.add (local.get $t5) (i16x8.mul (local.get $a) (v128.load offset=13520 (local.get $s)))))
      (local.set $t6 (i16x8.add (local.get $t6) (i16x8.mul (local.get $a) (v128.load offset=16224 (local.get $s)))))
      (local.set $t7 (i16x8.add (local.get $t7) (i16x8.mul (local.get $a) (v128.load offset=18928 (local.get $s)))))
      (local.set $row (i32.add (local.get $row) (i32.const 16)))
      (br_if $columns (i32.ne (local.tee $s (i32.add (local.get $s) (i32.const 16))) (local.get $end))))
    (call $add_neighbours
      (call $add_neighbours
        (call $add_neighbours (local.get $t0) (local.get $t1)) (call $add_neighbours (local.get $t2) (local.get $t3)))
      (call $add_neighbours
        (call $add_neighbours (local.get $t4) (local.get $t5)) (call $add_neighbours (local.get $t6) (local.get $t7)))))

  ;; B += A S, with B n x 8. The extra rows land beyond B's n rows, inside its region, and are not read.
  (func $add_a_times_s (export "add_a_times_s") (param $seed i32)
    (local $i i32) (local $r i32)
    (loop $groups
      (call $three_rows (local.get $seed) (local.get $i))
      (local.set $r (i32.const 0))
      (loop $rows
        (call $add_to (call $vector (global.get $B) (i32.add (local.get $i) (local.get $r)))
          (call $row_times_s (call $row (global.get $ROWS) (local.get $r))))
        (br_if $rows (i32.ne (local.tee $r (i32.add (local.get $r) (i32.const 1))) (i32.const 3))))
      (br_if $groups (i32.lt_u (local.tee $i (i32.add (local.get $i) (i32.const 3))) (call $n)))))

  ;; Adds to the row at $to the three ROWS, each times one of the three entries at $s. Two vectors a pass.
  (func $add_three_rows (param $to i32) (param $s i32)
    (local $a i32) (local $end i32) (local $s0 v128) (local $s1 v128) (local $s2 v128)
    (local.set $s0 (v128.load16_splat offset=0 (local.get $s)))
    (local.set $s1 (v128.load16_splat offset=2 (local.get $s)))
    (local.set $s2 (v128.load16_splat offset=4 (local.get $s)))
    (local.set $end (i32.add (local.tee $a (global.get $ROWS)) (call $row_size)))
    (loop $columns
      (v128.store offset=0 (local.get $to) (i16x8.add
        (i16x8.add (v128.load offset=0 (local.get $to))
                   (i16x8.mul (local.get $s0) (v128.load offset=0 (local.get $a))))
        (i16x8.add (i16x8.mul (local.get $s1) (v128.load offset=2704 (local.get $a)))
                   (i16x8.mul (local.get $s2) (v128.load offset=5408 (local.get $a))))))
      (v128.store offset=16 (local.get $to) (i16x8.add
        (i16x8.add (v128.load offset=16 (local.get $to))
                   (i16x8.mul (local.get $s0) (v128.load offset=16 (local.get $a))))
        (i16x8.add (i16x8.mul (local.get $s1) (v128.load offset=2720 (local.get $a)))
                   (i16x8.mul (local.get $s2) (v128.load offset=5424 (local.get $a))))))
      (local.set $to (i32.add (local.get $to) (i32.const 32)))
      (br_if $columns (i32.ne (local.tee $a (i32.add (local.get $a) (i32.const 32))) (local.get $end)))))

  ;; B' += S' A, with B' 8 x n. The extra rows are multiplied by the zeros that follow each row of S'.
  (func $add_s_times_a (export "add_s_times_a") (param $seed i32)
    (local $i i32) (local $k i32)
    (loop $groups
      (call $three_rows (local.get $seed) (local.get $i))
      (local.set $k (i32.const 0))
      (loop $rows
        (call $add_three_rows (call $row (global.get $B) (local.get $k))
          (i32.add (call $row (global.get $S) (local.get $k)) (i32.shl (local.get $i) (i32.const 1))))
        (br_if $rows (i32.ne (local.tee $k (i32.add (local.get $k) (i32.const 1))) (i32.const 8))))
      (br_if $groups (i32.lt_u (local.tee $i (i32.add (local.get $i) (i32.const 3))) (call $n)))))

  ;; C += S' B, with B n x 8.
  (func $add_s_times_b (export "add_s_times_b")
    (local $k i32) (local $s i32) (local $b i32) (local $end i32) (local $sum v128)
    (local.set $end (call $vector (global.get $B) (call $n)))
    (loop $rows
      (local.set $s (call $row (global.get $S) (local.get $k)))
      (local.set $b (global.get $B))
      (local.set $sum (v128.const i64x2 0 0))
      (loop $terms
        (local.set $sum (i16x8.add (local.get $sum) (i16x8.mul (v128.load16_splat (local.get $s)) (v128.load (local.get $b)))))
        (local.set $s (i32.add (local.get $s) (i32.const 2)))
        (br_if $terms (i32.ne (local.tee $b (i32.add (local.get $b) (i32.const 16))) (local.get $end))))
      (call $add_to (call $vector (global.get $C) (local.get $k)) (local.get $sum))
      (br_if $rows (i32.ne (local.tee $k (i32.add (local.get $k) (i32.const 1))) (i32.const 8)))))

  ;; C -= B' S, with B' 8 x n.
  (func $subtract_b_times_s (export "subtract_b_times_s")
    (local $k i32)
    (loop $rows
      (call $add_to (call $vector (global.get $C) (local.get $k))
        (i16x8.sub (v128.const i64x2 0 0) (call $row_times_s (call $row (global.get $B) (local.get $k)))))
      (br_if $rows (i32.ne (local.tee $k (i32.add (local.get $k) (i32.const 1))) (i32.const 8)))))
)
