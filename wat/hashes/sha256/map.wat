;; Data only, written by `npm run gen` from gen/maps/. Do not edit.
;; The memory of sha256.wasm. A stream is the four regions from KEY to BITS, in this order.
;; The tables come first, from address 0. Each region's comment begins with its size in bytes.
(module
  (memory (export "memory") 1 1)

  ;; Everything from here to secrets_end is zeroed before a call returns.
  (global (export "secrets_start") i32 (i32.const 0x01e0))
  (global (export "KEY") i32 (i32.const 0x01e0))     ;; [64] HMAC's key, padded with zeros
  (global (export "H") i32 (i32.const 0x0220))       ;; [32] the hash value, as eight words
  (global (export "BLOCK") i32 (i32.const 0x0240))   ;; [64] input that is not yet a whole block
  (global (export "BITS") i32 (i32.const 0x0280))    ;; [32] uint64: the input's length, padded for $copy
  (global (export "INNER") i32 (i32.const 0x02a0))   ;; [32] HMAC's inner digest
  (global (export "ADDENDS") i32 (i32.const 0x02c0)) ;; [32] K_t + W_t for eight rounds
  (global (export "secrets_end") i32 (i32.const 0x02e0))

  ;; The caller's range.
  (global (export "io_start") i32 (i32.const 0x02e0))
  (global (export "io_end") i32 (i32.const 0x10000))
)
