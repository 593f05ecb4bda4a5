;; Arithmetic modulo q = 3329, with no division and no branch, and access to coefficients.
;; Every value is secret; indices are not.
(module
  (import "map" "memory" (memory 1))

  (global $Q (export "Q") i32 (i32.const 3329))
  (global $RECIPROCAL i32 (i32.const 20159)) ;; = round(2^26 / q)

  ;; f[i], for an array of int16.
  (func $get (export "get") (param $f i32) (param $i i32) (result i32)
    (i32.load16_s (i32.add (local.get $f) (i32.shl (local.get $i) (i32.const 1)))))

  ;; f[i] = x
  (func $put (export "put") (param $f i32) (param $i i32) (param $x i32)
    ;; bound: -32768 <= $x <= 32767
    (i32.store16 (i32.add (local.get $f) (i32.shl (local.get $i) (i32.const 1))) (local.get $x)))

  ;; 1 if x < 0, else 0.
  (func $is_negative (export "is_negative") (param $x i32) (result i32)
    (i32.shr_u (local.get $x) (i32.const 31)))

  ;; x / q with an error below 1, for |x| <= 2^26. Dropping ten bits first keeps the product in 32.
  (func $estimate_quotient (export "estimate_quotient") (param $x i32) (result i32)
    (i32.shr_s
      (i32.add (i32.mul (i32.shr_s (local.get $x) (i32.const 10)) (global.get $RECIPROCAL)) (i32.const 0x8000))
      (i32.const 16)))

  ;; Barrett reduction: x mod q.
  ;;   in: |x| <= 2^26               out: below q in magnitude
  (func $reduce (export "reduce") (param $x i32) (result i32)
    (i32.sub (local.get $x) (i32.mul (call $estimate_quotient (local.get $x)) (global.get $Q))))

  ;; a b mod q, for |a b| <= 2^26.
  (func $multiply (export "multiply") (param $a i32) (param $b i32) (result i32)
    (call $reduce (i32.mul (local.get $a) (local.get $b))))

  ;; x mod q in [0, q), for any int16.
  (func $canonical (export "canonical") (param $x i32) (result i32)
    (local.set $x (call $reduce (local.get $x)))
    (i32.add (local.get $x) (i32.and (i32.shr_s (local.get $x) (i32.const 31)) (global.get $Q))))
)
