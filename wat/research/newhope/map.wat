;; Data only, written by `npm run gen` from gen/maps/. Do not edit.
;; The memory of newhope.wasm. A polynomial is n int16, at most 2048 bytes.
;; The tables come first, from address 0. Each region's comment begins with its size in bytes.
(module
  (memory (export "memory") 1 1)

  ;; Public.
  (global (export "A_HAT") i32 (i32.const 0x1c00))                ;; [2304] a, from the public seed alone, and two blocks for idle Keccak states

  ;; Everything from here to secrets_end is zeroed before a call returns.
  (global (export "secrets_start") i32 (i32.const 0x2500))
  (global (export "PAIR") i32 (i32.const 0x2500))                 ;; [400] two Keccak states, word by word
  (global (export "PAIR_ODD") i32 (i32.const 0x2700))             ;; [400] the same after an odd number of rounds
  (global (export "STATE") i32 (i32.const 0x2900))                ;; [200] the third Keccak state, and the sponge's
  (global (export "STATE_ODD") i32 (i32.const 0x2a00))            ;; [200] the same after an odd number of rounds
  (global (export "DECLASSIFIED_VERDICT") i32 (i32.const 0x2ac8)) ;; [1] the outcome of a check: the status tells it, or it is about a public key
  (global (export "DECLASSIFIED_RHO") i32 (i32.const 0x2ad0))     ;; [32] the seed of a: it is in the public key
  (global (export "SEEDS") i32 (i32.const 0x2af0))                ;; [96] publicseed || noiseseed, or K || coin' || d
  (global (export "DIGEST") i32 (i32.const 0x2b50))               ;; [32] the hash of the public key
  (global (export "MESSAGE") i32 (i32.const 0x2b70))              ;; [32] mu
  (global (export "CIPHERTEXT") i32 (i32.const 0x2b90))           ;; [2208] c || d, made again
  (global (export "NOISE") i32 (i32.const 0x3430))                ;; [6144] three polynomials, end to end
  (global (export "F") i32 (i32.const 0x4c30))                    ;; [2048] a polynomial
  (global (export "G") i32 (i32.const 0x5430))                    ;; [2048] another
  (global (export "secrets_end") i32 (i32.const 0x5c30))

  ;; The caller's range.
  (global (export "io_start") i32 (i32.const 0x5c30))
  (global (export "io_end") i32 (i32.const 0x10000))
)
