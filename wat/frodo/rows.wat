;; Gen with SHAKE128, three rows at a time: row i of A is SHAKE128(i | seedA), with i in two bytes.
;; It uses STATE, so no hash may be under way. No branch or address depends on seedA.
(module
  (import "map" "memory" (memory 1))
  (import "map" "STATE" (global $STATE i32))
  (import "map" "PAIR" (global $PAIR i32))
  (import "map" "ROWS" (global $ROWS i32))
  (import "map" "row_stride" (global $row_stride i32))
  (import "parameters" "row_size" (func $row_size (result i32)))
  (import "modes" "SHAKE128_RATE" (global $RATE i32))
  (import "permute3" "permute" (func $permute3))

  ;; Sets word $index of the three states to $word, $word + $step and $word + 2 $step.
  (func $set_word (param $index i32) (param $word i64) (param $step i64)
    (local $pair i32)
    (local.set $pair (i32.add (global.get $PAIR) (i32.shl (local.get $index) (i32.const 4))))
    (i64.store offset=0 (local.get $pair) (local.get $word))
    (i64.store offset=8 (local.get $pair) (local.tee $word (i64.add (local.get $word) (local.get $step))))
    (i64.store (i32.add (global.get $STATE) (i32.shl (local.get $index) (i32.const 3)))
      (i64.add (local.get $word) (local.get $step))))

  ;; The one padded block of each of rows i, i + 1 and i + 2.
  (func $absorb_rows (param $seed i32) (param $i i32)
    (memory.fill (global.get $STATE) (i32.const 0) (i32.const 200))
    (memory.fill (global.get $PAIR) (i32.const 0) (i32.const 400))
    (call $set_word (i32.const 0)
      (i64.add (i64.shl (i64.load align=1 (local.get $seed)) (i64.const 16)) (i64.extend_i32_u (local.get $i)))
      (i64.const 1))
    (call $set_word (i32.const 1) (i64.load offset=6 align=1 (local.get $seed)) (i64.const 0))
    ;; SHAKE's domain byte follows the seed, and the padding's last bit ends the block.
    (call $set_word (i32.const 2)
      (i64.or (i64.shr_u (i64.load offset=8 align=1 (local.get $seed)) (i64.const 48)) (i64.const 0x1f0000))
      (i64.const 0))
    (call $set_word (i32.const 20) (i64.const 0x8000000000000000) (i64.const 0)))

  ;; Copies the two words at byte $at of each state to byte $at of a block of its row.
  ;;   [a0 b0] [a1 b1] -> [a0 a1] [b0 b1]
  (func $take_words (param $block i32) (param $at i32)
    (local $first v128) (local $second v128) (local $to i32)
    (local.set $first (v128.load offset=0 (i32.add (global.get $PAIR) (i32.shl (local.get $at) (i32.const 1)))))
    (local.set $second (v128.load offset=16 (i32.add (global.get $PAIR) (i32.shl (local.get $at) (i32.const 1)))))
    (v128.store offset=0 align=8 (local.tee $to (i32.add (local.get $block) (local.get $at)))
      (i8x16.shuffle 0 1 2 3 4 5 6 7 16 17 18 19 20 21 22 23 (local.get $first) (local.get $second)))
    (v128.store align=8 (local.tee $to (i32.add (local.get $to) (global.get $row_stride)))
      (i8x16.shuffle 8 9 10 11 12 13 14 15 24 25 26 27 28 29 30 31 (local.get $first) (local.get $second)))
    (v128.store align=8 (i32.add (local.get $to) (global.get $row_stride))
      (v128.load (i32.add (global.get $STATE) (local.get $at)))))

  ;; Writes rows i, i + 1 and i + 2 to ROWS. A block has 21 words and 22 are copied: the next block
  ;; overwrites the extra one, and the last falls beyond the row's n entries.
  (func $three_rows (export "three_rows") (param $seed i32) (param $i i32)
    (local $block i32) (local $end i32) (local $at i32)
    (call $absorb_rows (local.get $seed) (local.get $i))
    (local.set $end (i32.add (local.tee $block (global.get $ROWS)) (call $row_size)))
    (loop $blocks
      (call $permute3)
      (local.set $at (i32.const 0))
      (loop $words
        (call $take_words (local.get $block) (local.get $at))
        (br_if $words (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (global.get $RATE))))
      (br_if $blocks (i32.lt_u (local.tee $block (i32.add (local.get $block) (global.get $RATE))) (local.get $end)))))
)
