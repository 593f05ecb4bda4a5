;; Data only, written by `npm run gen` from gen/maps/. Do not edit.
;; The memory of the scalar back end. It is one page, the least that Wasm allows, but the module's
;; own part ends at io_start. A polynomial is 256 int16, 512 bytes.
;; The tables come first, from address 0. Each region's comment begins with its size in bytes.
(module
  (memory (export "memory") 1 1)

  ;; Everything from here to secrets_end is zeroed before a call returns.
  (global (export "secrets_start") i32 (i32.const 0x02c0))
  (global (export "STATE") i32 (i32.const 0x02c0))                ;; [200] the sponge's Keccak state
  (global (export "STATE_ODD") i32 (i32.const 0x0388))            ;; [200] the same after an odd number of rounds
  (global (export "DECLASSIFIED_VERDICT") i32 (i32.const 0x0450)) ;; [1] the outcome of a check: the status tells it, or it is about a public key
  (global (export "DECLASSIFIED_RHO") i32 (i32.const 0x0460))     ;; [32] the matrix seed: it is in the public key
  (global (export "G_OUT") i32 (i32.const 0x0480))                ;; [64] rho || sigma, or K || r
  (global (export "DIGEST") i32 (i32.const 0x04c0))               ;; [32] H(ek), or J(z || c)
  (global (export "MESSAGE") i32 (i32.const 0x04e0))              ;; [32] m
  (global (export "CIPHERTEXT") i32 (i32.const 0x0500))           ;; [1568] c
  (global (export "BLOCK") i32 (i32.const 0x0b20))                ;; [192] PRF output that is about to be sampled
  (global (export "F") i32 (i32.const 0x0be0))                    ;; [512] a polynomial
  (global (export "E") i32 (i32.const 0x0de0))                    ;; [512] another
  (global (export "TERM") i32 (i32.const 0x0fe0))                 ;; [512] one entry of the matrix, of t or of s
  (global (export "OPERAND") i32 (i32.const 0x11e0))              ;; [2048] k polynomials
  (global (export "secrets_end") i32 (i32.const 0x19e0))

  ;; The caller's range.
  (global (export "io_start") i32 (i32.const 0x19e0))
  (global (export "io_end") i32 (i32.const 0x10000))
)
