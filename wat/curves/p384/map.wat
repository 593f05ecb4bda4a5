;; Data only, written by `npm run gen` from gen/maps/. Do not edit.
;; The memory of a binary that holds P-384 alone.
;; A field element takes 56 bytes. A point is X, Y and Z, padded to 176 bytes.
;; The tables come first, from address 0. Each region's comment begins with its size in bytes.
(module
  (memory (export "memory") 1 1)

  ;; Everything from here to secrets_end is zeroed before a call returns.
  (global (export "secrets_start") i32 (i32.const 0x0800))
  (global (export "NIST_X1") i32 (i32.const 0x0800))              ;; [56] X of the accumulator: the point that is doubled, or added to
  (global (export "NIST_Y1") i32 (i32.const 0x0838))              ;; [56] its Y
  (global (export "NIST_Z1") i32 (i32.const 0x0870))              ;; [64] its Z, and the point's padding
  (global (export "NIST_X2") i32 (i32.const 0x08b0))              ;; [56] X of the addend
  (global (export "NIST_Y2") i32 (i32.const 0x08e8))              ;; [56] its Y
  (global (export "NIST_Z2") i32 (i32.const 0x0920))              ;; [64] its Z, and the point's padding
  (global (export "NIST_X3") i32 (i32.const 0x0960))              ;; [56] X of an exchange's shared point, while its own is computed
  (global (export "NIST_Y3") i32 (i32.const 0x0998))              ;; [56] its Y
  (global (export "NIST_Z3") i32 (i32.const 0x09d0))              ;; [64] its Z, and the point's padding
  (global (export "NIST_A") i32 (i32.const 0x0a10))               ;; [56] a temporary element
  (global (export "NIST_B") i32 (i32.const 0x0a48))               ;; [56] a temporary element
  (global (export "NIST_C") i32 (i32.const 0x0a80))               ;; [56] a temporary element
  (global (export "NIST_D") i32 (i32.const 0x0ab8))               ;; [56] a temporary element
  (global (export "NIST_E") i32 (i32.const 0x0af0))               ;; [56] a temporary element
  (global (export "NIST_DIGITS") i32 (i32.const 0x0b30))          ;; [78] the recoded scalar
  (global (export "NIST_MULTIPLES") i32 (i32.const 0x0b80))       ;; [11648] 16 odd multiples of the peer's point, or room for making a table affine
  (global (export "DECLASSIFIED_VERDICT") i32 (i32.const 0x3900)) ;; [1] the outcome of a check: the status tells it, or it is about a public key
  (global (export "secrets_end") i32 (i32.const 0x3910))

  ;; Public.
  (global (export "CURVE_TABLE") i32 (i32.const 0x3940))          ;; [36608] multiples of the base point: 13 rows of 16 points
  (global (export "CURVE_TABLE_READY") i32 (i32.const 0xc840))    ;; [1] 1 once the table is complete, which it is after its first use

  ;; The caller's range.
  (global (export "io_start") i32 (i32.const 0xc850))
  (global (export "io_end") i32 (i32.const 0x10000))
)
