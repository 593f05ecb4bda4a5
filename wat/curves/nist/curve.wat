;; P-256 or P-384, as linked, for key agreement (SP 800-56A, section 5.7.1.2). Buffers but tables may have any
;; alignment. Flags are secret, and the caller wipes. Bad input takes the same steps as good, and gives meaningless points.
;;
;; Both multiplications add up the terms d(i) 32^i P of an odd k (see scalar.wat), with d(0) last. An
;; addition would fail if the terms so far, plus or minus the next, made a multiple of n.
;; - Before the last, such a sum is a multiple of 32. It is not zero, as its lowest digit is odd, and it is
;;   below 32^(TOP_DIGIT + 1) < 32n in magnitude. So it is no multiple of the odd n.
;; - With the last, the sum is k, which is no multiple of n, or k - 2 d(0). That is odd and between -n and 3n,
;;   so it would have to be n. As k = d(0) + 32 modulo 64, that needs d(0) = 32 - n modulo 64.
;;   P-256 has n = 17 modulo 64, so d(0) = 15 and k = n + 30; but its k is below n.
;;   P-384 has n = 51 modulo 64, so d(0) = -19 and k = n - 38; but its k is above n, which is why LIFT is 1.
;; So no valid scalar is an exception, for any valid point: they all have order n.
(module
  (import "map" "memory" (memory 1))
  (import "map" "NIST_X1" (global $X1 i32))
  (import "map" "NIST_Y1" (global $Y1 i32))
  (import "map" "NIST_Z1" (global $Z1 i32))
  (import "map" "NIST_X3" (global $X3 i32))
  (import "map" "NIST_Y3" (global $Y3 i32))
  (import "map" "NIST_MULTIPLES" (global $MULTIPLES i32))
  (import "map" "CURVE_TABLE" (global $CURVE_TABLE i32))
  (import "tables" "NIST_PRIME" (global $PRIME i32))
  (import "tables" "NIST_ONE" (global $ONE i32))
  (import "sizes" "NUMBER" (global $NUMBER i32))
  (import "sizes" "ENCODED_POINT" (global $ENCODED_POINT i32))
  (import "sizes" "SEED" (global $SEED i32))
  (import "sizes" "ROWS" (global $ROWS i32))
  (import "sizes" "PASSES" (global $PASSES i32))
  (import "sizes" "TOP_DIGIT" (global $TOP_DIGIT i32))
  (import "sizes" "TABLE" (global $TABLE i32))
  (import "linear" "copy" (func $copy (param i32 i32)))
  (import "linear" "negate_if" (func $negate_if (param i32 i32)))
  (import "encoding" "decode" (func $decode (param i32 i32)))
  (import "encoding" "encode" (func $encode (param i32 i32)))
  (import "encoding" "is_below" (func $is_below (param i32 i32) (result i32)))
  (import "scalar" "bad_scalar" (func $bad_scalar (param i32) (result i32)))
  (import "scalar" "choose_scalar" (func $choose_scalar (param i32 i32) (result i32)))
  (import "scalar" "recode" (func $recode (param i32) (result i32)))
  (import "point" "add" (func $add))
  (import "point" "add_affine" (func $add_affine))
  (import "point" "to_affine" (func $to_affine))
  (import "point" "both_to_affine" (func $both_to_affine))
  (import "point" "is_on_curve" (func $is_on_curve (result i32)))
  (import "multiples" "copy_point" (func $copy_point (param i32 i32)))
  (import "multiples" "load_top" (func $load_top (param i32)))
  (import "multiples" "double_times" (func $double_times (param i32)))
  (import "multiples" "fill_row" (func $fill_row (param i32)))
  (import "multiples" "load_addend" (func $load_addend (param i32 i32)))
  (import "multiples" "row" (func $row (param i32 i32) (result i32)))
  (import "multiples" "build_table" (func $build_table (param i32)))
  (import "multiples" "need_base_table" (func $need_base_table))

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

  ;; Encodes the affine point (x, y), or its negative if the secret flag is 1. Overwrites both elements.
  (func $encode_point (param $point i32) (param $x i32) (param $y i32) (param $negated i32)
    (call $negate_if (local.get $y) (local.get $negated))
    (i32.store8 (local.get $point) (global.get $UNCOMPRESSED))
    (call $encode (call $x_of (local.get $point)) (local.get $x))
    (call $encode (call $y_of (local.get $point)) (local.get $y)))

  ;; The accumulator becomes k times a table's point. Digit PASSES j + r is looked up in row j, and 5r doublings
  ;; follow it. With four passes, the digits go 51, 47, ..., 3, then 50, 46, ..., 2, and so on down to 0.
  (func $multiply_by_comb (param $table i32)
    (local $i i32) (local $j i32)
    (local.set $i (global.get $TOP_DIGIT))
    (local.set $j (i32.sub (global.get $ROWS) (i32.const 1)))
    (call $load_top (call $row (local.get $table) (local.get $j)))
    (loop $digits
      (if (i32.eqz (local.get $j))
        (then
          (call $double_times (i32.const 5))
          (local.set $i (i32.add (local.get $i) (global.get $TOP_DIGIT)))
          (local.set $j (global.get $ROWS))))
      (local.set $i (i32.sub (local.get $i) (global.get $PASSES)))
      (local.set $j (i32.sub (local.get $j) (i32.const 1)))
      (call $load_addend (call $row (local.get $table) (local.get $j)) (local.get $i))
      (call $add_affine)
      (br_if $digits (local.get $i))))

  ;; The accumulator becomes k times itself.
  (func $multiply_by_windows
    (local $i i32)
    (call $fill_row (global.get $MULTIPLES))
    (call $load_top (global.get $MULTIPLES))
    (local.set $i (global.get $TOP_DIGIT))
    (loop $digits
      (local.set $i (i32.sub (local.get $i) (i32.const 1)))
      (call $load_addend (global.get $MULTIPLES) (local.get $i))
      (call $double_times (i32.const 5))
      (call $add)
      (br_if $digits (local.get $i))))

  ;; The accumulator becomes k G. Returns 1 if that is the negative of scalar G.
  (func $start_with_base (param $scalar i32) (result i32)
    (call $need_base_table)
    (call $recode (local.get $scalar))
    (call $multiply_by_comb (global.get $CURVE_TABLE)))

  ;; Writes scalar G.
  (func $base_multiply (export "base_multiply") (param $point i32) (param $scalar i32)
    (local $negated i32)
    (local.set $negated (call $start_with_base (local.get $scalar)))
    (call $to_affine)
    (call $encode_point (local.get $point) (global.get $X1) (global.get $Y1) (local.get $negated)))

  ;; Writes the x coordinate of scalar * point. Returns 1 if the point is not valid, else 0.
  (func $point_multiply (export "multiply") (param $secret i32) (param $scalar i32) (param $point i32) (result i32)
    (local $bad i32)
    (local.set $bad (call $decode_point (local.get $point)))
    (drop (call $recode (local.get $scalar))) ;; A point and its negative have the same x.
    (call $multiply_by_windows)
    (call $to_affine)
    (call $encode (local.get $secret) (global.get $X1))
    (local.get $bad))

  ;; Both of those: $own gets scalar G. $table is 0, or what $tabulate wrote for the point, which it found valid.
  (func $exchange (export "exchange") (param $own i32) (param $secret i32) (param $scalar i32) (param $point i32) (param $table i32)
    (result i32)
    (local $negated i32) (local $bad i32)
    (local.set $negated (call $start_with_base (local.get $scalar)))
    (call $copy_point (global.get $X3) (global.get $X1))
    (if (local.get $table)
      (then (call $multiply_by_comb (local.get $table)))
      (else
        (local.set $bad (call $decode_point (local.get $point)))
        (call $multiply_by_windows)))
    (call $both_to_affine)
    (call $encode_point (local.get $own) (global.get $X3) (global.get $Y3) (local.get $negated))
    (call $encode (local.get $secret) (global.get $X1))
    (local.get $bad))

  ;; Writes a public point's table (see multiples.wat). Returns 1 if the point is not valid, else 0.
  (func $tabulate (export "tabulate") (param $table i32) (param $point i32) (result i32)
    (call $decode_point (local.get $point))
    (call $build_table (local.get $table)))
)
