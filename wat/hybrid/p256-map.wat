;; Data only, written by `npm run gen` from gen/maps/. Do not edit.
;; The memory of a hybrid with P-256: the SIMD back end's regions, the curve's, then those that join them.
;; A polynomial is 256 int16, 512 bytes.
;; A field element takes 36 bytes. A point is X, Y and Z, padded to 112 bytes.
;; The tables come first, from address 0. Each region's comment begins with its size in bytes.
(module
  (memory (export "memory") 2 2)

  ;; Everything from here to secrets_end is zeroed before a call returns.
  (global (export "secrets_start") i32 (i32.const 0x2000))
  (global (export "MATRIX") i32 (i32.const 0x2000))                ;; [9248] k x k polynomials, by rows; before that, the blocks that they are sampled from
  (global (export "PAIR") i32 (i32.const 0x4480))                  ;; [400] two Keccak states, word by word
  (global (export "PAIR_ODD") i32 (i32.const 0x4680))              ;; [400] the same after an odd number of rounds
  (global (export "STATE") i32 (i32.const 0x4880))                 ;; [200] the third Keccak state, and the sponge's
  (global (export "STATE_ODD") i32 (i32.const 0x4980))             ;; [200] the same after an odd number of rounds
  (global (export "STATE_JOB") i32 (i32.const 0x4a48))             ;; [12] what STATE is working on
  (global (export "LEFT_JOB") i32 (i32.const 0x4a54))              ;; [12] likewise for PAIR's left state
  (global (export "RIGHT_JOB") i32 (i32.const 0x4a60))             ;; [12] and for its right
  (global (export "DECLASSIFIED_VERDICT") i32 (i32.const 0x4a6c))  ;; [1] the outcome of a check: the status tells it, or it is about a public key
  (global (export "DECLASSIFIED_RHO") i32 (i32.const 0x4a70))      ;; [32] the matrix seed: it is in the public key
  (global (export "G_OUT") i32 (i32.const 0x4a90))                 ;; [64] rho || sigma, or K || r
  (global (export "DIGEST") i32 (i32.const 0x4ad0))                ;; [32] H(ek), or J(z || c)
  (global (export "MESSAGE") i32 (i32.const 0x4af0))               ;; [48] m, and 16 bytes for ByteEncode to spoil
  (global (export "CIPHERTEXT") i32 (i32.const 0x4b20))            ;; [1584] c, and 16 bytes for ByteEncode to spoil
  (global (export "NOISE") i32 (i32.const 0x5180))                 ;; [3024] up to nine PRF outputs, each in 336 bytes
  (global (export "F") i32 (i32.const 0x5d50))                     ;; [512] a polynomial
  (global (export "E") i32 (i32.const 0x5f50))                     ;; [512] another
  (global (export "DECODED") i32 (i32.const 0x6150))               ;; [2048] t or s: k polynomials
  (global (export "OPERAND") i32 (i32.const 0x6950))               ;; [4096] k polynomials, in the two forms of basemul.wat
  (global (export "NIST_X1") i32 (i32.const 0x7950))               ;; [36] X of the accumulator: the point that is doubled, or added to
  (global (export "NIST_Y1") i32 (i32.const 0x7974))               ;; [36] its Y
  (global (export "NIST_Z1") i32 (i32.const 0x7998))               ;; [40] its Z, and the point's padding
  (global (export "NIST_X2") i32 (i32.const 0x79c0))               ;; [36] X of the addend
  (global (export "NIST_Y2") i32 (i32.const 0x79e4))               ;; [36] its Y
  (global (export "NIST_Z2") i32 (i32.const 0x7a08))               ;; [40] its Z, and the point's padding
  (global (export "NIST_X3") i32 (i32.const 0x7a30))               ;; [36] X of an exchange's shared point, while its own is computed
  (global (export "NIST_Y3") i32 (i32.const 0x7a54))               ;; [36] its Y
  (global (export "NIST_Z3") i32 (i32.const 0x7a78))               ;; [40] its Z, and the point's padding
  (global (export "NIST_A") i32 (i32.const 0x7aa0))                ;; [36] a temporary element
  (global (export "NIST_B") i32 (i32.const 0x7ac4))                ;; [36] a temporary element
  (global (export "NIST_C") i32 (i32.const 0x7ae8))                ;; [36] a temporary element
  (global (export "NIST_D") i32 (i32.const 0x7b0c))                ;; [36] a temporary element
  (global (export "NIST_E") i32 (i32.const 0x7b30))                ;; [36] a temporary element
  (global (export "NIST_DIGITS") i32 (i32.const 0x7b60))           ;; [52] the recoded scalar
  (global (export "NIST_MULTIPLES") i32 (i32.const 0x7bc0))        ;; [7488] 16 odd multiples of the peer's point, or room for making a table affine
  (global (export "SEEDS") i32 (i32.const 0x9900))                 ;; [192] ML-KEM's seed, then the curve's
  (global (export "SCALAR") i32 (i32.const 0x99c0))                ;; [32] the curve's private key
  (global (export "OWN_POINT") i32 (i32.const 0x99e0))             ;; [65] its public key
  (global (export "MLKEM_SECRET") i32 (i32.const 0x9a30))          ;; [32] ML-KEM's shared secret
  (global (export "CURVE_SECRET") i32 (i32.const 0x9a50))          ;; [32] the curve's
  (global (export "secrets_end") i32 (i32.const 0x9a70))

  ;; Public.
  (global (export "CURVE_TABLE") i32 (i32.const 0x9a80))           ;; [23296] multiples of the base point: 13 rows of 16 points
  (global (export "CURVE_TABLE_READY") i32 (i32.const 0xf580))     ;; [1] 1 once the table is complete, which it is after its first use

  ;; The caller's range. It stops short of the memory's end because ByteDecode reads whole vectors.
  (global (export "io_start") i32 (i32.const 0xf590))
  (global (export "io_end") i32 (i32.const 0x1fff0))
)
