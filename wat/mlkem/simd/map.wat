;; Data only, written by `npm run gen` from gen/maps/. Do not edit.
;; The memory of the SIMD back end: one page that never grows.
;; A polynomial is 256 int16, 512 bytes.
;; The tables come first, from address 0. Each region's comment begins with its size in bytes.
(module
  (memory (export "memory") 1 1)

  ;; Everything from here to secrets_end is zeroed before a call returns.
  (global (export "secrets_start") i32 (i32.const 0x2000))
  (global (export "MATRIX") i32 (i32.const 0x2000))               ;; [9248] k x k polynomials, by rows; before that, the blocks that they are sampled from
  (global (export "PAIR") i32 (i32.const 0x4480))                 ;; [400] two Keccak states, word by word
  (global (export "PAIR_ODD") i32 (i32.const 0x4680))             ;; [400] the same after an odd number of rounds
  (global (export "STATE") i32 (i32.const 0x4880))                ;; [200] the third Keccak state, and the sponge's
  (global (export "STATE_ODD") i32 (i32.const 0x4980))            ;; [200] the same after an odd number of rounds
  (global (export "STATE_JOB") i32 (i32.const 0x4a48))            ;; [12] what STATE is working on
  (global (export "LEFT_JOB") i32 (i32.const 0x4a54))             ;; [12] likewise for PAIR's left state
  (global (export "RIGHT_JOB") i32 (i32.const 0x4a60))            ;; [12] and for its right
  (global (export "DECLASSIFIED_VERDICT") i32 (i32.const 0x4a6c)) ;; [1] the outcome of a check: the status tells it, or it is about a public key
  (global (export "DECLASSIFIED_RHO") i32 (i32.const 0x4a70))     ;; [32] the matrix seed: it is in the public key
  (global (export "G_OUT") i32 (i32.const 0x4a90))                ;; [64] rho || sigma, or K || r
  (global (export "DIGEST") i32 (i32.const 0x4ad0))               ;; [32] H(ek), or J(z || c)
  (global (export "MESSAGE") i32 (i32.const 0x4af0))              ;; [48] m, and 16 bytes for ByteEncode to spoil
  (global (export "CIPHERTEXT") i32 (i32.const 0x4b20))           ;; [1584] c, and 16 bytes for ByteEncode to spoil
  (global (export "NOISE") i32 (i32.const 0x5180))                ;; [3024] up to nine PRF outputs, each in 336 bytes
  (global (export "F") i32 (i32.const 0x5d50))                    ;; [512] a polynomial
  (global (export "E") i32 (i32.const 0x5f50))                    ;; [512] another
  (global (export "DECODED") i32 (i32.const 0x6150))              ;; [2048] t or s: k polynomials
  (global (export "OPERAND") i32 (i32.const 0x6950))              ;; [4096] k polynomials, in the two forms of basemul.wat
  (global (export "secrets_end") i32 (i32.const 0x7950))

  ;; The caller's range. It stops short of the memory's end because ByteDecode reads whole vectors.
  (global (export "io_start") i32 (i32.const 0x7950))
  (global (export "io_end") i32 (i32.const 0xfff0))
)
