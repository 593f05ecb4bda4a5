;; Data only, written by `npm run gen` from gen/maps/. Do not edit.
;; The memory of a binary that holds P-256 alone.
;; A field element takes 36 bytes. A point is X, Y and Z, padded to 112 bytes.
;; The tables come first, from address 0. Each region's comment begins with its size in bytes.
(module
  (memory (export "memory") 1 1)

  ;; Everything from here to secrets_end is zeroed before a call returns.
  (global (export "secrets_start") i32 (i32.const 0x0800))
  (global (export "NIST_X1") i32 (i32.const 0x0800))              ;; [36] X of the accumulator: the point that is doubled, or added to
  (global (export "NIST_Y1") i32 (i32.const 0x0824))              ;; [36] its Y
  (global (export "NIST_Z1") i32 (i32.const 0x0848))              ;; [40] its Z, and the point's padding
  (global (export "NIST_X2") i32 (i32.const 0x0870))              ;; [36] X of the addend
  (global (export "NIST_Y2") i32 (i32.const 0x0894))              ;; [36] its Y
  (global (export "NIST_Z2") i32 (i32.const 0x08b8))              ;; [40] its Z, and the point's padding
  (global (export "NIST_X3") i32 (i32.const 0x08e0))              ;; [36] X of an exchange's shared point, while its own is computed
  (global (export "NIST_Y3") i32 (i32.const 0x0904))              ;; [36] its Y
  (global (export "NIST_Z3") i32 (i32.const 0x0928))              ;; [40] its Z, and the point's padding
  (global (export "NIST_A") i32 (i32.const 0x0950))               ;; [36] a temporary element
  (global (export "NIST_B") i32 (i32.const 0x0974))               ;; [36] a temporary element
  (global (export "NIST_C") i32 (i32.const 0x0998))               ;; [36] a temporary element
  (global (export "NIST_D") i32 (i32.const 0x09bc))               ;; [36] a temporary element
  (global (export "NIST_E") i32 (i32.const 0x09e0))               ;; [36] a temporary element
  (global (export "NIST_DIGITS") i32 (i32.const 0x0a10))          ;; [52] the recoded scalar
  (global (export "NIST_MULTIPLES") i32 (i32.const 0x0a80))       ;; [7488] 16 odd multiples of the peer's point, or room for making a table affine
  (global (export "DECLASSIFIED_VERDICT") i32 (i32.const 0x27c0)) ;; [1] the outcome of a check: the status tells it, or it is about a public key
  (global (export "secrets_end") i32 (i32.const 0x27d0))

  ;; Public.
  (global (export "CURVE_TABLE") i32 (i32.const 0x2800))          ;; [23296] multiples of the base point: 13 rows of 16 points
  (global (export "CURVE_TABLE_READY") i32 (i32.const 0x8300))    ;; [1] 1 once the table is complete, which it is after its first use

  ;; The caller's range.
  (global (export "io_start") i32 (i32.const 0x8310))
  (global (export "io_end") i32 (i32.const 0x10000))
)
