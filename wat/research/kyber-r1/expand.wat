;; Expands seeds into the matrix and the noise. A row of three polynomials takes the three Keccak
;; states, which squeeze two blocks at a time into their streams.
(module
  (import "map" "memory" (memory 1))
  (import "map" "PAIR" (global $PAIR i32))
  (import "map" "STATE" (global $STATE i32))
  (import "map" "STREAMS" (global $STREAMS i32))
  (import "map" "MATRIX" (global $MATRIX i32))
  (import "map" "DECLASSIFIED_RHO" (global $DECLASSIFIED_RHO i32))
  (import "sample-tables" "COMPACT" (global $COMPACT i32))
  (import "field" "q" (func $q (result v128)))
  (import "poly" "nth" (func $nth (param i32 i32) (result i32)))
  (import "permute3" "permute" (func $permute3))
  (import "modes" "SHAKE128_RATE" (global $SHAKE128_RATE i32))
  (import "modes" "SHAKE256_RATE" (global $SHAKE256_RATE i32))
  (import "modes" "SHAKE_DOMAIN" (global $SHAKE_DOMAIN i32))
  (import "sponge" "begin" (func $begin (param i32)))
  (import "sponge" "absorb" (func $absorb (param i32 i32)))
  (import "sponge" "absorb_byte" (func $absorb_byte (param i32)))
  (import "sponge" "pad" (func $pad (param i32)))
  (import "sponge" "squeeze" (func $squeeze (param i32 i32)))
  (import "fresh" "swizzle" (func $swizzle (param v128 v128) (result v128)))

  (global $STREAM_SIZE i32 (i32.const 336))

  (func $stream (param $n i32) (result i32)
    (i32.add (global.get $STREAMS) (i32.mul (local.get $n) (global.get $STREAM_SIZE))))

  ;; The word at byte $at of a state has its two fellows at byte 2 $at of the pair.
  (func $pair_word (param $at i32) (result i32)
    (i32.add (global.get $PAIR) (i32.shl (local.get $at) (i32.const 1))))

  (func $set_words (param $at i32) (param $word i64)
    (i64.store (i32.add (global.get $STATE) (local.get $at)) (local.get $word))
    (v128.store (call $pair_word (local.get $at)) (i64x2.splat (local.get $word))))

  ;; Sets state n to one padded block: the 32 bytes at $seed, then the bytes of $suffix + n $step,
  ;; which end with the domain byte.
  (func $absorb_three (param $rate i32) (param $seed i32) (param $suffix i32) (param $step i32)
    (local $at i32)
    (loop $seed_words
      (call $set_words (local.get $at) (i64.load align=1 (i32.add (local.get $seed) (local.get $at))))
      (br_if $seed_words (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 8))) (i32.const 32))))
    (loop $zeros
      (call $set_words (local.get $at) (i64.const 0))
      (br_if $zeros (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 8))) (i32.const 200))))
    (i32.store offset=32 (global.get $STATE) (local.get $suffix))
    (i32.store offset=64 (global.get $PAIR) (i32.add (local.get $suffix) (local.get $step)))
    (i32.store offset=72 (global.get $PAIR) (i32.add (local.get $suffix) (i32.shl (local.get $step) (i32.const 1))))
    (call $set_words (i32.sub (local.get $rate) (i32.const 8)) (i64.const 0x8000000000000000)))

  ;; Fills each stream with its state's next two blocks.
  (func $squeeze_three (param $rate i32)
    (local $to i32) (local $at i32)
    (loop $blocks
      (call $permute3)
      (local.set $at (i32.const 0))
      (loop $words
        (i64.store (i32.add (call $stream (i32.const 0)) (local.get $to)) (i64.load (i32.add (global.get $STATE) (local.get $at))))
        (i64.store (i32.add (call $stream (i32.const 1)) (local.get $to)) (i64.load offset=0 (call $pair_word (local.get $at))))
        (i64.store (i32.add (call $stream (i32.const 2)) (local.get $to)) (i64.load offset=8 (call $pair_word (local.get $at))))
        (local.set $to (i32.add (local.get $to) (i32.const 8)))
        (br_if $words (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 8))) (local.get $rate))))
      (br_if $blocks (i32.eq (local.get $to) (local.get $rate)))))

  ;; Parse: each two bytes of a stream give 13 bits, kept if they are below q. It goes on from the
  ;; $done bytes that $f has, and returns the new count, which is 512 or more once $f is full.
  ;; The stream is PUBLIC: it decides branches, addresses and swizzles.
  (func $sample_uniform (param $f i32) (param $done i32) (param $from i32) (result i32)
    (local $end i32) (local $x v128) (local $signs v128) (local $kept i32)
    (local.set $end (i32.add (local.get $from) (global.get $STREAM_SIZE)))
    (block $full
      (loop $vectors
        (br_if $full (i32.ge_u (local.get $done) (i32.const 512)))
        (local.set $x (v128.and (v128.load (local.get $from)) (i16x8.splat (i32.const 0x1fff))))
        (local.set $signs (i16x8.sub (local.get $x) (call $q)))
        (local.set $kept (i32.shr_u (i8x16.bitmask (i8x16.narrow_i16x8_s (local.get $signs) (local.get $signs))) (i32.const 8)))
        ;; Entry m of COMPACT moves the lanes whose bit is set in m to the front.
        (v128.store align=2 (i32.add (local.get $f) (local.get $done))
          (call $swizzle (local.get $x) (v128.load (i32.add (global.get $COMPACT) (i32.shl (local.get $kept) (i32.const 4))))))
        (local.set $done (i32.add (local.get $done) (i32.shl (i32.popcnt (local.get $kept)) (i32.const 1))))
        (br_if $vectors (i32.ne (local.tee $from (i32.add (local.get $from) (i32.const 16))) (local.get $end)))))
    (local.get $done))

  ;; MATRIX = A, or its transpose if $transposed is 1, in the NTT domain and in [0, q).
  ;; A[i, j] = Parse(SHAKE128(rho || j || i)), for the rho at DECLASSIFIED_RHO.
  (func $matrix (export "matrix") (param $transposed i32)
    (local $i i32) (local $row i32) (local $row_step i32) (local $column_step i32)
    (local $done0 i32) (local $done1 i32) (local $done2 i32)
    (local.set $row_step (select (i32.const 0x001) (i32.const 0x100) (local.get $transposed)))
    (local.set $column_step (select (i32.const 0x100) (i32.const 0x001) (local.get $transposed)))
    (local.set $row (global.get $MATRIX))
    (loop $rows
      (call $absorb_three (global.get $SHAKE128_RATE) (global.get $DECLASSIFIED_RHO)
        (i32.or (i32.mul (local.get $i) (local.get $row_step)) (i32.shl (global.get $SHAKE_DOMAIN) (i32.const 16)))
        (local.get $column_step))
      (local.set $done0 (local.tee $done1 (local.tee $done2 (i32.const 0))))
      (loop $streams
        (call $squeeze_three (global.get $SHAKE128_RATE))
        (local.set $done0 (call $sample_uniform (call $nth (local.get $row) (i32.const 0)) (local.get $done0) (call $stream (i32.const 0))))
        (local.set $done1 (call $sample_uniform (call $nth (local.get $row) (i32.const 1)) (local.get $done1) (call $stream (i32.const 1))))
        (local.set $done2 (call $sample_uniform (call $nth (local.get $row) (i32.const 2)) (local.get $done2) (call $stream (i32.const 2))))
        ;; No count reaches 1024, so bit 9 says that a polynomial is full.
        (br_if $streams (i32.lt_u (i32.and (local.get $done0) (i32.and (local.get $done1) (local.get $done2))) (i32.const 512))))
      (local.set $row (call $nth (local.get $row) (i32.const 3)))
      (br_if $rows (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 3)))))

  ;; The bits of x that $mask picks in each byte, after a shift right.
  (func $bits (param $x v128) (param $shift i32) (param $mask i32) (result v128)
    (v128.and (i16x8.shr_u (local.get $x) (local.get $shift)) (i8x16.splat (local.get $mask))))

  ;; The binomial distribution B_4: each of 256 bytes gives the weight of its low half, less that of its high half.
  (func $sample_binomial (param $f i32) (param $from i32)
    (local $end i32) (local $x v128)
    (local.set $end (i32.add (local.get $f) (i32.const 512)))
    (loop $two_vectors
      (local.set $x (v128.load (local.get $from)))
      (local.set $x (i8x16.sub (local.get $x) (call $bits (local.get $x) (i32.const 1) (i32.const 0x55))))
      (local.set $x (i8x16.add (call $bits (local.get $x) (i32.const 0) (i32.const 0x33)) (call $bits (local.get $x) (i32.const 2) (i32.const 0x33))))
      (local.set $x (i8x16.sub (call $bits (local.get $x) (i32.const 0) (i32.const 0x0f)) (call $bits (local.get $x) (i32.const 4) (i32.const 0x0f))))
      (v128.store offset=0 (local.get $f) (i16x8.extend_low_i8x16_s (local.get $x)))
      (v128.store offset=16 (local.get $f) (i16x8.extend_high_i8x16_s (local.get $x)))
      (local.set $from (i32.add (local.get $from) (i32.const 16)))
      (br_if $two_vectors (i32.ne (local.tee $f (i32.add (local.get $f) (i32.const 32))) (local.get $end)))))

  ;; f = noise polynomial number $n of the secret 32 bytes at $seed, from SHAKE256(seed || n). |f| <= 4.
  (func $noise (export "noise") (param $f i32) (param $seed i32) (param $n i32)
    (call $begin (global.get $SHAKE256_RATE))
    (call $absorb (local.get $seed) (i32.const 32))
    (call $absorb_byte (local.get $n))
    (call $pad (global.get $SHAKE_DOMAIN))
    (call $squeeze (global.get $STREAMS) (i32.const 256))
    (call $sample_binomial (local.get $f) (global.get $STREAMS)))

  ;; The same for a row: numbers $n, $n + 1 and $n + 2.
  (func $noise_row (export "noise_row") (param $row i32) (param $seed i32) (param $n i32)
    (local $i i32)
    (call $absorb_three (global.get $SHAKE256_RATE) (local.get $seed)
      (i32.or (local.get $n) (i32.shl (global.get $SHAKE_DOMAIN) (i32.const 8))) (i32.const 1))
    (call $squeeze_three (global.get $SHAKE256_RATE))
    (loop $streams
      (call $sample_binomial (call $nth (local.get $row) (local.get $i)) (call $stream (local.get $i)))
      (br_if $streams (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 3)))))
)
