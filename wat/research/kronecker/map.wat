;; The memory of kronecker.wasm. Each region's comment begins with its size in bytes.
(module
  (memory (export "memory") 1 1)

  (global (export "secrets_start") i32 (i32.const 0x0000))
  (global (export "KRONECKER") i32 (i32.const 0x0000))            ;; [3616] the integers, and the sum of the rounds
  (global (export "DECLASSIFIED_VERDICT") i32 (i32.const 0x0e20)) ;; [1] whether the noise is in range: the status tells
  (global (export "secrets_end") i32 (i32.const 0x0e30))

  (global (export "io_start") i32 (i32.const 0x0e30))
  (global (export "io_end") i32 (i32.const 0x10000))
)
