;; P-256 or P-384, as linked, for key agreement (SP 800-56A, section 5.7.1.2). Buffers but tables may have any
;; alignment. Scalars are valid, and the caller wipes. Whether a point is valid is public: a bad one ends the call at once.
;;
;; Both multiplications add up the terms d(i) 32^i P of an odd k (see scalar.wat), with d(0) last. An
;; addition would fail if the terms so far, plus or minus the next, made a multiple of n. The prover checks that none does.
;; - Before the last, such a sum is a multiple of 32. It is not zero, as its lowest digit is odd, and it is
;;   below 32n in magnitude. So it is no multiple of the odd n.
;; - With the last, the sum is k, which is no multiple of n, or k - 2 d(0). That is odd, so it would have to be j n with
;;   j = LIFT or LIFT + 2. As k = d(0) + 32 modulo 64, that needs d(0) = 32 - j n modulo 64.
;;   P-256 has n = 17 modulo 64, so k would be 3n - 38 or 5n + 22. P-384 has n = 51, so k would be n - 38 or 3n + 14.
;;   LIFT is chosen so that both lie outside k's range.
(module
  (import "map" "memory" (memory 1))
  (import "map" "NIST_X1" (global $X1 i32))
  (import "map" "NIST_Y1" (global $Y1 i32))
  (import "map" "NIST_Z1" (global $Z1 i32))
  (import "map" "NIST_X3" (global $X3 i32))
  (import "map" "NIST_MULTIPLES" (global $MULTIPLES i32))
  (import "map" "CURVE_TABLE" (global $CURVE_TABLE i32))
  (import "map" "CURVE_TABLE_READY" (global $READY i32))
  (import "curve-tables" "NIST_G" (global $G i32))
  (import "curve-tables" "NIST_PRIME" (global $PRIME i32))
  (import "curve-tables" "NIST_ONE" (global $ONE i32))
  (import "sizes" "NUMBER" (global $NUMBER i32))
  (import "sizes" "ENCODED_POINT" (global $ENCODED_POINT i32))
  (import "sizes" "SEED" (global $SEED i32))
  (import "sizes" "ROWS" (global $ROWS i32))
  (import "sizes" "PASSES" (global $PASSES i32))
  (import "sizes" "TOP_DIGIT" (global $TOP_DIGIT i32))
  (import "sizes" "TABLE" (global $TABLE i32))
  (import "linear" "copy" (func $copy (param i32 i32)))
  (import "encoding" "decode" (func $decode (param i32 i32)))
  (import "encoding" "encode" (func $encode (param i32 i32)))
  (import "encoding" "is_below" (func $is_below (param i32 i32) (result i32)))
  (import "scalar" "bad_scalar" (func $bad_scalar (param i32) (result i32)))
  (import "scalar" "choose_scalar" (func $choose_scalar (param i32 i32) (result i32)))
  (import "scalar" "recode" (func $recode (param i32)))
  (import "scalar" "digit" (func $digit (param i32) (result i32)))
  (import "point" "add" (func $add))
  (import "point" "add_affine" (func $add_affine))
  (import "point" "to_affine" (func $to_affine))
  (import "point" "both_to_affine" (func $both_to_affine))
  (import "point" "is_on_curve" (func $is_on_curve (result i32)))
  (import "multiples" "copy_point" (func $copy_point (param i32 i32)))
  (import "multiples" "load_top" (func $load_top (param i32 i32)))
  (import "multiples" "double_times" (func $double_times (param i32)))
  (import "multiples" "fill_row" (func $fill_row (param i32)))
  (import "multiples" "load_addend" (func $load_addend (param i32 i32)))
  (import "multiples" "row" (func $row (param i32 i32) (result i32)))
  (import "multiples" "build_table" (func $build_table (param i32)))

  (global $UNCOMPRESSED i32 (i32.const 4))

  (export "SCALAR_SIZE" (global $NUMBER))
  (export "SECRET_SIZE" (global $NUMBER))
  (export "POINT_SIZE" (global $ENCODED_POINT))
  (export "SEED_SIZE" (global $SEED))
  (export "TABLE_SIZE" (global $TABLE))
  (export "bad_scalar" (func $bad_scalar))
  (export "choose_scalar" (func $choose_scalar))

  (func $x_of (param $point i32) (result i32) (i32.add (local.get $point) (i32.const 1)))
  (func $y_of (param $point i32) (result i32) (i32.add (call $x_of (local.get $point)) (global.get $NUMBER)))

  ;; Decodes a point into the accumulator (SEC 1, section 2.3.4). Returns 1 if it is not valid, else 0.
  (func $decode_point (export "bad_point") (param $point i32) (result i32)
    (call $decode (global.get $X1) (call $x_of (local.get $point)))
    (call $decode (global.get $Y1) (call $y_of (local.get $point)))
    (call $copy (global.get $Z1) (global.get $ONE))
    (i32.eq (i32.load8_u (local.get $point)) (global.get $UNCOMPRESSED))
    (i32.and (call $is_below (call $x_of (local.get $point)) (global.get $PRIME)))
    (i32.and (call $is_below (call $y_of (local.get $point)) (global.get $PRIME)))
    (i32.and (call $is_on_curve))
    (i32.xor (i32.const 1)))

  ;; Encodes the affine point (X1, Y1), and overwrites it.
  (func $encode_point (param $point i32)
    (i32.store8 (local.get $point) (global.get $UNCOMPRESSED))
    (call $encode (call $x_of (local.get $point)) (global.get $X1))
    (call $encode (call $y_of (local.get $point)) (global.get $Y1)))

  ;; The accumulator becomes k times a table's point. Digit PASSES j + r is looked up in row j, and 5r doublings
  ;; follow it. With four passes, the digits go 51, 47, ..., 3, then 50, 46, ..., 2, and so on down to 0.
  (func $multiply_by_comb (param $table i32)
    (local $i i32) (local $j i32)
    (local.set $i (global.get $TOP_DIGIT))
    (local.set $j (i32.sub (global.get $ROWS) (i32.const 1)))
    (call $load_top (call $row (local.get $table) (local.get $j)) (call $digit (local.get $i)))
    (loop $digits
      (if (i32.eqz (local.get $j))
        (then
          (call $double_times (i32.const 5))
          (local.set $i (i32.add (local.get $i) (global.get $TOP_DIGIT)))
          (local.set $j (global.get $ROWS))))
      (local.set $i (i32.sub (local.get $i) (global.get $PASSES)))
      (local.set $j (i32.sub (local.get $j) (i32.const 1)))
      (call $load_addend (call $row (local.get $table) (local.get $j)) (call $digit (local.get $i)))
      (call $add_affine)
      (br_if $digits (local.get $i))))

  ;; The accumulator becomes k times itself.
  (func $multiply_by_windows
    (local $i i32)
    (call $fill_row (global.get $MULTIPLES))
    (local.set $i (global.get $TOP_DIGIT))
    (call $load_top (global.get $MULTIPLES) (call $digit (local.get $i)))
    (loop $digits
      (local.set $i (i32.sub (local.get $i) (i32.const 1)))
      (call $load_addend (global.get $MULTIPLES) (call $digit (local.get $i)))
      (call $double_times (i32.const 5))
      (call $add)
      (br_if $digits (local.get $i))))

  ;; Writes a public point's table (see multiples.wat). Returns 1 if the point is not valid, else 0.
  (func $tabulate (export "tabulate") (param $table i32) (param $point i32) (result i32)
    (if (call $decode_point (local.get $point)) (then (return (i32.const 1))))
    (call $build_table (local.get $table))
    (i32.const 0))

  ;; The accumulator becomes k G. CURVE_TABLE is G's table, once it has been needed.
  (func $multiply_base
    (if (i32.eqz (i32.load8_u (global.get $READY)))
      (then
        (drop (call $tabulate (global.get $CURVE_TABLE) (global.get $G)))
        (i32.store8 (global.get $READY) (i32.const 1))))
    (call $multiply_by_comb (global.get $CURVE_TABLE)))

  ;; Writes scalar G.
  (func $base_multiply (export "base_multiply") (param $point i32) (param $scalar i32)
    (call $recode (local.get $scalar))
    (call $multiply_base)
    (call $to_affine)
    (call $encode_point (local.get $point)))

  ;; Writes the x coordinate of scalar * point. Returns 1 if the point is not valid, else 0.
  (func $point_multiply (export "multiply") (param $secret i32) (param $scalar i32) (param $point i32) (result i32)
    (if (call $decode_point (local.get $point)) (then (return (i32.const 1))))
    (call $recode (local.get $scalar))
    (call $multiply_by_windows)
    (call $to_affine)
    (call $encode (local.get $secret) (global.get $X1))
    (i32.const 0))

  ;; Both of those: $own gets scalar G. $table is 0, or what $tabulate wrote for the point, which it found valid.
  (func $exchange (export "exchange") (param $own i32) (param $secret i32) (param $scalar i32) (param $point i32) (param $table i32)
    (result i32)
    (call $recode (local.get $scalar))
    (if (local.get $table)
      (then (call $multiply_by_comb (local.get $table)))
      (else
        (if (call $decode_point (local.get $point)) (then (return (i32.const 1))))
        (call $multiply_by_windows)))
    (call $copy_point (global.get $X3) (global.get $X1))
    (call $multiply_base)
    (call $both_to_affine)
    (call $encode_point (local.get $own))
    (call $encode (local.get $secret) (global.get $X3))
    (i32.const 0))
)
