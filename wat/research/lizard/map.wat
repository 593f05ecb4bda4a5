;; Data only, written by `npm run gen` from gen/maps/. Do not edit.
;; The memory of lizard.wasm.
;; Coefficients are 16-bit words that wrap around, which is harmless: both moduli divide 2^16.
;; The tables come first, from address 0. Each region's comment begins with its size in bytes.
(module
  (memory (export "memory") 19 19)

  ;; Public.
  (global (export "DECLASSIFIED_VERDICT") i32 (i32.const 0x0180))   ;; [1] the outcome of a check: the status tells it, or it is about a public key

  ;; Everything from here to secrets_end is zeroed before a call returns.
  (global (export "secrets_start") i32 (i32.const 0x0200))
  (global (export "STATE") i32 (i32.const 0x0200))                  ;; [200] the sponge's Keccak state
  (global (export "STATE_ODD") i32 (i32.const 0x0300))              ;; [200] the same after an odd number of rounds
  (global (export "CODES") i32 (i32.const 0x0400))                  ;; [256] r, two bits an entry
  (global (export "RANDOM") i32 (i32.const 0x0500))                 ;; [4096] a 32-bit word for each sample
  (global (export "SMALL") i32 (i32.const 0x1500))                  ;; [2048] r, or ring-Lizard's s
  (global (export "SUMS") i32 (i32.const 0x1d00))                   ;; [2048] errors, or a product
  (global (export "NEGATED") i32 (i32.const 0x2500))                ;; [2048] minus FACTOR, which must follow at once
  (global (export "FACTOR") i32 (i32.const 0x2d00))                 ;; [2048] a, b or c1
  (global (export "STACK") i32 (i32.const 0x3500))                  ;; [3840] 2n bytes for each n of 1024, 512, 256, 128
  (global (export "TILE_A") i32 (i32.const 0x4400))                 ;; [19456] 64 x 152 entries of A
  (global (export "TILE_S") i32 (i32.const 0x9000))                 ;; [19456] 152 x 64 entries of S
  (global (export "TILE_B") i32 (i32.const 0xdc00))                 ;; [8192] 64 x 64 entries of B
  (global (export "secrets_end") i32 (i32.const 0xfc00))

  ;; The caller's range. It stops short of the memory's end because a vector load may read, and ignore, up to 6 bytes beyond a buffer.
  (global (export "io_start") i32 (i32.const 0x10000))
  (global (export "io_end") i32 (i32.const 0x12fff0))
)
