;; Data only, written by `npm run gen` from gen/maps/. Do not edit.
;; The memory of kyber-r1.wasm.
;; Polynomials in a row lie 528 bytes apart: 256 int16, and 16 bytes for sampling to spoil.
;; The tables come first, from address 0. Each region's comment begins with its size in bytes.
(module
  (memory (export "memory") 1 1)

  ;; Everything from here to secrets_end is zeroed before a call returns.
  (global (export "secrets_start") i32 (i32.const 0x1a00))
  (global (export "PAIR") i32 (i32.const 0x1a00))                 ;; [400] two Keccak states, word by word
  (global (export "PAIR_ODD") i32 (i32.const 0x1c00))             ;; [400] the same after an odd number of rounds
  (global (export "STATE") i32 (i32.const 0x1e00))                ;; [200] the third Keccak state, and the sponge's
  (global (export "STATE_ODD") i32 (i32.const 0x1f00))            ;; [200] the same after an odd number of rounds
  (global (export "DECLASSIFIED_VERDICT") i32 (i32.const 0x1fc8)) ;; [1] the outcome of a check: the status tells it, or it is about a public key
  (global (export "DECLASSIFIED_RHO") i32 (i32.const 0x1fd0))     ;; [32] the matrix seed: it is in the public key
  (global (export "G_OUT") i32 (i32.const 0x1ff0))                ;; [64] rho || sigma
  (global (export "STREAMS") i32 (i32.const 0x2030))              ;; [1008] two blocks of output from each state
  (global (export "ENCODED") i32 (i32.const 0x2420))              ;; [432] a polynomial's bytes, and 16 for ByteEncode to spoil
  (global (export "F") i32 (i32.const 0x25d0))                    ;; [512] a polynomial
  (global (export "G") i32 (i32.const 0x27d0))                    ;; [512] another
  (global (export "SECRET") i32 (i32.const 0x29d0))               ;; [1584] s or r
  (global (export "VECTOR") i32 (i32.const 0x3000))               ;; [1584] e, e1, t or u
  (global (export "MATRIX") i32 (i32.const 0x3630))               ;; [4752] A or its transpose, by rows
  (global (export "KRONECKER_F_PARTS") i32 (i32.const 0x48c0))    ;; [1032] f's integers, and 8 bytes for packing to spoil
  (global (export "KRONECKER_G_PARTS") i32 (i32.const 0x4cd0))    ;; [1032] g's, likewise
  (global (export "KRONECKER_PRODUCT") i32 (i32.const 0x50e0))    ;; [512] a product of integers
  (global (export "KRONECKER_TERMS") i32 (i32.const 0x52e0))      ;; [512] a factor, made ready for packing
  (global (export "KRONECKER_SUM") i32 (i32.const 0x54e0))        ;; [512] the result so far
  (global (export "secrets_end") i32 (i32.const 0x56e0))

  ;; The caller's range. It stops short of the memory's end because ByteDecode reads whole vectors.
  (global (export "io_start") i32 (i32.const 0x56e0))
  (global (export "io_end") i32 (i32.const 0xfff0))
)
