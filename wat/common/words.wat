;; Copying and wiping in Wasm 1.0, a word at a time. It stands in for bulk.wat.
(module
  (import "map" "memory" (memory 1))
  (import "map" "secrets_start" (global $secrets_start i32))
  (import "map" "secrets_end" (global $secrets_end i32))

  ;; $length is a positive multiple of 32.
  (func $copy (export "copy") (param $to i32) (param $from i32) (param $length i32)
    (loop $words
      (i64.store align=1 (local.get $to) (i64.load align=1 (local.get $from)))
      (local.set $to (i32.add (local.get $to) (i32.const 8)))
      (local.set $from (i32.add (local.get $from) (i32.const 8)))
      (br_if $words (local.tee $length (i32.sub (local.get $length) (i32.const 8))))))

  ;; Zeroes every region that may hold a secret.
  (func $wipe (export "wipe")
    (local $at i32)
    (local.set $at (global.get $secrets_start))
    (loop $words
      (i64.store (local.get $at) (i64.const 0))
      (br_if $words (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 8))) (global.get $secrets_end)))))
)
