;; Data only, written by `npm run gen` from gen/maps/. Do not edit.
;; The memory of a hybrid with X25519: the SIMD back end's regions, the curve's, then those that join them.
;; A polynomial is 256 int16, 512 bytes.
;; A field element takes 48 bytes (product.wat), and a pair of them 80 (pair.wat).
;; The tables come first, from address 0. Each region's comment begins with its size in bytes.
(module
  (memory (export "memory") 2 2)

  ;; Everything from here to secrets_end is zeroed before a call returns.
  (global (export "secrets_start") i32 (i32.const 0x2000))
  (global (export "MATRIX") i32 (i32.const 0x2000))                ;; [9248] k x k polynomials, by rows; before that, the blocks that they are sampled from
  (global (export "PAIR") i32 (i32.const 0x4420))                  ;; [400] two Keccak states, word by word
  (global (export "PAIR_ODD") i32 (i32.const 0x45b0))              ;; [400] the same after an odd number of rounds
  (global (export "STATE") i32 (i32.const 0x4740))                 ;; [200] the third Keccak state, and the sponge's
  (global (export "STATE_ODD") i32 (i32.const 0x4808))             ;; [200] the same after an odd number of rounds
  (global (export "JOBS") i32 (i32.const 0x48d0))                  ;; [24] what each of the three states is working on
  (global (export "DECLASSIFIED_VERDICT") i32 (i32.const 0x48e8))  ;; [1] whether an input passed a check: the status tells
  (global (export "DECLASSIFIED_RHO") i32 (i32.const 0x48f0))      ;; [32] the matrix seed: it is in the public key
  (global (export "G_OUT") i32 (i32.const 0x4910))                 ;; [64] rho || sigma, or K || r
  (global (export "DIGEST") i32 (i32.const 0x4950))                ;; [32] H(ek), or J(z || c)
  (global (export "MESSAGE") i32 (i32.const 0x4970))               ;; [48] m, and 16 bytes for ByteEncode to spoil
  (global (export "CIPHERTEXT") i32 (i32.const 0x49a0))            ;; [1584] c, and 16 bytes for ByteEncode to spoil
  (global (export "NOISE") i32 (i32.const 0x5000))                 ;; [3024] up to nine PRF outputs, each in 336 bytes
  (global (export "F") i32 (i32.const 0x5bd0))                     ;; [512] a polynomial
  (global (export "E") i32 (i32.const 0x5dd0))                     ;; [512] another
  (global (export "DECODED") i32 (i32.const 0x5fd0))               ;; [2048] t or s: k polynomials
  (global (export "OPERAND") i32 (i32.const 0x67d0))               ;; [4096] k polynomials, in the two forms of basemul.wat
  (global (export "INVERSION_SHIFTED") i32 (i32.const 0x77d0))     ;; [48] a power that is being squared
  (global (export "INVERSION_ONES") i32 (i32.const 0x7800))        ;; [48] a power whose exponent is all ones
  (global (export "INVERSION_ONES_5") i32 (i32.const 0x7830))      ;; [48] the 31st power
  (global (export "INVERSION_ELEVENTH") i32 (i32.const 0x7860))    ;; [48] the 11th power
  (global (export "X25519_SCALAR") i32 (i32.const 0x7890))         ;; [32] the clamped scalar
  (global (export "X25519_U") i32 (i32.const 0x78b0))              ;; [32] a u-coordinate, in and then out
  (global (export "LADDER_X2_Z2") i32 (i32.const 0x78d0))          ;; [80] the pair (x2, z2); one fill clears it and the next three
  (global (export "LADDER_X3_T") i32 (i32.const 0x7920))           ;; [80] (x3, t), where t = (DA - CB)^2
  (global (export "LADDER_AE_Z3") i32 (i32.const 0x7970))          ;; [80] (a24 E, z3)
  (global (export "LADDER_A24_X1") i32 (i32.const 0x79c0))         ;; [80] (a24, x1)
  (global (export "LADDER_AA_BB") i32 (i32.const 0x7a10))          ;; [80] (AA, BB)
  (global (export "LADDER_DA_CB") i32 (i32.const 0x7a60))          ;; [80] (DA, CB)
  (global (export "LADDER_F") i32 (i32.const 0x7ab0))              ;; [80] one factor of the next product
  (global (export "LADDER_G") i32 (i32.const 0x7b00))              ;; [80] the other
  (global (export "LADDER_X") i32 (i32.const 0x7b50))              ;; [48] one element of a pair
  (global (export "LADDER_Z") i32 (i32.const 0x7b80))              ;; [48] 1 / z2
  (global (export "EDWARDS_X") i32 (i32.const 0x7bb0))             ;; [48] the running point's X; one copy fills X, Y and Z
  (global (export "EDWARDS_Y") i32 (i32.const 0x7be0))             ;; [48] its Y
  (global (export "EDWARDS_Z") i32 (i32.const 0x7c10))             ;; [48] its Z
  (global (export "EDWARDS_T") i32 (i32.const 0x7c40))             ;; [48] its T
  (global (export "EDWARDS_SUM") i32 (i32.const 0x7c70))           ;; [48] the addend's Y + X; one copy takes this and the next two
  (global (export "EDWARDS_DIFFERENCE") i32 (i32.const 0x7ca0))    ;; [48] its Y - X
  (global (export "EDWARDS_PRODUCT") i32 (i32.const 0x7cd0))       ;; [48] its 2 d T
  (global (export "EDWARDS_ADDEND_Z") i32 (i32.const 0x7d00))      ;; [48] its Z
  (global (export "EDWARDS_A") i32 (i32.const 0x7d30))             ;; [48] a temporary element
  (global (export "EDWARDS_B") i32 (i32.const 0x7d60))             ;; [48] a temporary element
  (global (export "EDWARDS_C") i32 (i32.const 0x7d90))             ;; [48] a temporary element
  (global (export "EDWARDS_D") i32 (i32.const 0x7dc0))             ;; [48] a temporary element
  (global (export "EDWARDS_E") i32 (i32.const 0x7df0))             ;; [48] a temporary element
  (global (export "EDWARDS_F") i32 (i32.const 0x7e20))             ;; [48] a temporary element
  (global (export "EDWARDS_G") i32 (i32.const 0x7e50))             ;; [48] a temporary element
  (global (export "EDWARDS_H") i32 (i32.const 0x7e80))             ;; [48] a temporary element
  (global (export "COMB_FIRST") i32 (i32.const 0x7eb0))            ;; [48] an element of the table, or a product of Z
  (global (export "COMB_SECOND") i32 (i32.const 0x7ee0))           ;; [48] another
  (global (export "COMB_ZERO") i32 (i32.const 0x7f10))             ;; [48] the element 0
  (global (export "COMB_DIGITS") i32 (i32.const 0x7f40))           ;; [64] the scalar, as 64 int8
  (global (export "SEEDS") i32 (i32.const 0x7f80))                 ;; [96] ML-KEM's seed, then the curve's
  (global (export "SCALAR") i32 (i32.const 0x7fe0))                ;; [32] the curve's private key
  (global (export "OWN_POINT") i32 (i32.const 0x8000))             ;; [32] its public key
  (global (export "MLKEM_SECRET") i32 (i32.const 0x8020))          ;; [32] ML-KEM's shared secret
  (global (export "CURVE_SECRET") i32 (i32.const 0x8040))          ;; [32] the curve's
  (global (export "EXPANDED_KEY") i32 (i32.const 0x8060))          ;; [2400] ML-KEM's dk
  (global (export "secrets_end") i32 (i32.const 0x89c0))

  ;; Public.
  (global (export "CURVE_TABLE") i32 (i32.const 0x89c0))           ;; [36864] multiples of the base point: 32 rows of 8 addends
  (global (export "CURVE_TABLE_READY") i32 (i32.const 0x119c0))    ;; [1] 1 once the table is complete, which it is after its first use

  ;; The caller's range. It stops short of the memory's end because ByteDecode reads whole vectors.
  (global (export "io_start") i32 (i32.const 0x119d0))
  (global (export "io_end") i32 (i32.const 0x1fff0))
)
