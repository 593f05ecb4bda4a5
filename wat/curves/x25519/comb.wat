;; The scalar times a point, from that point's table (table.wat).
;;
;; The scalar is written as 64 digits from -8 to 8, in base 16. Row i serves digits 4i and 4i + 1 in the left lane,
;; and 4i + 2 and 4i + 3 in the right. Each lane sums its odd digits, multiplies by 16, and adds its even ones. Then
;; the lanes are added. The digits are secret, so each one reads the whole of its row.
(module
  (import "map" "memory" (memory 1))
  (import "map" "X25519_SCALAR" (global $SCALAR i32))
  (import "map" "EDWARDS_X" (global $X i32))
  (import "map" "ADDEND_SUM" (global $SUM i32))
  (import "map" "ADDEND_DIFFERENCE" (global $DIFFERENCE i32))
  (import "map" "ADDEND_PRODUCT" (global $PRODUCT i32))
  (import "curve-tables" "EDWARDS_NEUTRAL" (global $NEUTRAL i32))
  (import "linear" "PAIR_SIZE" (global $PAIR_SIZE i32))
  (import "linear" "get" (func $get (param i32 i32) (result v128)))
  (import "linear" "put" (func $put (param i32 i32 v128)))
  (import "linear" "previous" (func $previous (param i32) (result i32)))
  (import "linear" "both" (func $both (param i32) (result v128)))
  (import "linear" "splice" (func $splice (param v128 v128) (result v128)))
  (import "linear" "choose" (func $choose (param v128 v128 v128) (result v128)))
  (import "linear" "right_of" (func $right_of (param i32) (result i32)))
  (import "edwards" "clear" (func $edwards_clear))
  (import "edwards" "pair_of" (func $edwards_of (param i32 i32)))
  (import "edwards" "hold" (func $edwards_hold))
  (import "edwards" "add" (func $edwards_add))
  (import "edwards" "add_scaled" (func $edwards_add_scaled))
  (import "edwards" "double_times" (func $double_times (param i32)))
  (import "edwards" "to_u" (func $edwards_to_u (param i32)))
  (import "table" "ENTRY_SIZE" (global $ENTRY_SIZE i32))
  (import "table" "ROW_SIZE" (global $ROW_SIZE i32))

  ;; Digit n, by Booth's recoding: nibble n as a signed number, plus the bit below it. The scalar has a zero byte
  ;; before it, and its top bit is 0, so the digits sum to it.
  (func $digit (param $n i32) (result i32)
    (local $five_bits i32)
    (local.set $five_bits
      (i32.shr_s
        (i32.shl (i32.load16_u align=1 (i32.add (global.get $SCALAR) (i32.shr_u (local.get $n) (i32.const 1))))
          (i32.sub (i32.const 20) (i32.shl (i32.and (local.get $n) (i32.const 1)) (i32.const 2))))  ;; wraps around, as meant
        (i32.const 27)))
    (i32.add (i32.shr_s (local.get $five_bits) (i32.const 1)) (i32.and (local.get $five_bits) (i32.const 1))))

  ;; In each lane, v if the $mask is 0, and -v if it is all ones.
  (func $negate_if (param $v v128) (param $mask v128) (result v128)
    (call $choose (local.get $v) (i64x2.neg (local.get $v)) (local.get $mask)))

  (func $gather (param $sum v128) (param $mask v128) (param $part v128) (result v128)
    (v128.or (local.get $sum) (v128.and (local.get $mask) (local.get $part))))

  ;; In each lane, h = one pair of entry j, for a secret j from 0 to 8. That pair is at $at for the neutral point,
  ;; which is entry 0, and at $first for entry 1.
  (func $read_part (export "read_part") (param $h i32) (param $at i32) (param $first i32) (param $j v128)
    (local $offset i32) (local $mask v128)
    (local $v0 v128) (local $v1 v128) (local $v2 v128) (local $v3 v128) (local $v4 v128)
    (loop $entries
      (local.set $mask (i64x2.eq (local.get $j) (v128.const i64x2 0 0)))
      (local.set $j (i64x2.add (local.get $j) (v128.const i64x2 -1 -1)))
      (local.set $v0 (call $gather (local.get $v0) (local.get $mask) (v128.load offset=0 (local.get $at))))
      (local.set $v1 (call $gather (local.get $v1) (local.get $mask) (v128.load offset=16 (local.get $at))))
      (local.set $v2 (call $gather (local.get $v2) (local.get $mask) (v128.load offset=32 (local.get $at))))
      (local.set $v3 (call $gather (local.get $v3) (local.get $mask) (v128.load offset=48 (local.get $at))))
      (local.set $v4 (call $gather (local.get $v4) (local.get $mask) (v128.load offset=64 (local.get $at))))
      (local.set $at (i32.add (local.get $first) (local.get $offset)))
      (br_if $entries (i32.le_u (local.tee $offset (i32.add (local.get $offset) (global.get $ENTRY_SIZE))) (global.get $ROW_SIZE))))
    (v128.store offset=0 (local.get $h) (local.get $v0))
    (v128.store offset=16 (local.get $h) (local.get $v1))
    (v128.store offset=32 (local.get $h) (local.get $v2))
    (v128.store offset=48 (local.get $h) (local.get $v3))
    (v128.store offset=64 (local.get $h) (local.get $v4)))

  ;; The addend = ($left, $right) times the points of a row, for two secret digits.
  (func $load_addend (export "load_addend") (param $row i32) (param $left i32) (param $right i32)
    (local $digits v128) (local $negative v128) (local $at i32) (local $sum v128) (local $difference v128)
    (local.set $digits (call $splice (call $both (local.get $left)) (call $both (local.get $right))))
    (local.set $negative (i64x2.shr_s (local.get $digits) (i32.const 63)))
    (loop $parts
      (call $read_part (i32.add (global.get $SUM) (local.get $at)) (i32.add (global.get $NEUTRAL) (local.get $at))
        (i32.add (local.get $row) (local.get $at)) (call $negate_if (local.get $digits) (local.get $negative)))
      (br_if $parts (i32.ne (local.tee $at (i32.add (local.get $at) (global.get $PAIR_SIZE))) (global.get $ENTRY_SIZE))))
    ;; Negation changes the sign of x: the sum and the difference change places, and the product its sign.
    (local.set $at (global.get $PAIR_SIZE))
    (loop $limbs
      (local.set $at (call $previous (local.get $at)))
      (local.set $sum (call $get (global.get $SUM) (local.get $at)))
      (local.set $difference (call $get (global.get $DIFFERENCE) (local.get $at)))
      (call $put (global.get $SUM) (local.get $at) (call $choose (local.get $sum) (local.get $difference) (local.get $negative)))
      (call $put (global.get $DIFFERENCE) (local.get $at) (call $choose (local.get $difference) (local.get $sum) (local.get $negative)))
      (call $put (global.get $PRODUCT) (local.get $at) (call $negate_if (call $get (global.get $PRODUCT) (local.get $at)) (local.get $negative)))
      (br_if $limbs (local.get $at))))

  ;; Adds digits $n, $n + 4, ... in the left lane, and $n + 2, $n + 6, ... in the right, from the first $row on.
  (func $comb_pass (param $row i32) (param $n i32)
    (loop $rows
      (call $load_addend (local.get $row) (call $digit (local.get $n)) (call $digit (i32.add (local.get $n) (i32.const 2))))
      (call $edwards_add_scaled)
      (local.set $row (i32.add (local.get $row) (global.get $ROW_SIZE)))
      (br_if $rows (i32.lt_u (local.tee $n (i32.add (local.get $n) (i32.const 4))) (i32.const 64)))))

  ;; The pair $fraction = the u-coordinate of the multiple, as a numerator and a denominator.
  (func $comb (export "comb") (param $fraction i32) (param $table i32)
    (call $edwards_clear)
    (call $comb_pass (local.get $table) (i32.const 1))
    (call $double_times (i32.const 4))
    (call $comb_pass (local.get $table) (i32.const 0))
    (call $edwards_hold)
    (call $edwards_of (call $right_of (global.get $X)) (global.get $X))
    (call $edwards_add)
    (call $edwards_to_u (local.get $fraction)))
)
