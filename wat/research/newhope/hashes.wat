;; NewHope's uses of SHAKE256 on one state. The data is secret.
(module
  (import "modes" "SHAKE256_RATE" (global $SHAKE256_RATE i32))
  (import "modes" "SHAKE_DOMAIN" (global $SHAKE_DOMAIN i32))
  (import "sponge" "begin" (func $begin (param i32)))
  (import "sponge" "absorb" (func $absorb (param i32 i32)))
  (import "sponge" "absorb_byte" (func $absorb_byte (param i32)))
  (import "sponge" "pad" (func $pad (param i32)))
  (import "sponge" "squeeze" (func $squeeze (param i32 i32)))

  (func $output (param $to i32) (param $length i32)
    (call $pad (global.get $SHAKE_DOMAIN))
    (call $squeeze (local.get $to) (local.get $length)))

  (func $begin_with (param $prefix i32) (param $seed i32)
    (call $begin (global.get $SHAKE256_RATE))
    (call $absorb_byte (local.get $prefix))
    (call $absorb (local.get $seed) (i32.const 32)))

  ;; SHAKE256(32, from).
  (func $hash (export "hash") (param $to i32) (param $from i32) (param $length i32)
    (call $begin (global.get $SHAKE256_RATE))
    (call $absorb (local.get $from) (local.get $length))
    (call $output (local.get $to) (i32.const 32)))

  ;; publicseed || noiseseed = SHAKE256(64, 01 || seed).
  (func (export "key_seeds") (param $to i32) (param $seed i32)
    (call $begin_with (i32.const 0x01) (local.get $seed))
    (call $output (local.get $to) (i32.const 64)))

  ;; mu = SHAKE256(32, 04 || coin).
  (func (export "message_of") (param $to i32) (param $coin i32)
    (call $begin_with (i32.const 0x04) (local.get $coin))
    (call $output (local.get $to) (i32.const 32)))

  ;; K || coin' || d = SHAKE256(96, 08 || mu || SHAKE256(32, ek)).
  (func (export "message_seeds") (param $to i32) (param $mu i32) (param $ek_hash i32)
    (call $begin_with (i32.const 0x08) (local.get $mu))
    (call $absorb (local.get $ek_hash) (i32.const 32))
    (call $output (local.get $to) (i32.const 96)))
)
