;; GenA and Sample. Each block of 64 coefficients has a SHAKE of its own, so three run at once:
;; two in PAIR, whose words are 16 bytes apart, and one in STATE, whose words are 8 apart.
(module
  (import "map" "memory" (memory 1))
  (import "map" "PAIR" (global $PAIR i32))
  (import "map" "STATE" (global $STATE i32))
  (import "map" "NOISE" (global $NOISE i32))
  (import "map" "DECLASSIFIED_RHO" (global $DECLASSIFIED_RHO i32))
  (import "map" "A_HAT" (global $A_HAT i32))
  (import "parameters" "poly_size" (func $poly_size (param i32) (result i32)))
  (import "bulk" "copy" (func $copy (param i32 i32 i32)))
  (import "permute3" "permute" (func $permute3))
  (import "modes" "SHAKE128_RATE" (global $SHAKE128_RATE i32))
  (import "modes" "SHAKE256_RATE" (global $SHAKE256_RATE i32))
  (import "modes" "SHAKE_DOMAIN" (global $SHAKE_DOMAIN i32))
  (import "field" "q" (func $q (result v128)))
  (import "field" "take_off" (func $take_off (param v128 v128) (result v128)))

  (global $BLOCK i32 (i32.const 128))    ;; the bytes of 64 coefficients
  (global $FIVE_Q i32 (i32.const 61445))

  ;; Sets the word at byte $at of all three states.
  (func $set_words (param $at i32) (param $first i64) (param $second i64) (param $third i64)
    (v128.store (i32.add (global.get $PAIR) (i32.shl (local.get $at) (i32.const 1)))
      (i64x2.replace_lane 1 (i64x2.splat (local.get $first)) (local.get $second)))
    (i64.store (i32.add (global.get $STATE) (local.get $at)) (local.get $third)))

  (func $set_all (param $at i32) (param $word i64)
    (v128.store (i32.add (global.get $PAIR) (i32.shl (local.get $at) (i32.const 1))) (i64x2.splat (local.get $word)))
    (i64.store (i32.add (global.get $STATE) (local.get $at)) (local.get $word)))

  ;; Makes each state the padded block seed || suffix. A suffix ends with SHAKE's domain byte.
  (func $absorb3 (param $rate i32) (param $seed i32) (param $first i64) (param $second i64) (param $third i64)
    (local $at i32)
    (loop $seed_words
      (call $set_all (local.get $at) (i64.load align=1 (i32.add (local.get $seed) (local.get $at))))
      (br_if $seed_words (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 8))) (i32.const 32))))
    (loop $zeros
      (call $set_all (local.get $at) (i64.const 0))
      (br_if $zeros (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 8))) (i32.const 200))))
    (call $set_words (i32.const 32) (local.get $first) (local.get $second) (local.get $third))
    (call $set_all (i32.sub (local.get $rate) (i32.const 8)) (i64.const 0x8000000000000000)))

  (func $block_at (param $f i32) (param $block i32) (result i32)
    (i32.add (local.get $f) (i32.mul (local.get $block) (global.get $BLOCK))))

  ;; Appends a state's 16-bit values below 5q at $to, until $end. Returns where it stopped. Public.
  (func $accept (param $to i32) (param $end i32) (param $word i32) (param $stride i32) (result i32)
    (local $i i32) (local $value i32)
    (block $full
      (loop $candidates
        (br_if $full (i32.eq (local.get $to) (local.get $end)))
        (local.set $value (i32.load16_u (i32.add
          (i32.add (local.get $word) (i32.mul (i32.shr_u (local.get $i) (i32.const 3)) (local.get $stride)))
          (i32.and (local.get $i) (i32.const 7)))))
        (i32.store16 (local.get $to) (local.get $value))
        (local.set $to (i32.add (local.get $to) (i32.shl (i32.lt_u (local.get $value) (global.get $FIVE_Q)) (i32.const 1))))
        (br_if $candidates (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 2))) (global.get $SHAKE128_RATE)))))
    (local.get $to))

  ;; Fills three blocks from $to on. About one block in 30 million needs a second permutation.
  (func $uniform3 (param $to i32)
    (local $first i32) (local $second i32) (local $third i32)
    (local.set $first (local.get $to))
    (local.set $second (call $block_at (local.get $to) (i32.const 1)))
    (local.set $third (call $block_at (local.get $to) (i32.const 2)))
    (loop $squeeze
      (call $permute3)
      (local.set $first (call $accept (local.get $first) (call $block_at (local.get $to) (i32.const 1))
        (global.get $PAIR) (i32.const 16)))
      (local.set $second (call $accept (local.get $second) (call $block_at (local.get $to) (i32.const 2))
        (i32.add (global.get $PAIR) (i32.const 8)) (i32.const 16)))
      (local.set $third (call $accept (local.get $third) (call $block_at (local.get $to) (i32.const 3))
        (global.get $STATE) (i32.const 8)))
      (br_if $squeeze (i32.ne (local.get $first) (call $block_at (local.get $to) (i32.const 1))))
      (br_if $squeeze (i32.ne (local.get $second) (call $block_at (local.get $to) (i32.const 2))))
      (br_if $squeeze (i32.ne (local.get $third) (call $block_at (local.get $to) (i32.const 3))))))

  ;; The bytes: block, domain.
  (func $uniform_suffix (param $block i32) (result i64)
    (i64.extend_i32_u (i32.or (local.get $block) (i32.shl (global.get $SHAKE_DOMAIN) (i32.const 8)))))

  ;; GenA, into A_HAT. DECLASSIFIES the seed, which is part of the public key.      out: 0 <= a < q
  (func $gen_a (export "gen_a") (param $n i32) (param $seed i32)
    (local $block i32) (local $at i32) (local $two_q v128)
    (call $copy (global.get $DECLASSIFIED_RHO) (local.get $seed) (i32.const 32))
    (loop $threes
      (call $absorb3 (global.get $SHAKE128_RATE) (global.get $DECLASSIFIED_RHO)
        (call $uniform_suffix (local.get $block))
        (call $uniform_suffix (i32.add (local.get $block) (i32.const 1)))
        (call $uniform_suffix (i32.add (local.get $block) (i32.const 2))))
      (call $uniform3 (call $block_at (global.get $A_HAT) (local.get $block)))
      (br_if $threes (i32.lt_u (local.tee $block (i32.add (local.get $block) (i32.const 3))) (i32.shr_u (local.get $n) (i32.const 6)))))
    (local.set $two_q (i16x8.add (call $q) (call $q)))
    (loop $vectors
      ;; Below 5q, then 3q, 2q and q.
      (v128.store (i32.add (global.get $A_HAT) (local.get $at))
        (v128.load (i32.add (global.get $A_HAT) (local.get $at)))
        (call $take_off (local.get $two_q))
        (call $take_off (local.get $two_q))
        (call $take_off (call $q)))
      (br_if $vectors (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 16))) (call $poly_size (local.get $n))))))

  ;; The bytes: nonce, block, domain. $job counts blocks through all the polynomials.
  (func $noise_suffix (param $n i32) (param $job i32) (result i64)
    (local $blocks i32)
    (local.set $blocks (i32.shr_u (local.get $n) (i32.const 6)))
    (i64.extend_i32_u (i32.or
      (i32.or (i32.shr_u (local.get $job) (i32.add (i32.shr_u (local.get $n) (i32.const 9)) (i32.const 2)))
              (i32.shl (i32.and (local.get $job) (i32.sub (local.get $blocks) (i32.const 1))) (i32.const 8)))
      (i32.shl (global.get $SHAKE_DOMAIN) (i32.const 16)))))

  ;; Adds neighbouring fields of $width bits. $mask picks the lower of each two.
  (func $add_fields (param $v v128) (param $width i32) (param $mask i32) (result v128)
    (i16x8.add
      (v128.and (local.get $v) (i16x8.splat (local.get $mask)))
      (v128.and (i16x8.shr_u (local.get $v) (local.get $width)) (i16x8.splat (local.get $mask)))))

  ;; In each lane, the weight of the low byte minus that of the high one.
  (func $binomial (param $bytes v128) (result v128)
    (local.set $bytes (call $add_fields (local.get $bytes) (i32.const 1) (i32.const 0x5555)))
    (local.set $bytes (call $add_fields (local.get $bytes) (i32.const 2) (i32.const 0x3333)))
    (local.set $bytes (call $add_fields (local.get $bytes) (i32.const 4) (i32.const 0x0f0f)))
    (i16x8.sub (v128.and (local.get $bytes) (i16x8.splat (i32.const 0xff))) (i16x8.shr_u (local.get $bytes) (i32.const 8))))

  ;; Three blocks of noise from $to on, one from each state.
  (func $binomial3 (param $to i32)
    (local $at i32) (local $low v128) (local $high v128)
    (loop $vectors
      ;; a0 b0, a1 b1  ->  a0 a1, b0 b1
      (local.set $low (v128.load offset=0 (i32.add (global.get $PAIR) (i32.shl (local.get $at) (i32.const 1)))))
      (local.set $high (v128.load offset=16 (i32.add (global.get $PAIR) (i32.shl (local.get $at) (i32.const 1)))))
      (v128.store (local.get $to)
        (call $binomial (i8x16.shuffle 0 1 2 3 4 5 6 7 16 17 18 19 20 21 22 23 (local.get $low) (local.get $high))))
      (v128.store (call $block_at (local.get $to) (i32.const 1))
        (call $binomial (i8x16.shuffle 8 9 10 11 12 13 14 15 24 25 26 27 28 29 30 31 (local.get $low) (local.get $high))))
      (v128.store (call $block_at (local.get $to) (i32.const 2))
        (call $binomial (v128.load (i32.add (global.get $STATE) (local.get $at)))))
      (local.set $to (i32.add (local.get $to) (i32.const 16)))
      (br_if $vectors (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 16))) (global.get $BLOCK)))))

  ;; Where $sample puts the polynomial of a nonce.
  (func (export "noise") (param $n i32) (param $nonce i32) (result i32)
    (i32.add (global.get $NOISE) (i32.mul (call $poly_size (local.get $n)) (local.get $nonce))))

  ;; Sample, for the nonces below $count, which is 2 or 3. The seed is secret.      out: -8 to 8
  (func $sample (export "sample") (param $n i32) (param $seed i32) (param $count i32)
    (local $job i32)
    (loop $threes
      (call $absorb3 (global.get $SHAKE256_RATE) (local.get $seed)
        (call $noise_suffix (local.get $n) (local.get $job))
        (call $noise_suffix (local.get $n) (i32.add (local.get $job) (i32.const 1)))
        (call $noise_suffix (local.get $n) (i32.add (local.get $job) (i32.const 2))))
      (call $permute3)
      (call $binomial3 (call $block_at (global.get $NOISE) (local.get $job)))
      (br_if $threes (i32.lt_u (local.tee $job (i32.add (local.get $job) (i32.const 3)))
        (i32.mul (i32.shr_u (local.get $n) (i32.const 6)) (local.get $count))))))
)
