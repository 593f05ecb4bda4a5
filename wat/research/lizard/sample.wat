;; Lizard's distributions (Yuan et al., section 2.5), in constant time. Seeds and samples are secret.
;; A sample takes one 32-bit word of the open stream: bit 0 is its sign, and the rest is u < 2^31.
(module
  (import "map" "memory" (memory 1))
  (import "map" "RANDOM" (global $RANDOM i32))
  (import "modes" "SHAKE128_RATE" (global $SHAKE128_RATE i32))
  (import "modes" "SHAKE256_RATE" (global $SHAKE256_RATE i32))
  (import "modes" "SHAKE_DOMAIN" (global $SHAKE_DOMAIN i32))
  (import "sponge" "begin" (func $begin (param i32)))
  (import "sponge" "absorb" (func $absorb (param i32 i32)))
  (import "sponge" "absorb_byte" (func $absorb_byte (param i32)))
  (import "sponge" "pad" (func $pad (param i32)))
  (import "sponge" "squeeze" (func $squeeze (param i32 i32)))

  (global $SEED_SIZE i32 (i32.const 32))
  (global $GAUSSIAN_SIZE i32 (i32.const 68))
  (global $WEIGHT (export "WEIGHT") i32 (i32.const 128))

  ;; Opens the stream SHAKE(seed || id || purpose).
  (func $open (param $rate i32) (param $seed i32) (param $id i32) (param $purpose i32)
    (call $begin (local.get $rate))
    (call $absorb (local.get $seed) (global.get $SEED_SIZE))
    (call $absorb_byte (local.get $id))
    (call $absorb_byte (local.get $purpose))
    (call $pad (global.get $SHAKE_DOMAIN)))

  ;; For A or a.
  (func $open_uniform (export "open_uniform") (param $seed i32) (param $id i32)
    (call $open (global.get $SHAKE128_RATE) (local.get $seed) (local.get $id) (i32.const 0)))

  ;; For the private key, and then the errors.
  (func $open_secrets (export "open_secrets") (param $seed i32) (param $id i32)
    (call $open (global.get $SHAKE256_RATE) (local.get $seed) (local.get $id) (i32.const 1)))

  ;; For r.
  (func $open_ephemeral (export "open_ephemeral") (param $seed i32) (param $id i32)
    (call $open (global.get $SHAKE256_RATE) (local.get $seed) (local.get $id) (i32.const 2)))

  (func $draw (param $count i32)
    (call $squeeze (global.get $RANDOM) (i32.shl (local.get $count) (i32.const 2))))

  ;; The low halves of eight 32-bit lanes.
  (func $low_halves (param $a v128) (param $b v128) (result v128)
    (i8x16.shuffle 0 1 4 5 8 9 12 13 16 17 20 21 24 25 28 29 (local.get $a) (local.get $b)))

  ;; $count <= 1024 samples of D(alpha q). The magnitude is how many entries of $table lie below u;
  ;; every entry is read for every sample.
  (func $gaussian (export "gaussian") (param $to i32) (param $table i32) (param $count i32)
    (local $from i32) (local $at i32)
    (local $u0 v128) (local $u1 v128) (local $size0 v128) (local $size1 v128) (local $entry v128) (local $sign v128)
    (call $draw (local.get $count))
    (local.set $from (global.get $RANDOM))
    (loop $vectors
      (local.set $u0 (v128.load offset=0 (local.get $from)))
      (local.set $u1 (v128.load offset=16 (local.get $from)))
      (local.set $sign (i16x8.shr_s (i16x8.shl (call $low_halves (local.get $u0) (local.get $u1)) (i32.const 15)) (i32.const 15)))
      (local.set $u0 (i32x4.shr_u (local.get $u0) (i32.const 1)))
      (local.set $u1 (i32x4.shr_u (local.get $u1) (i32.const 1)))
      (local.set $size0 (local.tee $size1 (v128.const i32x4 0 0 0 0)))
      (local.set $at (i32.const 0))
      (loop $entries
        (local.set $entry (v128.load32_splat (i32.add (local.get $table) (local.get $at))))
        (local.set $size0 (i32x4.sub (local.get $size0) (i32x4.gt_s (local.get $u0) (local.get $entry))))
        (local.set $size1 (i32x4.sub (local.get $size1) (i32x4.gt_s (local.get $u1) (local.get $entry))))
        (br_if $entries (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 4))) (global.get $GAUSSIAN_SIZE))))
      (v128.store (local.get $to)
        (i16x8.sub (v128.xor (call $low_halves (local.get $size0) (local.get $size1)) (local.get $sign)) (local.get $sign)))
      (local.set $to (i32.add (local.get $to) (i32.const 16)))
      (local.set $from (i32.add (local.get $from) (i32.const 32)))
      (br_if $vectors (local.tee $count (i32.sub (local.get $count) (i32.const 8))))))

  ;; HWT(128) on $count <= 1024 places, a multiple of 4, as two-bit codes: 1 is +1 and 2 is -1.
  ;; A place is taken if floor(u places / 2^31) < wanted, where both count what is left. That is never
  ;; so once none is wanted, and always once all are, so the weight is exact.
  (func $fixed_weight (export "fixed_weight") (param $to i32) (param $count i32)
    (local $from i32) (local $wanted i32) (local $word i32) (local $rank i32) (local $taken i32) (local $codes i32)
    (call $draw (local.get $count))
    (local.set $from (global.get $RANDOM))
    (local.set $wanted (global.get $WEIGHT))
    (loop $bytes
      (loop $places
        (local.set $word (i32.load (local.get $from)))
        (local.set $rank (i32.wrap_i64 (i64.shr_u
          (i64.mul (i64.extend_i32_u (i32.shr_u (local.get $word) (i32.const 1))) (i64.extend_i32_u (local.get $count)))
          (i64.const 31))))
        ;; All ones, or zero.
        (local.set $taken (i32.shr_s (i32.sub (local.get $rank) (local.get $wanted)) (i32.const 31)))
        (local.set $wanted (i32.add (local.get $wanted) (local.get $taken)))
        ;; Codes enter at the top of the byte.
        (local.set $codes (i32.or (i32.shr_u (local.get $codes) (i32.const 2))
          (i32.shl (i32.and (local.get $taken) (i32.add (i32.and (local.get $word) (i32.const 1)) (i32.const 1))) (i32.const 6))))
        (local.set $from (i32.add (local.get $from) (i32.const 4)))
        (br_if $places (i32.and (local.tee $count (i32.sub (local.get $count) (i32.const 1))) (i32.const 3))))
      (i32.store8 (local.get $to) (local.get $codes))
      (local.set $to (i32.add (local.get $to) (i32.const 1)))
      (br_if $bytes (local.get $count))))
)
