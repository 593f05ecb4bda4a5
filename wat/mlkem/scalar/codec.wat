;; Compression and byte encoding (FIPS 203, section 4.2.1), for d up to 12. The data is secret.
(module
  (import "map" "memory" (memory 1))
  (import "field" "Q" (global $Q i32))
  (import "field" "get" (func $get (param i32 i32) (result i32)))
  (import "field" "put" (func $put (param i32 i32 i32)))
  (import "field" "is_negative" (func $is_negative (param i32) (result i32)))
  (import "field" "estimate_quotient" (func $estimate_quotient (param i32) (result i32)))

  (global $HALF_Q i32 (i32.const 1664)) ;; = round((q - 1) / 2)

  ;; x mod 2^d
  (func $low_bits (param $x i32) (param $d i32) (result i32)
    (i32.and (local.get $x) (i32.sub (i32.shl (i32.const 1) (local.get $d)) (i32.const 1))))

  ;; round(x / q), for |x| <= 2^26: an estimate, corrected by its remainder.
  (func $divide_by_q (param $x i32) (result i32)
    (local $quotient i32) (local $remainder i32)
    ;; bound: |$x| <= 2^26
    (local.set $quotient (call $estimate_quotient (local.get $x)))
    (local.set $remainder (i32.sub (local.get $x) (i32.mul (local.get $quotient) (global.get $Q))))
    (i32.sub
      (i32.add (local.get $quotient) (call $is_negative (i32.sub (global.get $HALF_Q) (local.get $remainder))))
      (call $is_negative (i32.add (global.get $HALF_Q) (local.get $remainder)))))

  ;; Compress_d (equation 4.7) of each coefficient, for d < 12: round(2^d x / q) mod 2^d.
  ;; Adding q to x adds 2^d before the "mod", so x may be any int16.
  (func $compress (export "compress") (param $f i32) (param $d i32)
    (local $i i32)
    (loop $coefficients
      (call $put (local.get $f) (local.get $i)
        (call $low_bits (call $divide_by_q (i32.shl (call $get (local.get $f) (local.get $i)) (local.get $d))) (local.get $d)))
      (br_if $coefficients (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 256)))))

  ;; Decompress_d (equation 4.8) of each coefficient y < 2^d: round(q y / 2^d), in [0, q).
  (func $decompress (export "decompress") (param $f i32) (param $d i32)
    (local $i i32) (local $half i32)
    (local.set $half (i32.shl (i32.const 1) (i32.sub (local.get $d) (i32.const 1))))
    (loop $coefficients
      (call $put (local.get $f) (local.get $i)
        (i32.shr_u (i32.add (i32.mul (call $get (local.get $f) (local.get $i)) (global.get $Q)) (local.get $half)) (local.get $d)))
      (br_if $coefficients (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 256)))))

  ;; Algorithm 5, ByteEncode_d, of coefficients below 2^d. $bits holds the $count bits not yet written.
  (func $byte_encode (export "byte_encode") (param $bytes i32) (param $f i32) (param $d i32)
    (local $i i32) (local $bits i32) (local $count i32)
    (loop $coefficients
      (local.set $bits (i32.or (local.get $bits) (i32.shl (call $get (local.get $f) (local.get $i)) (local.get $count))))
      (local.set $count (i32.add (local.get $count) (local.get $d)))
      (if (i32.ge_u (local.get $count) (i32.const 16))
        (then
          (i32.store16 align=1 (local.get $bytes) (local.get $bits))
          (local.set $bytes (i32.add (local.get $bytes) (i32.const 2)))
          (local.set $bits (i32.shr_u (local.get $bits) (i32.const 16)))
          (local.set $count (i32.sub (local.get $count) (i32.const 16)))))
      (br_if $coefficients (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 256)))))

  ;; Algorithm 6, ByteDecode_d, but with no reduction modulo q: the coefficients are below 2^d.
  ;; $bits holds the $count bits read and not yet used.
  (func $byte_decode (export "byte_decode") (param $f i32) (param $bytes i32) (param $d i32)
    (local $i i32) (local $bits i32) (local $count i32)
    (loop $coefficients
      (if (i32.lt_u (local.get $count) (local.get $d))
        (then
          (local.set $bits (i32.or (local.get $bits) (i32.shl (i32.load16_u align=1 (local.get $bytes)) (local.get $count))))
          (local.set $bytes (i32.add (local.get $bytes) (i32.const 2)))
          (local.set $count (i32.add (local.get $count) (i32.const 16)))))
      (call $put (local.get $f) (local.get $i) (call $low_bits (local.get $bits) (local.get $d)))
      (local.set $bits (i32.shr_u (local.get $bits) (local.get $d)))
      (local.set $count (i32.sub (local.get $count) (local.get $d)))
      (br_if $coefficients (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 256)))))
)
