;; The group law of y^2 = x^3 - 3x + b, in Jacobian coordinates: (X, Y, Z) is (X / Z^2, Y / Z^3).
;;
;; Each function works on the accumulator (X1, Y1, Z1), whose coordinates are tight before and after.
;; The addend (X2, Y2, Z2) is tight too, but Y2 may have been negated. All are secret. No point is
;; at infinity: curve.wat says why.
(module
  (import "map" "NIST_X1" (global $X1 i32))
  (import "map" "NIST_Y1" (global $Y1 i32))
  (import "map" "NIST_Z1" (global $Z1 i32))
  (import "map" "NIST_X2" (global $X2 i32))
  (import "map" "NIST_Y2" (global $Y2 i32))
  (import "map" "NIST_Z2" (global $Z2 i32))
  (import "map" "NIST_X3" (global $X3 i32))
  (import "map" "NIST_Y3" (global $Y3 i32))
  (import "map" "NIST_Z3" (global $Z3 i32))
  (import "map" "NIST_A" (global $A i32))
  (import "map" "NIST_B" (global $B i32))
  (import "map" "NIST_C" (global $C i32))
  (import "map" "NIST_D" (global $D i32))
  (import "map" "NIST_E" (global $E i32))
  (import "curve-tables" "NIST_CURVE_B" (global $CURVE_B i32))
  (import "curve-tables" "NIST_ONE" (global $ONE i32))
  (import "field" "multiply" (func $multiply (param i32 i32 i32)))
  (import "field" "square" (func $square (param i32 i32)))
  (import "field" "combine" (func $combine (param i32 i32 i64 i32)))
  (import "field" "mix" (func $mix (param i32 i32 i32 i32 i32)))
  (import "linear" "add" (func $add (param i32 i32 i32)))
  (import "linear" "subtract" (func $subtract (param i32 i32 i32)))
  (import "linear" "copy" (func $copy (param i32 i32)))
  (import "inverse" "invert_z" (func $invert_z))
  (import "encoding" "encode" (func $encode (param i32 i32)))
  (import "encoding" "is_zero" (func $is_zero (param i32) (result i32)))

  ;; Doubles the accumulator. With M = 3 (X - Z^2) (X + Z^2) and S = 4 X Y^2:
  ;;   X' = M^2 - 2S        Y' = M (S - X') - 8 Y^4        Z' = 2 Y Z
  ;; Neighbouring steps are independent where they can be, so that the processor overlaps them.
  (func $point_double (export "double")
    (call $square (global.get $A) (global.get $Z1))
    (call $square (global.get $B) (global.get $Y1))
    (call $add (global.get $Y1) (global.get $Y1) (global.get $Y1))                         ;; size 2
    (call $add (global.get $C) (global.get $X1) (global.get $A))                           ;; size 2
    (call $subtract (global.get $A) (global.get $X1) (global.get $A))
    (call $add (global.get $D) (global.get $B) (global.get $B))                            ;; 2 Y^2, size 2
    (call $multiply (global.get $A) (global.get $C) (global.get $A))
    (call $multiply (global.get $D) (global.get $D) (global.get $X1))                      ;; S / 2
    (call $combine (global.get $A) (global.get $A) (i64.const 2) (global.get $A))          ;; M
    (call $multiply (global.get $Z1) (global.get $Y1) (global.get $Z1))
    (call $square (global.get $C) (global.get $A))
    (call $combine (global.get $X1) (global.get $C) (i64.const -4) (global.get $D))
    (call $square (global.get $B) (global.get $B))                                   ;; Y^4
    (call $mix (global.get $D) (i32.const 2) (global.get $D) (i32.const -1) (global.get $X1)) ;; S - X', size 2
    (call $multiply (global.get $D) (global.get $D) (global.get $A))
    (call $combine (global.get $Y1) (global.get $D) (i64.const -8) (global.get $B)))

  ;; Adds the affine point (X2, Y2), which is neither the accumulator nor its negative.
  ;; With H = X2 Z^2 - X, r = Y2 Z^3 - Y and V = X H^2:
  ;;   X' = r^2 - H^3 - 2V        Y' = r (V - X') - Y H^3        Z' = Z H
  (func $point_add_affine (export "add_affine")
    (call $square (global.get $A) (global.get $Z1))
    (call $multiply (global.get $B) (global.get $Y2) (global.get $Z1))
    (call $multiply (global.get $C) (global.get $X2) (global.get $A))
    (call $multiply (global.get $B) (global.get $B) (global.get $A))
    (call $subtract (global.get $C) (global.get $C) (global.get $X1))                      ;; H
    (call $subtract (global.get $B) (global.get $B) (global.get $Y1))                      ;; r
    (call $square (global.get $A) (global.get $C))
    (call $multiply (global.get $Z1) (global.get $Z1) (global.get $C))
    (call $multiply (global.get $C) (global.get $C) (global.get $A))                       ;; H^3
    (call $square (global.get $D) (global.get $B))
    (call $multiply (global.get $A) (global.get $X1) (global.get $A))                      ;; V
    (call $subtract (global.get $D) (global.get $D) (global.get $C))
    (call $combine (global.get $X1) (global.get $D) (i64.const -2) (global.get $A))
    (call $multiply (global.get $C) (global.get $Y1) (global.get $C))
    (call $subtract (global.get $A) (global.get $A) (global.get $X1))
    (call $multiply (global.get $A) (global.get $A) (global.get $B))
    (call $combine (global.get $Y1) (global.get $A) (i64.const -1) (global.get $C)))

  ;; (X, Y) = (X z^2, Y z^3). $z is not A or B.
  (func $rescale (export "rescale") (param $x i32) (param $y i32) (param $z i32)
    (call $square (global.get $A) (local.get $z))
    (call $multiply (global.get $B) (local.get $y) (local.get $z))
    (call $multiply (local.get $x) (local.get $x) (global.get $A))
    (call $multiply (local.get $y) (global.get $B) (global.get $A)))

  ;; Adds (X2, Y2, Z2), on the same condition. Rescaling by Z2 leads to a curve on which the addend is
  ;; affine; the formulas of addition use no coefficient of the curve, so they hold there too.
  (func $point_add (export "add")
    (call $rescale (global.get $X1) (global.get $Y1) (global.get $Z2))
    (call $point_add_affine)
    (call $multiply (global.get $Z1) (global.get $Z1) (global.get $Z2)))

  ;; Makes (X1, Y1) the affine coordinates.
  (func $to_affine (export "to_affine")
    (call $invert_z)
    (call $rescale (global.get $X1) (global.get $Y1) (global.get $E)))

  ;; Likewise for both the accumulator and (X3, Y3, Z3), with one inversion: that of Z1 Z3. Overwrites Z2.
  (func $both_to_affine (export "both_to_affine")
    (call $copy (global.get $Z2) (global.get $Z1))
    (call $multiply (global.get $Z1) (global.get $Z1) (global.get $Z3))
    (call $invert_z)
    (call $multiply (global.get $C) (global.get $E) (global.get $Z3))
    (call $multiply (global.get $D) (global.get $E) (global.get $Z2))
    (call $rescale (global.get $X1) (global.get $Y1) (global.get $C))
    (call $rescale (global.get $X3) (global.get $Y3) (global.get $D)))

  ;; 1 if the affine point (X1, Y1) is on the curve, else 0.
  (func $is_on_curve (export "is_on_curve") (result i32)
    (call $square (global.get $A) (global.get $X1))
    (call $combine (global.get $A) (global.get $A) (i64.const -3) (global.get $ONE))
    (call $multiply (global.get $A) (global.get $A) (global.get $X1))
    (call $square (global.get $B) (global.get $Y1))
    (call $subtract (global.get $A) (global.get $A) (global.get $B))
    (call $combine (global.get $A) (global.get $A) (i64.const 1) (global.get $CURVE_B))
    (call $encode (global.get $B) (global.get $A))
    (call $is_zero (global.get $B)))
)
