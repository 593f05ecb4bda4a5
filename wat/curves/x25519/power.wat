;; Inverses and square roots modulo p, as powers. Arguments are pairs of size 1 (product.wat), and are secret.
(module
  (import "map" "POWER_BASE" (global $BASE i32))
  (import "map" "POWER_RESULT" (global $RESULT i32))
  (import "map" "POWER_SHIFTED" (global $SHIFTED i32))
  (import "map" "POWER_ONES" (global $ONES i32))
  (import "map" "POWER_ONES_5" (global $ONES_5 i32))
  (import "map" "POWER_ELEVENTH" (global $ELEVENTH i32))
  (import "product" "mul" (func $mul (param i32 i32 i32)))
  (import "product" "square" (func $square (param i32 i32)))
  (import "linear" "pair_mirror" (func $pair_mirror (param i32 i32)))
  (import "linear" "scale" (func $scale (param i32 i32 i32)))
  (import "linear" "add_multiple" (func $add_multiple (param i32 i32 i32 i32)))

  ;; h = f^(2^n) g, for n >= 1: in the exponent, a shift and an addition.
  (func $shift_in (param $h i32) (param $f i32) (param $n i32) (param $g i32)
    (loop $squarings
      (call $square (global.get $SHIFTED) (local.get $f))
      (local.set $f (global.get $SHIFTED))
      (br_if $squarings (local.tee $n (i32.sub (local.get $n) (i32.const 1)))))
    (call $mul (local.get $h) (global.get $SHIFTED) (local.get $g)))

  ;; RESULT = BASE^(2^250 - 1), with which both exponents below begin. Both elements of BASE are the same.
  ;; Beside each step is the exponent so far; [n] is n ones, in binary.
  (func $power_250_ones
    (call $square (global.get $RESULT) (global.get $BASE))                                            ;; 2
    (call $shift_in (global.get $ONES) (global.get $RESULT) (i32.const 2) (global.get $BASE))         ;; 9
    (call $mul (global.get $ELEVENTH) (global.get $ONES) (global.get $RESULT))                        ;; 11
    (call $shift_in (global.get $ONES_5) (global.get $ELEVENTH) (i32.const 1) (global.get $ONES))     ;; [5]
    (call $shift_in (global.get $ONES) (global.get $ONES_5) (i32.const 5) (global.get $ONES_5))       ;; [10]
    (call $shift_in (global.get $ONES) (global.get $ONES) (i32.const 10) (global.get $ONES))          ;; [20]
    (call $shift_in (global.get $ONES) (global.get $ONES) (i32.const 5) (global.get $ONES_5))         ;; [25]
    (call $shift_in (global.get $RESULT) (global.get $ONES) (i32.const 25) (global.get $ONES))        ;; [50]
    (call $shift_in (global.get $RESULT) (global.get $RESULT) (i32.const 50) (global.get $RESULT))    ;; [100]
    (call $shift_in (global.get $RESULT) (global.get $RESULT) (i32.const 25) (global.get $ONES))      ;; [125]
    (call $shift_in (global.get $RESULT) (global.get $RESULT) (i32.const 125) (global.get $RESULT)))  ;; [250]

  ;; (a, b) -> (1 / a, 1 / b) in place, as (b, a) (a b)^(p - 2). If either is 0, so are both results.
  (func $pair_invert (export "invert") (param $f i32)
    (call $pair_mirror (global.get $BASE) (local.get $f))
    (call $mul (global.get $BASE) (global.get $BASE) (local.get $f))
    (call $power_250_ones)
    (call $shift_in (global.get $RESULT) (global.get $RESULT) (i32.const 5) (global.get $ELEVENTH))   ;; [250] 01011
    (call $pair_mirror (local.get $f) (local.get $f))
    (call $mul (local.get $f) (local.get $f) (global.get $RESULT)))

  ;; h = a square root of w, if there is one. w has size 1/2 and both its elements are the same; h is not w.
  ;; By Atkin's method, which needs no choice: with b = (2w)^((p - 5) / 8), the root is w b (2w b^2 - 1).
  (func $square_root (export "square_root") (param $h i32) (param $w i32)
    (call $scale (global.get $BASE) (i32.const 2) (local.get $w))
    (call $power_250_ones)
    (call $shift_in (global.get $RESULT) (global.get $RESULT) (i32.const 2) (global.get $BASE))       ;; [250] 01: b
    (call $mul (local.get $h) (local.get $w) (global.get $RESULT))
    (call $square (global.get $RESULT) (global.get $RESULT))
    (call $mul (global.get $RESULT) (global.get $RESULT) (global.get $BASE))
    (call $mul (global.get $RESULT) (global.get $RESULT) (local.get $h))
    (call $add_multiple (local.get $h) (global.get $RESULT) (i32.const -1) (local.get $h)))
)
