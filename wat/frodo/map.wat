;; Data only, written by `npm run gen` from gen/maps/. Do not edit.
;; The memory of frodo.wasm, with the sizes of FrodoKEM-1344.
;; Matrix entries are 16-bit words, and wrap. That is meant: q divides 2^16. Eight entries make a vector,
;; so a row of an n x 8 or 8 x 8 matrix is one vector. Rows of n entries lie `row_stride` bytes apart.
;; The tables come first, from address 0. Each region's comment begins with its size in bytes.
(module
  (memory (export "memory") 3 3)

  ;; The longest row and one spare vector. matrix.wat has its multiples as offsets.
  (global (export "row_stride") i32 (i32.const 2704))

  ;; Public.
  (global (export "DECLASSIFIED_VERDICT") i32 (i32.const 0x0130))  ;; [1] the outcome of a check: the status tells it, or it is about a public key

  ;; Everything from here to secrets_end is zeroed before a call returns.
  (global (export "secrets_start") i32 (i32.const 0x0140))
  (global (export "STATE") i32 (i32.const 0x0140))                 ;; [200] the sponge's Keccak state, or the third row's
  (global (export "STATE_ODD") i32 (i32.const 0x0210))             ;; [200] the same after an odd number of rounds
  (global (export "PAIR") i32 (i32.const 0x02e0))                  ;; [400] two Keccak states, word by word
  (global (export "PAIR_ODD") i32 (i32.const 0x0470))              ;; [400] the same after an odd number of rounds
  (global (export "DIGEST") i32 (i32.const 0x0600))                ;; [32] pkh, the hash of the public key
  (global (export "MESSAGE") i32 (i32.const 0x0620))               ;; [48] u, and room for a word that starts in its last byte
  (global (export "SEED_SE") i32 (i32.const 0x0650))               ;; [64] the seed of an encryption's noise
  (global (export "PRE_KEY") i32 (i32.const 0x0690))               ;; [32] k
  (global (export "ZEROS") i32 (i32.const 0x06b0))                 ;; [64] u and the salt of the pairwise test; never written
  (global (export "C") i32 (i32.const 0x0700))                     ;; [128] 8 x 8: E'', V, C or M
  (global (export "ROWS") i32 (i32.const 0x0780))                  ;; [8112] three rows of A
  (global (export "S") i32 (i32.const 0x2740))                     ;; [21632] 8 x n: the transpose of S, or S'
  (global (export "B") i32 (i32.const 0x7bc0))                     ;; [21632] n x 8: E or B; or 8 x n: E' or B'
  (global (export "REENCRYPTED") i32 (i32.const 0xd040))           ;; [21632] c1 and c2, computed again
  (global (export "secrets_end") i32 (i32.const 0x124c0))

  ;; The caller's range.
  (global (export "io_start") i32 (i32.const 0x124c0))
  (global (export "io_end") i32 (i32.const 0x30000))
)
