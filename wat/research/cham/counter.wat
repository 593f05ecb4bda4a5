;; The counter: a whole block, read as one big-endian number that wraps to 0. Each lane has its own, one
;; more than the lane before. Carries are arithmetic, so a counter may be secret.
(module
  (import "map" "memory" (memory 1))
  (import "map" "COUNTERS" (global $COUNTERS i32))
  (import "word" "SIZE" (global $WORD_SIZE i32))
  (import "word" "LANES" (global $LANES i32))
  (import "word" "load" (func $load (param i32) (result i32)))
  (import "word" "store" (func $store (param i32 i32)))
  (import "word" "lane_numbers" (func $lane_numbers (result v128)))
  (import "word" "splat" (func $splat (param i32) (result v128)))
  (import "word" "add" (func $add (param v128 v128) (result v128)))
  (import "word" "below" (func $below (param v128 v128) (result v128)))
  (import "word" "swap_bytes" (func $swap_bytes (param v128) (result v128)))

  (func $digit (param $j i32) (result i32)
    (i32.add (global.get $COUNTERS) (i32.shl (local.get $j) (i32.const 4))))

  ;; Adds to digit j of each lane, and returns the carries.
  (func $add_to_digit (param $j i32) (param $amount v128) (result v128)
    (local $sum v128)
    (local.set $sum (call $add (v128.load (call $digit (local.get $j))) (local.get $amount)))
    (v128.store (call $digit (local.get $j)) (local.get $sum))
    (call $below (local.get $sum) (local.get $amount)))

  (func $increase (param $amount v128)
    (drop (call $add_to_digit (i32.const 0) (call $add_to_digit (i32.const 1)
      (call $add_to_digit (i32.const 2) (call $add_to_digit (i32.const 3) (local.get $amount)))))))

  ;; Word j of each lane's counter block, as the cipher reads it: little-endian.
  (func $word (export "word") (param $j i32) (result v128)
    (call $swap_bytes (v128.load (call $digit (local.get $j)))))

  ;; Moves every lane on to the next group of blocks.
  (func $advance (export "advance")
    (call $increase (call $splat (global.get $LANES))))

  (func $read (export "read") (param $block i32)
    (local $j i32)
    (loop $words
      (v128.store (call $digit (local.get $j)) (call $swap_bytes (call $splat (call $load (local.get $block)))))
      (local.set $block (i32.add (local.get $block) (global.get $WORD_SIZE)))
      (br_if $words (i32.ne (local.tee $j (i32.add (local.get $j) (i32.const 1))) (i32.const 4))))
    (call $increase (call $lane_numbers)))

  ;; Writes lane 0's counter: the first that is unused.
  (func $write (export "write") (param $block i32)
    (local $j i32)
    (loop $words
      (call $store (local.get $block) (i32x4.extract_lane 0 (call $word (local.get $j))))
      (local.set $block (i32.add (local.get $block) (global.get $WORD_SIZE)))
      (br_if $words (i32.ne (local.tee $j (i32.add (local.get $j) (i32.const 1))) (i32.const 4)))))
)
