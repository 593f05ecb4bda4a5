;; Data only, written by `npm run gen` from gen/maps/. Do not edit.
;; The memory of poly.wasm.
;; The tables come first, from address 0. Each region's comment begins with its size in bytes.
(module
  (memory (export "memory") 1 1)

  ;; Everything from here to secrets_end is zeroed before a call returns.
  (global (export "secrets_start") i32 (i32.const 0x0a00))
  (global (export "OPERAND") i32 (i32.const 0x0a00)) ;; [1024] one polynomial, in the two forms of basemul.wat
  (global (export "secrets_end") i32 (i32.const 0x0e00))

  ;; The caller's range.
  (global (export "io_start") i32 (i32.const 0x0e00))
  (global (export "io_end") i32 (i32.const 0x10000))
)
