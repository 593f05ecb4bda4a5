;; A running pair of points P on edwards25519, the curve -x^2 + y^2 = 1 + d x^2 y^2 that maps to Curve25519
;; (RFC 7748, section 4.1). Each coordinate is a pair (product.wat), and both lanes take the same steps.
;; A point is (X : Y : Z : T), with x = X / Z, y = Y / Z and x y = T / Z, each of size 1/2. Everything is secret.
;;
;; What is added to P is the addend: (Y + X, Y - X, 2 d T, 2 Z), of size 1. The formulas are those of RFC 8032,
;; section 5.1.4, with its names. They are complete: they have no special case.
(module
  (import "map" "EDWARDS_X" (global $X i32))
  (import "map" "EDWARDS_Y" (global $Y i32))
  (import "map" "EDWARDS_Z" (global $Z i32))
  (import "map" "EDWARDS_T" (global $T i32))
  (import "map" "ADDEND_SUM" (global $SUM i32))
  (import "map" "ADDEND_DIFFERENCE" (global $DIFFERENCE i32))
  (import "map" "ADDEND_PRODUCT" (global $PRODUCT i32))
  (import "map" "ADDEND_2Z" (global $ADDEND_2Z i32))
  (import "map" "EDWARDS_A" (global $A i32))
  (import "map" "EDWARDS_B" (global $B i32))
  (import "map" "EDWARDS_C" (global $C i32))
  (import "map" "EDWARDS_E" (global $E i32))
  (import "map" "EDWARDS_F" (global $F i32))
  (import "map" "EDWARDS_G" (global $G i32))
  (import "map" "EDWARDS_H" (global $H i32))
  (import "curve-tables" "EDWARDS_2D" (global $EDWARDS_2D i32))
  (import "curve-tables" "EDWARDS_SCALE" (global $SCALE i32))
  (import "product" "mul" (func $mul (param i32 i32 i32)))
  (import "product" "square" (func $square (param i32 i32)))
  (import "linear" "PAIR_SIZE" (global $PAIR_SIZE i32))
  (import "linear" "set" (func $set (param i32 i32)))
  (import "linear" "pair_of" (func $pair_of (param i32 i32 i32)))
  (import "linear" "add_subtract" (func $add_subtract (param i32 i32 i32 i32)))
  (import "linear" "scale" (func $scale (param i32 i32 i32)))
  (import "linear" "add_multiple" (func $add_multiple (param i32 i32 i32 i32)))
  (import "power" "square_root" (func $square_root (param i32 i32)))
  (import "encoding" "decode" (func $decode (param i32 i32)))
  (import "encoding" "encode" (func $encode (param i32 i32)))

  (global $MONTGOMERY_A i32 (i32.const 486662))

  ;; P = (0, 1), the neutral point.
  (func $edwards_clear (export "clear")
    (call $set (global.get $X) (i32.const 0))
    (call $set (global.get $Y) (i32.const 1))
    (call $set (global.get $Z) (i32.const 1))
    (call $set (global.get $T) (i32.const 0)))

  ;; P = (a, b), of two points that are named by their X elements. Either may be in P.
  (func $edwards_of (export "pair_of") (param $a i32) (param $b i32)
    (local $at i32)
    (loop $coordinates
      (call $pair_of (i32.add (global.get $X) (local.get $at)) (i32.add (local.get $a) (local.get $at)) (i32.add (local.get $b) (local.get $at)))
      (br_if $coordinates
        (i32.ne (local.tee $at (i32.add (local.get $at) (global.get $PAIR_SIZE))) (i32.mul (global.get $PAIR_SIZE) (i32.const 4))))))

  ;; The addend = P. T may have size 1.
  (func $edwards_hold (export "hold")
    (call $add_subtract (global.get $SUM) (global.get $DIFFERENCE) (global.get $Y) (global.get $X))
    (call $mul (global.get $PRODUCT) (global.get $T) (global.get $EDWARDS_2D))
    (call $scale (global.get $ADDEND_2Z) (i32.const 2) (global.get $Z)))

  ;; How both formulas end. F may have size 3/2, and the others 1.
  (func $edwards_end
    (call $mul (global.get $X) (global.get $F) (global.get $E))
    (call $mul (global.get $Y) (global.get $G) (global.get $H))
    (call $mul (global.get $T) (global.get $E) (global.get $H))
    (call $mul (global.get $Z) (global.get $F) (global.get $G)))

  ;; P += the addend, whose 2 Z is taken to be 1. So the RFC's D is Z.
  (func $edwards_add_scaled (export "add_scaled")
    (call $add_subtract (global.get $B) (global.get $A) (global.get $Y) (global.get $X))
    (call $mul (global.get $C) (global.get $T) (global.get $PRODUCT))
    (call $mul (global.get $A) (global.get $A) (global.get $DIFFERENCE))
    (call $mul (global.get $B) (global.get $B) (global.get $SUM))
    (call $add_subtract (global.get $G) (global.get $F) (global.get $Z) (global.get $C))
    (call $add_subtract (global.get $H) (global.get $E) (global.get $B) (global.get $A))
    (call $edwards_end))

  ;; P += the addend.
  (func $edwards_add (export "add")
    (call $mul (global.get $Z) (global.get $Z) (global.get $ADDEND_2Z))
    (call $edwards_add_scaled))

  ;; P = 2 P. To keep them small, C = 2 Z^2 and E = H - (X + Y)^2 = -2 X Y are each one product.
  (func $edwards_double
    (call $scale (global.get $C) (i32.const 2) (global.get $Z))
    (call $scale (global.get $E) (i32.const -2) (global.get $Y))
    (call $square (global.get $A) (global.get $X))
    (call $square (global.get $B) (global.get $Y))
    (call $mul (global.get $C) (global.get $C) (global.get $Z))
    (call $mul (global.get $E) (global.get $E) (global.get $X))
    (call $add_subtract (global.get $H) (global.get $G) (global.get $A) (global.get $B))
    (call $add_multiple (global.get $F) (global.get $C) (i32.const 1) (global.get $G))
    (call $edwards_end))

  ;; P = 2^n P, for n >= 1.
  (func $edwards_double_times (export "double_times") (param $n i32)
    (loop $doublings
      (call $edwards_double)
      (br_if $doublings (local.tee $n (i32.sub (local.get $n) (i32.const 1))))))

  ;; The pair $fraction = (Z + Y, Z - Y) of the left point. That quotient is its u-coordinate on Curve25519.
  (func $edwards_to_u (export "to_u") (param $fraction i32)
    (call $add_subtract (global.get $A) (global.get $B) (global.get $Z) (global.get $Y))
    (call $pair_of (local.get $fraction) (global.get $A) (global.get $B)))

  ;; Both points of P = (SCALE u / v, (u - 1) / (u + 1)), where v^2 = u^3 + A u^2 + u, for the u-coordinate at address $u.
  ;; v is $square_root's, and the 32 bytes at $miss become the difference of those two sides. Unless they are zero, u lies
  ;; on the twist, and P means nothing. Nor does it if u is 0.
  (func $edwards_from_u (export "from_u") (param $miss i32) (param $u i32)
    (call $decode (global.get $A) (local.get $u))                                  ;; A = u
    (call $set (global.get $E) (i32.const 1))
    (call $add_multiple (global.get $B) (global.get $A) (global.get $MONTGOMERY_A) (global.get $E))
    (call $mul (global.get $B) (global.get $B) (global.get $A))
    (call $add_multiple (global.get $B) (global.get $B) (i32.const 1) (global.get $E))
    (call $mul (global.get $B) (global.get $B) (global.get $A))                    ;; B = u^3 + A u^2 + u
    (call $square_root (global.get $C) (global.get $B))                            ;; C = v
    (call $add_subtract (global.get $G) (global.get $F) (global.get $A) (global.get $E))
    (call $mul (global.get $A) (global.get $A) (global.get $SCALE))
    (call $mul (global.get $X) (global.get $G) (global.get $A))
    (call $mul (global.get $Y) (global.get $F) (global.get $C))
    (call $mul (global.get $Z) (global.get $G) (global.get $C))
    (call $mul (global.get $T) (global.get $F) (global.get $A))
    (call $square (global.get $C) (global.get $C))
    (call $add_multiple (global.get $C) (global.get $C) (i32.const -1) (global.get $B))
    (call $mul (global.get $C) (global.get $C) (global.get $E))                    ;; times 1, to make it small
    (call $encode (local.get $miss) (global.get $C)))
)
