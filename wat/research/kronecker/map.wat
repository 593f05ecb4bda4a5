;; Data only, written by `npm run gen` from gen/maps/. Do not edit.
;; The memory of kronecker.wasm.
;; Each region's comment begins with its size in bytes.
(module
  (memory (export "memory") 1 1)

  ;; Everything from here to secrets_end is zeroed before a call returns.
  (global (export "secrets_start") i32 (i32.const 0x0000))
  (global (export "KRONECKER_F_PARTS") i32 (i32.const 0x0000))    ;; [1032] f's integers, and 8 bytes for packing to spoil
  (global (export "KRONECKER_G_PARTS") i32 (i32.const 0x0410))    ;; [1032] g's, likewise
  (global (export "KRONECKER_PRODUCT") i32 (i32.const 0x0820))    ;; [512] a product of integers
  (global (export "KRONECKER_TERMS") i32 (i32.const 0x0a20))      ;; [512] a factor, made ready for packing
  (global (export "KRONECKER_SUM") i32 (i32.const 0x0c20))        ;; [512] the result so far
  (global (export "DECLASSIFIED_VERDICT") i32 (i32.const 0x0e20)) ;; [1] the outcome of a check: the status tells it, or it is about a public key
  (global (export "secrets_end") i32 (i32.const 0x0e30))

  ;; The caller's range.
  (global (export "io_start") i32 (i32.const 0x0e30))
  (global (export "io_end") i32 (i32.const 0x10000))
)
