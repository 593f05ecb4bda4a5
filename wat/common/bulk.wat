;; Copying and wiping with the bulk-memory instructions.
(module
  (import "map" "memory" (memory 1))
  (import "map" "secrets_start" (global $secrets_start i32))
  (import "map" "secrets_end" (global $secrets_end i32))

  (func $copy (export "copy") (param $to i32) (param $from i32) (param $length i32)
    (memory.copy (local.get $to) (local.get $from) (local.get $length)))

  ;; Zeroes every region that may hold a secret.
  (func $wipe (export "wipe")
    (memory.fill (global.get $secrets_start) (i32.const 0)
      (i32.sub (global.get $secrets_end) (global.get $secrets_start))))
)
