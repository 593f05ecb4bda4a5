;; The number-theoretic transform and its inverse (FIPS 203, Algorithms 9 and 10), in place.
;; ZETAS[i] is zeta^BitRev7(i), at most 1664 in magnitude. Every coefficient is secret.
(module
  (import "tables" "ZETAS" (global $ZETAS i32))
  (import "field" "get" (func $get (param i32 i32) (result i32)))
  (import "field" "put" (func $put (param i32 i32 i32)))
  (import "field" "reduce" (func $reduce (param i32) (result i32)))
  (import "field" "multiply" (func $multiply (param i32 i32) (result i32)))

  (global $INVERSE_128 i32 (i32.const 3303)) ;; = 1 / 128 mod q

  ;; Algorithm 9. Only products are reduced: each of the seven layers adds at most q.
  (func $ntt (export "ntt") (param $f i32)
    (local $i i32) (local $len i32) (local $j i32) (local $end i32) (local $zeta i32) (local $a i32) (local $t i32)
    ;; bound: |$f[256]| <= q
    (local.set $i (i32.const 1))                                                                   ;; 2
    (local.set $len (i32.const 128))
    (loop $layers                                                                                  ;; 3
      (local.set $j (i32.const 0))
      (loop $blocks                                                                                ;; 4
        (local.set $zeta (call $get (global.get $ZETAS) (local.get $i)))                           ;; 5
        (local.set $i (i32.add (local.get $i) (i32.const 1)))                                      ;; 6
        (local.set $end (i32.add (local.get $j) (local.get $len)))
        (loop $butterflies                                                                         ;; 7
          (local.set $a (call $get (local.get $f) (local.get $j)))
          (local.set $t (call $multiply (local.get $zeta)                                          ;; 8
            (call $get (local.get $f) (i32.add (local.get $j) (local.get $len)))))
          (call $put (local.get $f) (i32.add (local.get $j) (local.get $len))                      ;; 9
            (i32.sub (local.get $a) (local.get $t)))
          (call $put (local.get $f) (local.get $j) (i32.add (local.get $a) (local.get $t)))        ;; 10
          (br_if $butterflies (i32.ne (local.tee $j (i32.add (local.get $j) (i32.const 1))) (local.get $end))))
        (br_if $blocks (i32.ne (local.tee $j (i32.add (local.get $j) (local.get $len))) (i32.const 256))))
      (br_if $layers (i32.ge_u (local.tee $len (i32.shr_u (local.get $len) (i32.const 1))) (i32.const 2))))
    ;; bound: |$f[256]| <= 8q
  )

  ;; Algorithm 10. Sums and products are both reduced, so each layer ends below q.
  (func $inverse_ntt (export "inverse_ntt") (param $f i32)
    (local $i i32) (local $len i32) (local $j i32) (local $end i32) (local $zeta i32) (local $t i32) (local $b i32)
    ;; bound: |$f[256]| <= 4095
    (local.set $i (i32.const 127))                                                                 ;; 2
    (local.set $len (i32.const 2))
    (loop $layers                                                                                  ;; 3
      (local.set $j (i32.const 0))
      (loop $blocks                                                                                ;; 4
        (local.set $zeta (call $get (global.get $ZETAS) (local.get $i)))                           ;; 5
        (local.set $i (i32.sub (local.get $i) (i32.const 1)))                                      ;; 6
        (local.set $end (i32.add (local.get $j) (local.get $len)))
        (loop $butterflies                                                                         ;; 7
          (local.set $t (call $get (local.get $f) (local.get $j)))                                 ;; 8
          (local.set $b (call $get (local.get $f) (i32.add (local.get $j) (local.get $len))))
          (call $put (local.get $f) (local.get $j) (call $reduce (i32.add (local.get $t) (local.get $b))))  ;; 9
          (call $put (local.get $f) (i32.add (local.get $j) (local.get $len))                      ;; 10
            (call $multiply (local.get $zeta) (i32.sub (local.get $b) (local.get $t))))
          (br_if $butterflies (i32.ne (local.tee $j (i32.add (local.get $j) (i32.const 1))) (local.get $end))))
        (br_if $blocks (i32.ne (local.tee $j (i32.add (local.get $j) (local.get $len))) (i32.const 256))))
      (br_if $layers (i32.le_u (local.tee $len (i32.shl (local.get $len) (i32.const 1))) (i32.const 128))))
    (loop $coefficients                                                                            ;; 14; i is now 0
      (call $put (local.get $f) (local.get $i)
        (call $multiply (global.get $INVERSE_128) (call $get (local.get $f) (local.get $i))))
      (br_if $coefficients (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 256))))
    ;; bound: |$f[256]| <= q
  )
)
