;; Sampling (FIPS 203, section 4.2.2): uniform coefficients by rejection, and centred binomial noise.
(module
  (import "map" "memory" (memory 1))
  (import "map" "STATE" (global $STATE i32))
  (import "field" "Q" (global $Q i32))
  (import "field" "get" (func $get (param i32 i32) (result i32)))
  (import "field" "put" (func $put (param i32 i32 i32)))
  (import "codec" "byte_decode" (func $byte_decode (param i32 i32 i32)))
  (import "modes" "SHAKE128_RATE" (global $SHAKE128_RATE i32))
  (import "permutation" "permute" (func $permute))

  ;; Algorithm 7, lines 8-15: stores a PUBLIC candidate at $to if it is below q. Returns where the next goes.
  (func $offer (param $to i32) (param $candidate i32) (result i32)
    (if (i32.ge_u (local.get $candidate) (global.get $Q)) (then (return (local.get $to))))
    (i32.store16 (local.get $to) (local.get $candidate))
    (i32.add (local.get $to) (i32.const 2)))

  ;; Algorithm 7, SampleNTT, from line 3 on: the polynomial at $to. STATE is SHAKE128's PUBLIC input, padded.
  (func $sample_ntt (export "sample_ntt") (param $to i32)
    (local $end i32) (local $at i32)
    (local.set $end (i32.add (local.get $to) (i32.const 512)))
    (block $full
      (loop $blocks
        (call $permute)                                                                            ;; 5
        (local.set $at (global.get $STATE))
        (loop $three_bytes
          (local.set $to (call $offer (local.get $to)                                              ;; 6: d1
            (i32.and (i32.load16_u align=1 (local.get $at)) (i32.const 0xfff))))
          (br_if $full (i32.ge_u (local.get $to) (local.get $end)))
          (local.set $to (call $offer (local.get $to)                                              ;; 7: d2
            (i32.shr_u (i32.load16_u offset=1 align=1 (local.get $at)) (i32.const 4))))
          (br_if $full (i32.ge_u (local.get $to) (local.get $end)))
          (local.set $at (i32.add (local.get $at) (i32.const 3)))
          (br_if $three_bytes (i32.ne (local.get $at) (i32.add (global.get $STATE) (global.get $SHAKE128_RATE)))))
        (br $blocks))))

  ;; The number of set bits of x < 8. Some engines would look i32.popcnt up in a table.
  (func $bit_sum (param $x i32) (result i32)
    (i32.add (i32.and (local.get $x) (i32.const 1))
      (i32.add (i32.and (i32.shr_u (local.get $x) (i32.const 1)) (i32.const 1)) (i32.shr_u (local.get $x) (i32.const 2)))))

  ;; Algorithm 8, SamplePolyCBD: each coefficient is the sum of eta bits, less that of the next eta. All secret.
  (func $sample_cbd (export "sample_cbd") (param $f i32) (param $bytes i32) (param $eta i32)
    (local $i i32) (local $bits i32) (local $mask i32)
    (local.set $mask (i32.sub (i32.shl (i32.const 1) (local.get $eta)) (i32.const 1)))
    (call $byte_decode (local.get $f) (local.get $bytes) (i32.shl (local.get $eta) (i32.const 1)))
    (loop $coefficients
      (local.set $bits (call $get (local.get $f) (local.get $i)))
      (call $put (local.get $f) (local.get $i)
        (i32.sub (call $bit_sum (i32.and (local.get $bits) (local.get $mask)))
                 (call $bit_sum (i32.shr_u (local.get $bits) (local.get $eta)))))
      (br_if $coefficients (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 256)))))
)
