;; Copying and wiping, for binaries that have SIMD and bulk memory.
(module
  (import "map" "memory" (memory 1))
  (import "map" "secrets_start" (global $secrets_start i32))
  (import "map" "secrets_end" (global $secrets_end i32))

  ;; $length is a positive multiple of 32. Engines make memory.copy a call to the C library, which
  ;; costs more than this loop does for a key or a ciphertext.
  (func $copy (export "copy") (param $to i32) (param $from i32) (param $length i32)
    (loop $two_vectors
      (v128.store offset=0 align=1 (local.get $to) (v128.load offset=0 align=1 (local.get $from)))
      (v128.store offset=16 align=1 (local.get $to) (v128.load offset=16 align=1 (local.get $from)))
      (local.set $to (i32.add (local.get $to) (i32.const 32)))
      (local.set $from (i32.add (local.get $from) (i32.const 32)))
      (br_if $two_vectors (local.tee $length (i32.sub (local.get $length) (i32.const 32))))))

  ;; Zeroes every region that may hold a secret.
  (func $wipe (export "wipe")
    (memory.fill (global.get $secrets_start) (i32.const 0)
      (i32.sub (global.get $secrets_end) (global.get $secrets_start))))
)
