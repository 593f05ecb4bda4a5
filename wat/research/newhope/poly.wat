;; Coefficient-wise arithmetic on polynomials of n int16. Coefficients are secret.
(module
  (import "map" "memory" (memory 1))
  (import "parameters" "poly_size" (func $poly_size (param i32) (result i32)))
  (import "field" "q" (func $q (result v128)))
  (import "field" "barrett_reduce" (func $barrett_reduce (param v128) (result v128)))
  (import "field" "multiply" (func $field_multiply (param v128 v128) (result v128)))

  (func $vector (param $f i32) (param $i i32) (result v128)
    (v128.load align=1 (i32.add (local.get $f) (local.get $i))))

  ;; to = a o b.      in: 0 <= a < 2^14, any b        out: at most q
  (func $multiply (export "multiply") (param $n i32) (param $to i32) (param $a i32) (param $b i32)
    (local $i i32)
    (loop $vectors
      (v128.store (i32.add (local.get $to) (local.get $i))
        (call $field_multiply (call $vector (local.get $a) (local.get $i)) (call $vector (local.get $b) (local.get $i))))
      (br_if $vectors (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 16))) (call $poly_size (local.get $n))))))

  ;; f += g.      in: |f| <= q, any g        out: below 1.84 q
  (func $add (export "add") (param $n i32) (param $f i32) (param $g i32)
    (local $i i32)
    (loop $vectors
      (v128.store (i32.add (local.get $f) (local.get $i))
        (i16x8.add (call $vector (local.get $f) (local.get $i))
          (call $barrett_reduce (call $vector (local.get $g) (local.get $i)))))
      (br_if $vectors (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 16))) (call $poly_size (local.get $n))))))

  ;; 1 if a coefficient is q or more, else 0. The result is secret.      in: 0 <= f < 2^14
  (func $reaches_q (export "reaches_q") (param $n i32) (param $f i32) (result i32)
    (local $i i32) (local $largest v128)
    (loop $vectors
      (local.set $largest (i16x8.max_s (local.get $largest) (call $vector (local.get $f) (local.get $i))))
      (br_if $vectors (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 16))) (call $poly_size (local.get $n)))))
    (v128.any_true (i16x8.ge_s (local.get $largest) (call $q))))
)
