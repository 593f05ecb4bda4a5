;; Operations on each coefficient of a polynomial. Every value is secret.
(module
  (import "field" "Q" (global $Q i32))
  (import "field" "get" (func $get (param i32 i32) (result i32)))
  (import "field" "put" (func $put (param i32 i32 i32)))
  (import "field" "is_negative" (func $is_negative (param i32) (result i32)))
  (import "field" "canonical" (func $canonical (param i32) (result i32)))

  ;; f += g, without reduction: the sums must fit in int16.
  (func $add (export "add") (param $f i32) (param $g i32)
    (local $i i32)
    (loop $coefficients
      (call $put (local.get $f) (local.get $i)
        (i32.add (call $get (local.get $f) (local.get $i)) (call $get (local.get $g) (local.get $i))))
      (br_if $coefficients (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 256)))))

  ;; f -= g, likewise.
  (func $subtract (export "subtract") (param $f i32) (param $g i32)
    (local $i i32)
    (loop $coefficients
      (call $put (local.get $f) (local.get $i)
        (i32.sub (call $get (local.get $f) (local.get $i)) (call $get (local.get $g) (local.get $i))))
      (br_if $coefficients (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 256)))))

  ;; Brings any coefficients into [0, q).
  (func $normalize (export "normalize") (param $f i32)
    (local $i i32)
    (loop $coefficients
      (call $put (local.get $f) (local.get $i) (call $canonical (call $get (local.get $f) (local.get $i))))
      (br_if $coefficients (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 256)))))

  ;; 1 if a coefficient is q or more, else 0: just then is some q - 1 - f[i] negative.
  (func $reaches_q (export "reaches_q") (param $f i32) (result i32)
    (local $i i32) (local $signs i32)
    (loop $coefficients
      (local.set $signs (i32.or (local.get $signs)
        (i32.sub (i32.sub (global.get $Q) (i32.const 1)) (call $get (local.get $f) (local.get $i)))))
      (br_if $coefficients (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 256))))
    (call $is_negative (local.get $signs)))
)
