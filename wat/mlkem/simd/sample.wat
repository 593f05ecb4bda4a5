;; Sampling (FIPS 203, section 4.2.2): uniform coefficients by rejection, and centred binomial noise.
(module
  (import "map" "memory" (memory 1))
  (import "map" "STATE" (global $STATE i32))
  (import "sample-tables" "UNPACK" (global $UNPACK i32))
  (import "sample-tables" "COMPACT" (global $COMPACT i32))
  (import "sample-tables" "BIT_MASKS" (global $BIT_MASKS i32))
  (import "field" "q" (func $q (result v128)))
  (import "permute1" "permute" (func $permute1))
  (import "codec" "byte_decode" (func $byte_decode (param i32 i32 i32)))
  (import "fresh" "swizzle" (func $swizzle (param v128 v128) (result v128)))

  (global $SHAKE128_RATE i32 (i32.const 168))
  (global $STATE_SIZE i32 (i32.const 200))
  ;; Three blocks are enough for all but 0.83% of the matrix's entries.
  (global $STORED_SIZE (export "STORED_SIZE") i32 (i32.const 504))

  ;; Algorithm 7, lines 6-7: eight candidates from the twelve bytes at $bytes. $spread gives each int16 lane
  ;; the two bytes that its candidate touches. $align is 16 in even lanes, which have the candidate
  ;; in their low 12 bits, and 1 in odd lanes, which have it in their high 12.
  (func $candidates (param $bytes i32) (param $spread v128) (param $align v128) (result v128)
    (i16x8.shr_u
      (i16x8.mul (local.get $align) (i8x16.swizzle (v128.load align=4 (local.get $bytes)) (local.get $spread)))
      (i32.const 4)))

  ;; Two vectors of candidates from 24 bytes, and a bit for each candidate, which is set if it is below q.
  (func $sixteen_candidates (param $bytes i32) (param $spread v128) (param $align v128) (param $q v128) (result v128 v128 i32)
    (local $x v128) (local $y v128)
    (local.tee $x (call $candidates (local.get $bytes) (local.get $spread) (local.get $align)))
    (local.tee $y (call $candidates (i32.add (local.get $bytes) (i32.const 12)) (local.get $spread) (local.get $align)))
    ;; Not i16x8.bitmask: V8 makes each of those wait for the swizzle before it, which is three times slower.
    (i8x16.bitmask (i8x16.narrow_i16x8_s (i16x8.sub (local.get $x) (local.get $q)) (i16x8.sub (local.get $y) (local.get $q)))))

  ;; Lines 8-15: stores the lanes of $x whose bit is set in $kept at $to, and returns the address after
  ;; them; the rest of the 16 bytes at $to is spoilt. Entry m of COMPACT moves those lanes to the front.
  (func $keep (param $to i32) (param $x v128) (param $kept i32) (result i32)
    (v128.store align=2 (local.get $to)
      (call $swizzle (local.get $x) (v128.load (i32.add (global.get $COMPACT) (i32.shl (local.get $kept) (i32.const 4))))))
    (i32.add (local.get $to) (i32.shl (i32.popcnt (local.get $kept)) (i32.const 1))))

  ;; Algorithm 7, SampleNTT, from line 4 on: the polynomial at $to, and 32 spoilt bytes after it. At $from
  ;; are the first STORED_SIZE bytes of SHAKE128's output, and then the rest of the state that gave the
  ;; last block. Further blocks are squeezed on STATE. All is PUBLIC: it decides branches, addresses and swizzles.
  (func $sample_ntt (export "sample_ntt") (param $to i32) (param $from i32)
    (local $end i32) (local $last i32) (local $x v128) (local $y v128) (local $kept i32)
    (local $spread v128) (local $align v128) (local $q v128)
    (local.set $end (i32.add (local.get $to) (i32.const 512)))
    (local.set $last (i32.add (local.get $from) (global.get $STORED_SIZE)))
    (loop $blocks
      (local.set $spread (v128.load offset=0 (global.get $UNPACK)))
      (local.set $align (v128.load offset=16 (global.get $UNPACK)))
      (local.set $q (call $q))
      (local.set $x (local.set $y (local.set $kept
        (call $sixteen_candidates (local.get $from) (local.get $spread) (local.get $align) (local.get $q)))))
      (loop $candidates
        ;; The next sixteen are read before these are stored, and wait on the stack: a processor may hold a load
        ;; back until it knows the address of every earlier store. The sixteen past a block's end are not used.
        (local.set $from (i32.add (local.get $from) (i32.const 24)))
        (call $sixteen_candidates (local.get $from) (local.get $spread) (local.get $align) (local.get $q))
        (local.set $to (call $keep (local.get $to) (local.get $x) (i32.and (local.get $kept) (i32.const 0xff))))
        (local.set $to (call $keep (local.get $to) (local.get $y) (i32.shr_u (local.get $kept) (i32.const 8))))
        (local.set $x (local.set $y (local.set $kept)))
        (if (i32.lt_u (local.get $to) (local.get $end))
          (then
            (br_if $candidates (i32.ne (local.get $from) (local.get $last)))
            (memory.copy (global.get $STATE) (i32.sub (local.get $last) (global.get $SHAKE128_RATE)) (global.get $STATE_SIZE))
            (call $permute1)
            (local.set $from (global.get $STATE))
            (local.set $last (i32.add (global.get $STATE) (global.get $SHAKE128_RATE)))
            (br $blocks))))))

  ;; The bits of x that $mask picks after a shift right.
  (func $bits (param $x v128) (param $shift i32) (param $mask v128) (result v128)
    (v128.and (i16x8.shr_u (local.get $x) (local.get $shift)) (local.get $mask)))

  ;; Algorithm 8, SamplePolyCBD, with eta = 2: a coefficient from each four bits. All secret.
  (func $sample_cbd2 (export "sample_cbd2") (param $f i32) (param $bytes i32)
    (local $end i32) (local $x v128) (local $even v128) (local $odd v128) (local $even_bits v128) (local $two_bits v128)
    (local.set $end (i32.add (local.get $f) (i32.const 512)))
    (local.set $even_bits (v128.load8_splat offset=0 (global.get $BIT_MASKS)))  ;; 01010101
    (local.set $two_bits (v128.load8_splat offset=1 (global.get $BIT_MASKS)))   ;; 00000011
    (loop $four_vectors
      ;; Each two bits become their sum. A coefficient is one such sum, less the one above it.
      (local.set $x (v128.load (local.get $bytes)))
      (local.set $x (i8x16.sub (local.get $x) (call $bits (local.get $x) (i32.const 1) (local.get $even_bits))))
      (local.set $even (i8x16.sub (v128.and (local.get $x) (local.get $two_bits))                    ;; f0 f2 .. f30
                                  (call $bits (local.get $x) (i32.const 2) (local.get $two_bits))))
      (local.set $odd (i8x16.sub (call $bits (local.get $x) (i32.const 4) (local.get $two_bits))     ;; f1 f3 .. f31
                                 (call $bits (local.get $x) (i32.const 6) (local.get $two_bits))))
      (local.set $x                                                            ;; f0 f1 .. f15
        (i8x16.shuffle 0 16 1 17 2 18 3 19 4 20 5 21 6 22 7 23 (local.get $even) (local.get $odd)))
      (v128.store offset=0 (local.get $f) (i16x8.extend_low_i8x16_s (local.get $x)))
      (v128.store offset=16 (local.get $f) (i16x8.extend_high_i8x16_s (local.get $x)))
      (local.set $x                                                            ;; f16 f17 .. f31
        (i8x16.shuffle 8 24 9 25 10 26 11 27 12 28 13 29 14 30 15 31 (local.get $even) (local.get $odd)))
      (v128.store offset=32 (local.get $f) (i16x8.extend_low_i8x16_s (local.get $x)))
      (v128.store offset=48 (local.get $f) (i16x8.extend_high_i8x16_s (local.get $x)))
      (local.set $bytes (i32.add (local.get $bytes) (i32.const 16)))
      (br_if $four_vectors (i32.ne (local.tee $f (i32.add (local.get $f) (i32.const 64))) (local.get $end)))))

  ;; Algorithm 8 with eta = 3: a coefficient from each six bits. All secret.
  (func $sample_cbd3 (export "sample_cbd3") (param $f i32) (param $bytes i32)
    (local $end i32) (local $x v128)
    (local.set $end (i32.add (local.get $f) (i32.const 512)))
    (call $byte_decode (local.get $f) (local.get $bytes) (i32.const 6))
    (loop $vectors
      ;; A group of three bits has the sum x - (x >> 1) - (x >> 2).
      (local.set $x (v128.load (local.get $f)))
      (local.set $x (i16x8.sub (local.get $x)
        (i16x8.add (call $bits (local.get $x) (i32.const 1) (i16x8.splat (i32.const 0x1b)))      ;; 011 011
                   (call $bits (local.get $x) (i32.const 2) (i16x8.splat (i32.const 0x09))))))   ;; 001 001
      (v128.store (local.get $f)
        (i16x8.sub (v128.and (local.get $x) (i16x8.splat (i32.const 3))) (i16x8.shr_u (local.get $x) (i32.const 3))))
      (br_if $vectors (i32.ne (local.tee $f (i32.add (local.get $f) (i32.const 16))) (local.get $end)))))
)
