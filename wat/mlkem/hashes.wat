;; The hash functions G, H and J (FIPS 203, section 4.1). Inputs and outputs are secret.
(module
  (import "modes" "SHA3_256_RATE" (global $SHA3_256_RATE i32))
  (import "modes" "SHA3_512_RATE" (global $SHA3_512_RATE i32))
  (import "modes" "SHAKE256_RATE" (global $SHAKE256_RATE i32))
  (import "modes" "SHA3_DOMAIN" (global $SHA3_DOMAIN i32))
  (import "modes" "SHAKE_DOMAIN" (global $SHAKE_DOMAIN i32))
  (import "sponge" "begin" (func $begin (param i32)))
  (import "sponge" "absorb" (func $absorb (param i32 i32)))
  (import "sponge" "pad" (func $pad (param i32)))
  (import "sponge" "squeeze" (func $squeeze (param i32 i32)))

  ;; 64 bytes at $out = SHA3-512(a || b), where a has 32 bytes and b has $length.
  (func $G (export "G") (param $out i32) (param $a i32) (param $b i32) (param $length i32)
    (call $begin (global.get $SHA3_512_RATE))
    (call $absorb (local.get $a) (i32.const 32))
    (call $absorb (local.get $b) (local.get $length))
    (call $pad (global.get $SHA3_DOMAIN))
    (call $squeeze (local.get $out) (i32.const 64)))

  ;; 32 bytes at $out = SHA3-256(a), where a has $length bytes.
  (func $H (export "H") (param $out i32) (param $a i32) (param $length i32)
    (call $begin (global.get $SHA3_256_RATE))
    (call $absorb (local.get $a) (local.get $length))
    (call $pad (global.get $SHA3_DOMAIN))
    (call $squeeze (local.get $out) (i32.const 32)))

  ;; 32 bytes at $out = SHAKE256(a || b), where a has 32 bytes and b has $length.
  (func $J (export "J") (param $out i32) (param $a i32) (param $b i32) (param $length i32)
    (call $begin (global.get $SHAKE256_RATE))
    (call $absorb (local.get $a) (i32.const 32))
    (call $absorb (local.get $b) (local.get $length))
    (call $pad (global.get $SHAKE_DOMAIN))
    (call $squeeze (local.get $out) (i32.const 32)))
)
