;; The table of a point Q's multiples, which comb.wat reads. It is public.
;;
;; It has 16 rows of 8 entries. Entry j of row i, counting j from 1, is the pair of points (j 2^(16i) Q, j 2^(16i + 8) Q),
;; as the first three parts of an addend (edwards.wat) whose 2 Z is 1. Then come 32 bytes that are zero unless Q lies
;; on the twist, which has no Edwards form: the rows then mean nothing.
(module
  (import "map" "EDWARDS_X" (global $X i32))
  (import "map" "EDWARDS_Y" (global $Y i32))
  (import "map" "EDWARDS_Z" (global $Z i32))
  (import "map" "EDWARDS_T" (global $T i32))
  (import "map" "ADDEND_SUM" (global $ADDEND i32))
  (import "map" "TABLE_FACTOR" (global $FACTOR i32))
  (import "product" "mul" (func $mul (param i32 i32 i32)))
  (import "linear" "PAIR_SIZE" (global $PAIR_SIZE i32))
  (import "linear" "set" (func $set (param i32 i32)))
  (import "linear" "copy" (func $copy_pairs (param i32 i32 i32)))
  (import "linear" "scale" (func $scale (param i32 i32 i32)))
  (import "power" "invert" (func $invert (param i32)))
  (import "edwards" "from_u" (func $edwards_from_u (param i32 i32)))
  (import "edwards" "pair_of" (func $edwards_of (param i32 i32)))
  (import "edwards" "hold" (func $edwards_hold))
  (import "edwards" "add" (func $edwards_add))
  (import "edwards" "double_times" (func $double_times (param i32)))

  (global $ENTRY_SIZE (export "ENTRY_SIZE") i32 (i32.const 240)) ;; = 3 * 80
  (global $ROW_SIZE (export "ROW_SIZE") i32 (i32.const 1920)) ;; = 8 * 240
  (global $ROWS_SIZE (export "ROWS_SIZE") i32 (i32.const 30720)) ;; = 16 * 1920

  (func $part_of (param $entry i32) (param $n i32) (result i32)
    (i32.add (local.get $entry) (i32.mul (local.get $n) (global.get $PAIR_SIZE))))

  ;; Writes the table of a point with the u-coordinate at address $u. One inversion serves every entry (Montgomery's trick).
  (func $fill_table (export "fill") (param $table i32) (param $u i32)
    (local $at i32) (local $row_end i32) (local $entry i32)
    (call $edwards_from_u (i32.add (local.get $table) (global.get $ROWS_SIZE)) (local.get $u))
    (call $copy_pairs (global.get $ADDEND) (global.get $X) (i32.const 4))
    (call $double_times (i32.const 8))
    (call $edwards_of (global.get $ADDEND) (global.get $X))  ;; (Q, 2^8 Q)

    ;; Upwards, FACTOR is the product of every Z so far. An entry gets (FACTOR X, FACTOR Y, Z).
    (call $set (global.get $FACTOR) (i32.const 1))
    (loop $rows
      (local.set $row_end (i32.add (local.get $at) (global.get $ROW_SIZE)))
      (call $edwards_hold)
      (loop $entries
        (local.set $entry (i32.add (local.get $table) (local.get $at)))
        (call $mul (call $part_of (local.get $entry) (i32.const 0)) (global.get $FACTOR) (global.get $X))
        (call $mul (call $part_of (local.get $entry) (i32.const 1)) (global.get $FACTOR) (global.get $Y))
        (call $copy_pairs (call $part_of (local.get $entry) (i32.const 2)) (global.get $Z) (i32.const 1))
        (call $mul (global.get $FACTOR) (global.get $FACTOR) (global.get $Z))
        (if (i32.ne (local.tee $at (i32.add (local.get $at) (global.get $ENTRY_SIZE))) (local.get $row_end))
          (then (call $edwards_add) (br $entries))))
      (if (i32.ne (local.get $at) (global.get $ROWS_SIZE))
        (then (call $double_times (i32.const 13)) (br $rows))))  ;; from 8 times this row's points to 2^16 times

    ;; Downwards, FACTOR is 1 over twice the product of every Z up to and including this entry's.
    (call $scale (global.get $FACTOR) (i32.const 2) (global.get $FACTOR))
    (call $invert (global.get $FACTOR))
    (loop $entries
      (local.set $at (i32.sub (local.get $at) (global.get $ENTRY_SIZE)))
      (local.set $entry (i32.add (local.get $table) (local.get $at)))
      (call $mul (global.get $X) (global.get $FACTOR) (call $part_of (local.get $entry) (i32.const 0)))
      (call $mul (global.get $Y) (global.get $FACTOR) (call $part_of (local.get $entry) (i32.const 1)))
      (call $mul (global.get $FACTOR) (global.get $FACTOR) (call $part_of (local.get $entry) (i32.const 2)))
      (call $mul (global.get $T) (global.get $X) (global.get $Y))
      (call $scale (global.get $T) (i32.const 2) (global.get $T))  ;; X Y / Z, as Z is now 1/2
      (call $edwards_hold)
      (call $copy_pairs (local.get $entry) (global.get $ADDEND) (i32.const 3))
      (br_if $entries (local.get $at))))
)
