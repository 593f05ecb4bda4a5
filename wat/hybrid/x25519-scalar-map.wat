;; Data only, written by `npm run gen` from gen/maps/. Do not edit.
;; The memory of a hybrid with X25519: the scalar back end's regions, the curve's, then those that join them.
;; A polynomial is 256 int16, 512 bytes.
;; A field element takes 80 bytes.
;; The tables come first, from address 0. Each region's comment begins with its size in bytes.
(module
  (memory (export "memory") 1 1)

  ;; Everything from here to secrets_end is zeroed before a call returns.
  (global (export "secrets_start") i32 (i32.const 0x02d0))
  (global (export "STATE") i32 (i32.const 0x02d0))                ;; [200] the sponge's Keccak state
  (global (export "STATE_ODD") i32 (i32.const 0x0398))            ;; [200] the same after an odd number of rounds
  (global (export "DECLASSIFIED_VERDICT") i32 (i32.const 0x0460)) ;; [1] the outcome of a check: the status tells it, or it is about a public key
  (global (export "DECLASSIFIED_RHO") i32 (i32.const 0x0470))     ;; [32] the matrix seed: it is in the public key
  (global (export "G_OUT") i32 (i32.const 0x0490))                ;; [64] rho || sigma, or K || r
  (global (export "DIGEST") i32 (i32.const 0x04d0))               ;; [32] H(ek), or J(z || c)
  (global (export "MESSAGE") i32 (i32.const 0x04f0))              ;; [32] m
  (global (export "CIPHERTEXT") i32 (i32.const 0x0510))           ;; [1568] c
  (global (export "BLOCK") i32 (i32.const 0x0b30))                ;; [192] PRF output that is about to be sampled
  (global (export "F") i32 (i32.const 0x0bf0))                    ;; [512] a polynomial
  (global (export "E") i32 (i32.const 0x0df0))                    ;; [512] another
  (global (export "TERM") i32 (i32.const 0x0ff0))                 ;; [512] one entry of the matrix, of t or of s
  (global (export "OPERAND") i32 (i32.const 0x11f0))              ;; [2048] k polynomials
  (global (export "X25519_SCALAR") i32 (i32.const 0x19f0))        ;; [32] the clamped scalar
  (global (export "X25519_U") i32 (i32.const 0x1a10))             ;; [32] the base point, or what tells whether a point has low order
  (global (export "LADDER_X1") i32 (i32.const 0x1a30))            ;; [80] as in RFC 7748, section 5
  (global (export "LADDER_X2") i32 (i32.const 0x1a80))            ;; [80] as in RFC 7748, section 5
  (global (export "LADDER_Z2") i32 (i32.const 0x1ad0))            ;; [80] as in RFC 7748, section 5
  (global (export "LADDER_X3") i32 (i32.const 0x1b20))            ;; [80] as in RFC 7748, section 5
  (global (export "LADDER_Z3") i32 (i32.const 0x1b70))            ;; [80] as in RFC 7748, section 5
  (global (export "LADDER_A") i32 (i32.const 0x1bc0))             ;; [80] as in RFC 7748, section 5
  (global (export "LADDER_AA") i32 (i32.const 0x1c10))            ;; [80] as in RFC 7748, section 5
  (global (export "LADDER_B") i32 (i32.const 0x1c60))             ;; [80] as in RFC 7748, section 5
  (global (export "LADDER_BB") i32 (i32.const 0x1cb0))            ;; [80] as in RFC 7748, section 5
  (global (export "LADDER_C") i32 (i32.const 0x1d00))             ;; [80] as in RFC 7748, section 5
  (global (export "LADDER_D") i32 (i32.const 0x1d50))             ;; [80] as in RFC 7748, section 5
  (global (export "LADDER_E") i32 (i32.const 0x1da0))             ;; [80] as in RFC 7748, section 5
  (global (export "LADDER_DA") i32 (i32.const 0x1df0))            ;; [80] as in RFC 7748, section 5
  (global (export "LADDER_CB") i32 (i32.const 0x1e40))            ;; [80] as in RFC 7748, section 5
  (global (export "INVERSION_ONES") i32 (i32.const 0x1e90))       ;; [80] the 1023rd power
  (global (export "SEEDS") i32 (i32.const 0x1ee0))                ;; [96] ML-KEM's seed, then the curve's
  (global (export "SCALAR") i32 (i32.const 0x1f40))               ;; [32] the curve's private key
  (global (export "OWN_POINT") i32 (i32.const 0x1f60))            ;; [32] its public key
  (global (export "MLKEM_SECRET") i32 (i32.const 0x1f80))         ;; [32] ML-KEM's shared secret
  (global (export "CURVE_SECRET") i32 (i32.const 0x1fa0))         ;; [32] the curve's
  (global (export "EXPANDED_KEY") i32 (i32.const 0x1fc0))         ;; [2400] ML-KEM's dk
  (global (export "secrets_end") i32 (i32.const 0x2920))

  ;; The caller's range.
  (global (export "io_start") i32 (i32.const 0x2920))
  (global (export "io_end") i32 (i32.const 0x10000))
)
