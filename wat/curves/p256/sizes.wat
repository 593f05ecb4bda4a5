;; What the code of curves/nist/ needs to know of P-256. Lengths are in bytes.
(module
  (global (export "NUMBER") i32 (i32.const 32))        ;; a scalar or a coordinate, encoded
  (global (export "ENCODED_POINT") i32 (i32.const 65)) ;; = 1 + 2 * 32
  (global (export "SEED") i32 (i32.const 128))         ;; four candidates for a scalar
  (global (export "LIMB_BITS") i64 (i64.const 29))
  (global (export "LIMB_MASK") i64 (i64.const 0x1fffffff)) ;; the low 29 bits
  (global (export "ELEMENT") i32 (i32.const 36))       ;; nine limbs
  (global (export "POINT") i32 (i32.const 112))        ;; three elements, padded to whole vectors
  (global (export "TABLE") i32 (i32.const 23296))      ;; = 13 * 16 * 112
  ;; A recoded scalar has ROWS * PASSES digits, and lies between LIFT n and (LIFT + 2) n. nist/curve.wat says why LIFT is this.
  (global (export "ROWS") i32 (i32.const 13))
  (global (export "PASSES") i32 (i32.const 4))
  (global (export "TOP_DIGIT") i32 (i32.const 51))     ;; = 13 * 4 - 1
  (global (export "LIFT") i32 (i32.const 3))
)
