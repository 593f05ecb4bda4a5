;; Rows of multiples. The row of a point P is P, 3P, ..., 31P: one for each size of digit.
;;
;; The table of a public point P is ROWS rows in affine form: row j is that of 32^(PASSES j) P. It starts at a
;; multiple of 16.
(module
  (import "map" "memory" (memory 1))
  (import "map" "NIST_X1" (global $X1 i32))
  (import "map" "NIST_Z1" (global $Z1 i32))
  (import "map" "NIST_X2" (global $X2 i32))
  (import "map" "NIST_Y2" (global $Y2 i32))
  (import "map" "NIST_C" (global $C i32))
  (import "map" "NIST_E" (global $E i32))
  (import "map" "NIST_MULTIPLES" (global $PRODUCTS i32))
  (import "curve-tables" "NIST_ONE" (global $ONE i32))
  (import "sizes" "ELEMENT" (global $ELEMENT i32))
  (import "sizes" "POINT" (global $POINT i32))
  (import "sizes" "ROWS" (global $ROWS i32))
  (import "sizes" "PASSES" (global $PASSES i32))
  (import "field" "multiply" (func $multiply (param i32 i32 i32)))
  (import "linear" "negate_if" (func $negate_if (param i32 i32)))
  (import "linear" "copy" (func $copy (param i32 i32)))
  (import "point" "double" (func $double))
  (import "point" "add" (func $add))
  (import "point" "rescale" (func $rescale (param i32 i32 i32)))
  (import "inverse" "invert_z" (func $invert_z))

  (global $WINDOW i32 (i32.const 112)) ;; = 7 * 16

  (func $row_size (result i32) (i32.mul (global.get $POINT) (i32.const 16)))

  (func $copy_point (export "copy_point") (param $to i32) (param $from i32)
    (memory.copy (local.get $to) (local.get $from) (global.get $POINT)))

  ;; Doubles the accumulator $count times.
  (func $double_times (export "double_times") (param $count i32)
    (loop $doublings
      (call $double)
      (br_if $doublings (local.tee $count (i32.sub (local.get $count) (i32.const 1))))))

  ;; Writes the accumulator's row. Overwrites the accumulator and the addend.
  (func $fill_row (export "fill_row") (param $row i32)
    (local $at i32)
    (call $copy_point (local.get $row) (global.get $X1))
    (call $double)
    (call $copy_point (global.get $X2) (global.get $X1))
    (call $copy_point (global.get $X1) (local.get $row))
    (local.set $at (global.get $POINT))
    (loop $points
      (call $add)
      (call $copy_point (i32.add (local.get $row) (local.get $at)) (global.get $X1))
      (br_if $points (i32.ne (local.tee $at (i32.add (local.get $at) (global.get $POINT))) (call $row_size)))))

  (func $gather (param $sum v128) (param $mask v128) (param $part v128) (result v128)
    (v128.or (local.get $sum) (v128.and (local.get $mask) (local.get $part))))

  ;; Copies WINDOW bytes of the point at a secret index. It reads those of all 16, and masks the others out.
  (func $read_window (param $out i32) (param $row i32) (param $index i32)
    (local $i i32) (local $mask v128)
    (local $v0 v128) (local $v1 v128) (local $v2 v128) (local $v3 v128) (local $v4 v128) (local $v5 v128) (local $v6 v128)
    (loop $points
      (local.set $mask (i32x4.eq (i32x4.splat (local.get $index)) (i32x4.splat (local.get $i))))
      (local.set $v0 (call $gather (local.get $v0) (local.get $mask) (v128.load offset=0 (local.get $row))))
      (local.set $v1 (call $gather (local.get $v1) (local.get $mask) (v128.load offset=16 (local.get $row))))
      (local.set $v2 (call $gather (local.get $v2) (local.get $mask) (v128.load offset=32 (local.get $row))))
      (local.set $v3 (call $gather (local.get $v3) (local.get $mask) (v128.load offset=48 (local.get $row))))
      (local.set $v4 (call $gather (local.get $v4) (local.get $mask) (v128.load offset=64 (local.get $row))))
      (local.set $v5 (call $gather (local.get $v5) (local.get $mask) (v128.load offset=80 (local.get $row))))
      (local.set $v6 (call $gather (local.get $v6) (local.get $mask) (v128.load offset=96 (local.get $row))))
      (local.set $row (i32.add (local.get $row) (global.get $POINT)))
      (br_if $points (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 16))))
    (v128.store offset=0 (local.get $out) (local.get $v0))
    (v128.store offset=16 (local.get $out) (local.get $v1))
    (v128.store offset=32 (local.get $out) (local.get $v2))
    (v128.store offset=48 (local.get $out) (local.get $v3))
    (v128.store offset=64 (local.get $out) (local.get $v4))
    (v128.store offset=80 (local.get $out) (local.get $v5))
    (v128.store offset=96 (local.get $out) (local.get $v6)))

  ;; Copies the point at a secret index, 0 to 15. A point is one window, or two that start 64 bytes apart.
  (func $read_row (export "read_row") (param $out i32) (param $row i32) (param $index i32)
    (local $at i32)
    (local.set $at (i32.sub (global.get $POINT) (global.get $WINDOW)))
    (loop $windows
      (call $read_window (i32.add (local.get $out) (local.get $at)) (i32.add (local.get $row) (local.get $at)) (local.get $index))
      (br_if $windows (i32.ge_s (local.tee $at (i32.sub (local.get $at) (i32.const 64))) (i32.const 0)))))

  ;; The accumulator becomes 2w - 31 times the row's point, for a secret w from 16 to 31.
  (func $load_top (export "load_top") (param $row i32) (param $w i32)
    (call $read_row (global.get $X1) (local.get $row) (i32.sub (local.get $w) (i32.const 16))))

  ;; The addend becomes likewise, for a w from 0 to 31.
  (func $load_addend (export "load_addend") (param $row i32) (param $w i32)
    (local $negative i32)
    (local.set $negative (i32.xor (i32.shr_u (local.get $w) (i32.const 4)) (i32.const 1)))
    (call $read_row (global.get $X2) (local.get $row)
      (i32.and (i32.xor (local.get $w) (i32.sub (i32.const 0) (local.get $negative))) (i32.const 15)))
    (call $negate_if (global.get $Y2) (local.get $negative)))

  (func $row (export "row") (param $table i32) (param $j i32) (result i32)
    (i32.add (local.get $table) (i32.mul (local.get $j) (call $row_size))))

  ;; Coordinate 0, 1 or 2 of the point at that address.
  (func $coordinate (param $point i32) (param $which i32) (result i32)
    (i32.add (local.get $point) (i32.mul (local.get $which) (global.get $ELEMENT))))

  ;; Makes every point of a table affine with one inversion (Montgomery's trick). PRODUCTS holds, for each point,
  ;; the product of Z over those before it.
  (func $normalise_table (param $table i32)
    (local $point i32) (local $product i32)
    (local.set $point (local.get $table))
    (local.set $product (global.get $PRODUCTS))
    (call $copy (global.get $Z1) (global.get $ONE))
    (loop $up
      (call $copy (local.get $product) (global.get $Z1))
      (call $multiply (global.get $Z1) (global.get $Z1) (call $coordinate (local.get $point) (i32.const 2)))
      (local.set $product (i32.add (local.get $product) (global.get $ELEMENT)))
      (local.set $point (i32.add (local.get $point) (global.get $POINT)))
      (br_if $up (i32.ne (local.get $point) (call $row (local.get $table) (global.get $ROWS)))))
    (call $invert_z)
    (loop $down
      (local.set $product (i32.sub (local.get $product) (global.get $ELEMENT)))
      (local.set $point (i32.sub (local.get $point) (global.get $POINT)))
      (call $multiply (global.get $C) (global.get $E) (local.get $product))
      (call $multiply (global.get $E) (global.get $E) (call $coordinate (local.get $point) (i32.const 2)))
      (call $rescale (local.get $point) (call $coordinate (local.get $point) (i32.const 1)) (global.get $C))
      (call $copy (call $coordinate (local.get $point) (i32.const 2)) (global.get $ONE))
      (br_if $down (i32.ne (local.get $point) (local.get $table)))))

  ;; Writes the accumulator's table. Overwrites the accumulator and the addend.
  (func $build_table (export "build_table") (param $table i32)
    (local $j i32)
    ;; The padding after Z is copied with each point, so it must be public too.
    (memory.fill (i32.add (global.get $Z1) (global.get $ELEMENT)) (i32.const 0)
      (i32.sub (global.get $POINT) (i32.mul (global.get $ELEMENT) (i32.const 3))))
    (loop $rows
      (call $fill_row (call $row (local.get $table) (local.get $j)))
      (call $copy_point (global.get $X1) (call $row (local.get $table) (local.get $j)))
      (if (i32.ne (local.tee $j (i32.add (local.get $j) (i32.const 1))) (global.get $ROWS))
        (then
          (call $double_times (i32.mul (global.get $PASSES) (i32.const 5)))
          (br $rows))))
    (call $normalise_table (local.get $table)))
)
