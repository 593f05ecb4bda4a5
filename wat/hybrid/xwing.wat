;; X-Wing's public ABI (docs/embedding.md): the hybrid's operations, behind a check of every buffer.
;; No failed call writes an output: the checks come first, but for that of the scalar, which X25519 always passes.
(module
  (import "map" "io_start" (global $io_start i32))
  (import "map" "io_end" (global $io_end i32))
  (import "map" "EXPANDED_KEY" (global $EXPANDED_KEY i32))
  (import "combine" "HASHED" (global $HASHED i32))
  (import "combine" "HASHED_SEED_SIZE" (global $SEED_SIZE i32))
  (import "combine" "HASHED_KEY_SIZE" (global $KEY_SIZE i32))
  (import "operations" "_public_key" (func $public_key (param i32 i32 i32) (result i32)))
  (import "operations" "_encaps" (func $encaps (param i32 i32 i32 i32 i32) (result i32)))
  (import "operations" "_decaps_seed" (func $decaps_seed (param i32 i32 i32 i32 i32) (result i32)))
  (import "operations" "expand_seed" (func $expand_seed (param i32 i32 i32 i32) (result i32)))
  (import "operations" "decaps_expanded" (func $decaps_expanded (param i32 i32 i32 i32 i32) (result i32)))
  (import "status" "BAD_ARGUMENT" (global $BAD_ARGUMENT i32))

  (global (export "abi_version") i32 (i32.const 1))

  ;; ML-KEM-768's part, then X25519's.
  (global $PUBLIC_KEY_SIZE i32 (i32.const 1216)) ;; = 1184 + 32
  (global $CIPHERTEXT_SIZE i32 (i32.const 1120)) ;; = 1088 + 32
  (global $RANDOMNESS_SIZE i32 (i32.const 64)) ;; = 32 + 32

  ;; The expanded key: ML-KEM-768's dk || sk_X || pk_X.
  (global $EXPANDED_SIZE i32 (i32.const 2464)) ;; = 2400 + 32 + 32
  (global $POINT_OFFSET i32 (i32.const 2432)) ;; = 2400 + 32
  (func $point_in (param $dk i32) (result i32) (i32.add (local.get $dk) (global.get $POINT_OFFSET)))

  ;; Does the buffer leave the caller's range? It is smaller than the range, so nothing wraps around.
  (func $outside (param $buffer i32) (param $size i32) (result i32)
    (i32.or (i32.lt_u (local.get $buffer) (global.get $io_start))
            (i32.gt_u (local.get $buffer) (i32.sub (global.get $io_end) (local.get $size)))))

  (func $xwing_keygen (export "xwing_keygen") (param $seed i32) (param $pk i32) (result i32)
    (block $refuse
      (br_if $refuse (call $outside (local.get $seed) (global.get $SEED_SIZE)))
      (br_if $refuse (call $outside (local.get $pk) (global.get $PUBLIC_KEY_SIZE)))
      (return (call $public_key (global.get $HASHED) (local.get $seed) (local.get $pk))))
    (global.get $BAD_ARGUMENT))

  (func $xwing_encaps (export "xwing_encaps") (param $pk i32) (param $random i32) (param $c i32) (param $key i32) (result i32)
    (block $refuse
      (br_if $refuse (call $outside (local.get $pk) (global.get $PUBLIC_KEY_SIZE)))
      (br_if $refuse (call $outside (local.get $random) (global.get $RANDOMNESS_SIZE)))
      (br_if $refuse (call $outside (local.get $c) (global.get $CIPHERTEXT_SIZE)))
      (br_if $refuse (call $outside (local.get $key) (global.get $KEY_SIZE)))
      (return (call $encaps (global.get $HASHED) (local.get $pk) (local.get $random) (local.get $c) (local.get $key))))
    (global.get $BAD_ARGUMENT))

  (func $xwing_decaps (export "xwing_decaps") (param $seed i32) (param $c i32) (param $key i32) (result i32)
    (block $refuse
      (br_if $refuse (call $outside (local.get $seed) (global.get $SEED_SIZE)))
      (br_if $refuse (call $outside (local.get $c) (global.get $CIPHERTEXT_SIZE)))
      (br_if $refuse (call $outside (local.get $key) (global.get $KEY_SIZE)))
      (return (call $decaps_seed (global.get $HASHED) (local.get $seed) (global.get $EXPANDED_KEY) (local.get $c) (local.get $key))))
    (global.get $BAD_ARGUMENT))

  (func $xwing_expand (export "xwing_expand") (param $seed i32) (param $dk i32) (result i32)
    (block $refuse
      (br_if $refuse (call $outside (local.get $seed) (global.get $SEED_SIZE)))
      (br_if $refuse (call $outside (local.get $dk) (global.get $EXPANDED_SIZE)))
      (return (call $expand_seed (global.get $HASHED) (local.get $seed) (local.get $dk) (call $point_in (local.get $dk)))))
    (global.get $BAD_ARGUMENT))

  (func $xwing_decaps_expanded (export "xwing_decaps_expanded") (param $dk i32) (param $c i32) (param $key i32) (result i32)
    (block $refuse
      (br_if $refuse (call $outside (local.get $dk) (global.get $EXPANDED_SIZE)))
      (br_if $refuse (call $outside (local.get $c) (global.get $CIPHERTEXT_SIZE)))
      (br_if $refuse (call $outside (local.get $key) (global.get $KEY_SIZE)))
      (return (call $decaps_expanded (global.get $HASHED) (local.get $dk) (call $point_in (local.get $dk)) (local.get $c) (local.get $key))))
    (global.get $BAD_ARGUMENT))
)
