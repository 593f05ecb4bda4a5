;; Data only, written by `npm run gen` from gen/maps/. Do not edit.
;; The memory of a hybrid with X25519: the SIMD back end's regions, the curve's, then those that join them.
;; A polynomial is 256 int16, 512 bytes.
;; A pair of field elements takes 80 bytes (product.wat).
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
  (global (export "PRODUCT_LEFT") i32 (i32.const 0x7950))          ;; [40] the low 64 bits of the left product's columns
  (global (export "PRODUCT_RIGHT") i32 (i32.const 0x7980))         ;; [40] those of the right product's
  (global (export "PRODUCT_ESTIMATES") i32 (i32.const 0x79b0))     ;; [80] the estimates of both
  (global (export "POWER_BASE") i32 (i32.const 0x7a00))            ;; [80] what is raised to a power
  (global (export "POWER_RESULT") i32 (i32.const 0x7a50))          ;; [80] that power
  (global (export "POWER_SHIFTED") i32 (i32.const 0x7aa0))         ;; [80] a power that is being squared
  (global (export "POWER_ONES") i32 (i32.const 0x7af0))            ;; [80] a power whose exponent is all ones
  (global (export "POWER_ONES_5") i32 (i32.const 0x7b40))          ;; [80] the 31st power
  (global (export "POWER_ELEVENTH") i32 (i32.const 0x7b90))        ;; [80] the 11th power
  (global (export "X25519_SCALAR") i32 (i32.const 0x7be0))         ;; [33] a zero byte, then the clamped scalar
  (global (export "X25519_TRIAL") i32 (i32.const 0x7c10))          ;; [32] what tells whether a point has low order
  (global (export "X25519_OWN") i32 (i32.const 0x7c30))            ;; [80] the public key, as a fraction
  (global (export "X25519_SHARED") i32 (i32.const 0x7c80))         ;; [80] the shared secret, likewise
  (global (export "X25519_QUOTIENTS") i32 (i32.const 0x7cd0))      ;; [80] two numerators, and then two quotients
  (global (export "X25519_DIVISORS") i32 (i32.const 0x7d20))       ;; [80] two denominators, and then their inverses
  (global (export "LADDER_X2_Z2") i32 (i32.const 0x7d70))          ;; [80] the pair (x2, z2)
  (global (export "LADDER_X3_T") i32 (i32.const 0x7dc0))           ;; [80] (x3, t), where t = (DA - CB)^2
  (global (export "LADDER_AE_Z3") i32 (i32.const 0x7e10))          ;; [80] (a24 E, z3)
  (global (export "LADDER_A24_X1") i32 (i32.const 0x7e60))         ;; [80] (a24, x1)
  (global (export "LADDER_AA_BB") i32 (i32.const 0x7eb0))          ;; [80] (AA, BB)
  (global (export "LADDER_DA_CB") i32 (i32.const 0x7f00))          ;; [80] (DA, CB)
  (global (export "LADDER_F") i32 (i32.const 0x7f50))              ;; [80] one factor of the next product
  (global (export "LADDER_G") i32 (i32.const 0x7fa0))              ;; [80] the other
  (global (export "EDWARDS_X") i32 (i32.const 0x7ff0))             ;; [80] the running points' X; their other coordinates follow, with nothing between
  (global (export "EDWARDS_Y") i32 (i32.const 0x8040))             ;; [80] their Y
  (global (export "EDWARDS_Z") i32 (i32.const 0x8090))             ;; [80] their Z
  (global (export "EDWARDS_T") i32 (i32.const 0x80e0))             ;; [80] their T
  (global (export "ADDEND_SUM") i32 (i32.const 0x8130))            ;; [80] the addend's Y + X; likewise
  (global (export "ADDEND_DIFFERENCE") i32 (i32.const 0x8180))     ;; [80] its Y - X
  (global (export "ADDEND_PRODUCT") i32 (i32.const 0x81d0))        ;; [80] its 2 d T
  (global (export "ADDEND_2Z") i32 (i32.const 0x8220))             ;; [80] its 2 Z
  (global (export "EDWARDS_A") i32 (i32.const 0x8270))             ;; [80] a temporary element
  (global (export "EDWARDS_B") i32 (i32.const 0x82c0))             ;; [80] a temporary element
  (global (export "EDWARDS_C") i32 (i32.const 0x8310))             ;; [80] a temporary element
  (global (export "EDWARDS_E") i32 (i32.const 0x8360))             ;; [80] a temporary element
  (global (export "EDWARDS_F") i32 (i32.const 0x83b0))             ;; [80] a temporary element
  (global (export "EDWARDS_G") i32 (i32.const 0x8400))             ;; [80] a temporary element
  (global (export "EDWARDS_H") i32 (i32.const 0x8450))             ;; [80] a temporary element
  (global (export "TABLE_FACTOR") i32 (i32.const 0x84a0))          ;; [80] a product of Z, or its inverse
  (global (export "SEEDS") i32 (i32.const 0x84f0))                 ;; [96] ML-KEM's seed, then the curve's
  (global (export "SCALAR") i32 (i32.const 0x8550))                ;; [32] the curve's private key
  (global (export "OWN_POINT") i32 (i32.const 0x8570))             ;; [32] its public key
  (global (export "MLKEM_SECRET") i32 (i32.const 0x8590))          ;; [32] ML-KEM's shared secret
  (global (export "CURVE_SECRET") i32 (i32.const 0x85b0))          ;; [32] the curve's
  (global (export "EXPANDED_KEY") i32 (i32.const 0x85d0))          ;; [2400] ML-KEM's dk
  (global (export "secrets_end") i32 (i32.const 0x8f30))

  ;; Public.
  (global (export "CURVE_TABLE") i32 (i32.const 0x8f40))           ;; [30752] multiples of the base point: table.wat has the layout
  (global (export "CURVE_TABLE_READY") i32 (i32.const 0x10760))    ;; [1] 1 once the table is complete, which it is after its first use

  ;; The caller's range. It stops short of the memory's end because ByteDecode reads whole vectors.
  (global (export "io_start") i32 (i32.const 0x10770))
  (global (export "io_end") i32 (i32.const 0x1fff0))
)
