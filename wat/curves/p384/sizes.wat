;; What the code of curves/nist/ needs to know of P-384. Lengths are in bytes.
(module
  (global (export "NUMBER") i32 (i32.const 48))        ;; a scalar or a coordinate, encoded
  (global (export "ENCODED_POINT") i32 (i32.const 97)) ;; = 1 + 2 * 48
  (global (export "SEED") i32 (i32.const 48))          ;; one candidate for a scalar
  (global (export "LIMB_BITS") i64 (i64.const 28))
  (global (export "LIMB_MASK") i64 (i64.const 0xfffffff)) ;; the low 28 bits
  (global (export "ELEMENT") i32 (i32.const 56))       ;; fourteen limbs
  (global (export "POINT") i32 (i32.const 176))        ;; three elements, padded to whole vectors
  (global (export "TABLE") i32 (i32.const 36608))      ;; = 13 * 16 * 176
  ;; A recoded scalar has ROWS * PASSES digits, and lies between LIFT n and (LIFT + 2) n. nist/curve.wat says why LIFT is this.
  (global (export "ROWS") i32 (i32.const 13))
  (global (export "PASSES") i32 (i32.const 6))
  (global (export "TOP_DIGIT") i32 (i32.const 77))     ;; = 13 * 6 - 1
  (global (export "LIFT") i32 (i32.const 1))
)
