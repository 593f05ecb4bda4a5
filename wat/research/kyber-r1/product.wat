;; Products in Z_q[X] / (X^256 + 1), by the public $method: 0 is the NTT, and 64 and 16 are Kronecker
;; multiplication in that many rounds. The NTT takes its factors transformed, and Kronecker
;; multiplication takes them as they are; this module brings each factor into its method's form.
(module
  (import "map" "memory" (memory 1))
  (import "map" "MATRIX" (global $MATRIX i32))
  (import "map" "SECRET" (global $SECRET i32))
  (import "map" "F" (global $F i32))
  (import "map" "G" (global $G i32))
  (import "bulk" "copy" (func $copy (param i32 i32 i32)))
  (import "ntt" "ntt" (func $ntt (param i32)))
  (import "ntt" "inverse_ntt" (func $inverse_ntt (param i32)))
  (import "poly" "nth" (func $nth (param i32 i32) (result i32)))
  (import "poly" "add" (func $add (param i32 i32)))
  (import "poly" "reduce" (func $reduce (param i32 i32)))
  (import "poly" "exceeds" (func $exceeds (param i32 i32) (result i32)))
  (import "poly" "divide" (func $divide (param i32)))
  (import "poly" "pointwise" (func $pointwise (param i32 i32 i32)))
  (import "poly" "pointwise_sum" (func $pointwise_sum (param i32 i32 i32)))
  (import "kronecker" "multiply64" (func $multiply64 (param i32 i32 i32)))
  (import "kronecker" "multiply16" (func $multiply16 (param i32 i32 i32)))

  (global $Q i32 (i32.const 7681))
  (global $ETA i32 (i32.const 4))

  ;; The transform of f, in [0, q).
  (func $transform (param $f i32)
    (call $ntt (local.get $f))
    (call $reduce (local.get $f) (i32.const 0)))

  ;; The inverse transform of f, in [-offset, q - offset).
  (func $transform_back (param $f i32) (param $offset i32)
    (call $inverse_ntt (local.get $f))
    (call $divide (local.get $f))
    (call $reduce (local.get $f) (local.get $offset)))

  (func $transform_secret (export "transform_secret")
    (local $i i32)
    (loop $polynomials
      (call $transform (call $nth (global.get $SECRET) (local.get $i)))
      (br_if $polynomials (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 3)))))

  ;; Readies the noise at SECRET.
  (func $ready_noise (export "ready_noise") (param $method i32)
    (if (i32.eqz (local.get $method)) (then (call $transform_secret))))

  ;; Readies the decoded private key at SECRET, which is transformed. Returns a secret 1 if the method
  ;; cannot use it: a coefficient is not below q or, for Kronecker multiplication, the key is not noise.
  (func $ready_key (export "ready_key") (param $method i32) (result i32)
    (local $i i32) (local $s i32) (local $bad i32)
    (loop $polynomials
      (local.set $s (call $nth (global.get $SECRET) (local.get $i)))
      (local.set $bad (i32.or (local.get $bad) (call $exceeds (local.get $s) (i32.sub (global.get $Q) (i32.const 1)))))
      (if (local.get $method)
        (then (call $transform_back (local.get $s) (global.get $ETA))
              (local.set $bad (i32.or (local.get $bad) (call $exceeds (local.get $s) (global.get $ETA))))))
      (br_if $polynomials (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 3))))
    (local.get $bad))

  ;; Readies MATRIX, which is sampled transformed.
  (func $ready_matrix (export "ready_matrix") (param $method i32)
    (local $i i32)
    (if (local.get $method)
      (then (loop $entries
        (call $transform_back (call $nth (global.get $MATRIX) (local.get $i)) (i32.const 0))
        (br_if $entries (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 9)))))))

  ;; Readies a polynomial with coefficients in [0, q).
  (func $ready (export "ready") (param $method i32) (param $f i32)
    (if (i32.eqz (local.get $method)) (then (call $ntt (local.get $f)))))

  (func $kronecker (param $method i32) (param $h i32) (param $f i32) (param $g i32)
    (if (i32.eq (local.get $method) (i32.const 64))
      (then (call $multiply64 (local.get $h) (local.get $f) (local.get $g)))
      (else (call $multiply16 (local.get $h) (local.get $f) (local.get $g)))))

  ;; F = the inner product of $row and SECRET, both readied. F is not transformed, and |F| <= 3q. Spoils G.
  (func $times_secret (export "times_secret") (param $method i32) (param $row i32)
    (local $i i32)
    (if (i32.eqz (local.get $method))
      (then (call $pointwise_sum (global.get $F) (local.get $row) (global.get $SECRET))
            (call $inverse_ntt (global.get $F))
            (return)))
    (call $kronecker (local.get $method) (global.get $F) (local.get $row) (global.get $SECRET))
    (local.set $i (i32.const 1))
    (loop $terms
      (call $kronecker (local.get $method) (global.get $G)
        (call $nth (local.get $row) (local.get $i)) (call $nth (global.get $SECRET) (local.get $i)))
      (call $add (global.get $F) (global.get $G))
      (br_if $terms (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 3)))))

  ;; h = f g by the NTT, none of them transformed. Spoils F and G.
  ;;   in: |f|, |g| <= q             out: h in [0, q)
  (func $multiply (export "multiply") (param $h i32) (param $f i32) (param $g i32)
    (call $copy (global.get $F) (local.get $f) (i32.const 512))
    (call $copy (global.get $G) (local.get $g) (i32.const 512))
    (call $ntt (global.get $F))
    (call $transform (global.get $G))
    (call $pointwise (local.get $h) (global.get $F) (global.get $G))
    (call $inverse_ntt (local.get $h))
    (call $reduce (local.get $h) (i32.const 0)))
)
