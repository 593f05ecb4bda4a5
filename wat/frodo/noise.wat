;; SampleMatrix, from the sponge's output. Every sample is compared with the whole table.
(module
  (import "map" "memory" (memory 1))
  (import "tables" "THRESHOLDS" (global $THRESHOLDS i32))
  (import "parameters" "set_index" (func $set_index (result i32)))
  (import "parameters" "row_size" (func $row_size (result i32)))
  (import "matrix" "row" (func $row (param i32 i32) (result i32)))
  (import "sponge" "squeeze" (func $squeeze (param i32 i32)))

  ;; No 15-bit number exceeds this threshold, which ends each table.
  (global $LAST i32 (i32.const 0x7fff))

  ;; Sample, on eight words: the size is how many thresholds the top 15 bits exceed; bit 0 is the sign.
  (func $sample (param $r v128) (param $table i32) (result v128)
    (local $t v128) (local $e v128) (local $sign v128)
    (local.set $t (i16x8.shr_u (local.get $r) (i32.const 1)))
    (loop $thresholds
      (local.set $e (i16x8.sub (local.get $e) (i16x8.gt_s (local.get $t) (v128.load16_splat (local.get $table)))))
      (br_if $thresholds
        (i32.ne (i32.load16_u (local.tee $table (i32.add (local.get $table) (i32.const 2)))) (global.get $LAST))))
    (local.set $sign (i16x8.shr_s (i16x8.shl (local.get $r) (i32.const 15)) (i32.const 15)))
    (i16x8.sub (v128.xor (local.get $e) (local.get $sign)) (local.get $sign)))

  ;; Fills $length bytes, a positive multiple of 16, with samples.
  (func $draw (export "draw") (param $to i32) (param $length i32)
    (local $table i32) (local $end i32)
    (local.set $table (i32.add (global.get $THRESHOLDS) (i32.shl (call $set_index) (i32.const 5))))
    (local.set $end (i32.add (local.get $to) (local.get $length)))
    (call $squeeze (local.get $to) (local.get $length))
    (loop $vectors
      (v128.store (local.get $to) (call $sample (v128.load (local.get $to)) (local.get $table)))
      (br_if $vectors (i32.ne (local.tee $to (i32.add (local.get $to) (i32.const 16))) (local.get $end)))))

  ;; An 8 x n matrix of samples, with a vector of zeros after each row.
  (func $draw_rows (export "draw_rows") (param $matrix i32)
    (local $k i32) (local $row i32)
    (loop $rows
      (call $draw (local.tee $row (call $row (local.get $matrix) (local.get $k))) (call $row_size))
      (v128.store (i32.add (local.get $row) (call $row_size)) (v128.const i64x2 0 0))
      (br_if $rows (i32.ne (local.tee $k (i32.add (local.get $k) (i32.const 1))) (i32.const 8)))))
)
