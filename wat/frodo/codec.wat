;; Pack and Unpack, between entries and D-bit fields, most significant bit first; Encode and Decode,
;; between the message and the top bits of C. The packed side may have any alignment.
(module
  (import "map" "memory" (memory 1))
  (import "map" "C" (global $C i32))
  (import "map" "MESSAGE" (global $MESSAGE i32))
  (import "parameters" "log_q" (func $log_q (result i32)))
  (import "parameters" "message_bits" (func $message_bits (result i32)))

  (func $swap_bytes (param $v v128) (result v128)
    (i8x16.shuffle 1 0 3 2 5 4 7 6 9 8 11 10 13 12 15 14 (local.get $v) (local.get $v)))

  ;; The high halves of the eight unsigned products.
  (func $high_product (param $a v128) (param $b v128) (result v128)
    (i8x16.shuffle 2 3 6 7 10 11 14 15 18 19 22 23 26 27 30 31
      (i32x4.extmul_low_i16x8_u (local.get $a) (local.get $b))
      (i32x4.extmul_high_i16x8_u (local.get $a) (local.get $b))))

  ;; Eight entries to 15 bytes. With its 15 bits at the top of its lane, entry i moves i bits up, and
  ;; what leaves the lane joins lane i - 1. Two words that share byte 7 store the result.
  (func $pack15 (param $to i32) (param $v v128)
    (local $powers v128)
    (local.set $powers (v128.const i16x8 1 2 4 8 16 32 64 128))
    (local.set $v (i16x8.shl (local.get $v) (i32.const 1)))
    (local.set $v (v128.or (i16x8.mul (local.get $v) (local.get $powers))
      (i8x16.shuffle 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17
        (call $high_product (local.get $v) (local.get $powers)) (v128.const i64x2 0 0))))
    (local.set $v (i8x16.shuffle 1 0 3 2 5 4 7 6 6 9 8 11 10 13 12 15 (local.get $v) (local.get $v)))
    (i64.store offset=0 align=1 (local.get $to) (i64x2.extract_lane 0 (local.get $v)))
    (i64.store offset=7 align=1 (local.get $to) (i64x2.extract_lane 1 (local.get $v))))

  ;; The reverse: entry i is big-endian words i - 1 and i, moved i + 1 bits down. Bit 15 is left as it
  ;; falls, since entries count modulo 2^15.
  (func $unpack15 (param $from i32) (result v128)
    (local $words v128) (local $powers v128)
    (local.set $powers (v128.const i16x8 0x8000 0x4000 0x2000 0x1000 0x800 0x400 0x200 0x100))
    (local.set $words (i8x16.shuffle 1 0 3 2 5 4 7 6 18 17 20 19 22 21 23 23
      (i64x2.splat (i64.load offset=0 align=1 (local.get $from)))
      (i64x2.splat (i64.load offset=7 align=1 (local.get $from)))))
    (v128.or (call $high_product (local.get $words) (local.get $powers))
      (i16x8.mul (local.get $powers)
        (i8x16.shuffle 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 (v128.const i64x2 0 0) (local.get $words)))))

  ;; Packs $count vectors, and returns the end of what it wrote.
  (func $pack (export "pack") (param $to i32) (param $from i32) (param $count i32) (result i32)
    (local $d i32)
    (local.set $d (call $log_q))
    (loop $vectors
      (if (i32.eq (local.get $d) (i32.const 15))
        (then (call $pack15 (local.get $to) (v128.load (local.get $from))))
        (else (v128.store align=1 (local.get $to) (call $swap_bytes (v128.load (local.get $from))))))
      (local.set $to (i32.add (local.get $to) (local.get $d)))
      (local.set $from (i32.add (local.get $from) (i32.const 16)))
      (br_if $vectors (local.tee $count (i32.sub (local.get $count) (i32.const 1)))))
    (local.get $to))

  ;; Unpacks $count vectors, and returns the end of what it read.
  (func $unpack (export "unpack") (param $to i32) (param $from i32) (param $count i32) (result i32)
    (local $d i32)
    (local.set $d (call $log_q))
    (loop $vectors
      (if (i32.eq (local.get $d) (i32.const 15))
        (then (v128.store (local.get $to) (call $unpack15 (local.get $from))))
        (else (v128.store (local.get $to) (call $swap_bytes (v128.load align=1 (local.get $from))))))
      (local.set $to (i32.add (local.get $to) (i32.const 16)))
      (local.set $from (i32.add (local.get $from) (local.get $d)))
      (br_if $vectors (local.tee $count (i32.sub (local.get $count) (i32.const 1)))))
    (local.get $from))

  ;; Entry i of C holds the field of the message that starts at bit i B, least significant bit first.
  (func $entry (param $i i32) (result i32) (i32.add (global.get $C) (i32.shl (local.get $i) (i32.const 1))))
  (func $field_byte (param $i i32) (result i32)
    (i32.add (global.get $MESSAGE) (i32.shr_u (i32.mul (local.get $i) (call $message_bits)) (i32.const 3))))
  (func $field_bit (param $i i32) (result i32) (i32.and (i32.mul (local.get $i) (call $message_bits)) (i32.const 7)))
  (func $field_mask (result i32) (i32.sub (i32.shl (i32.const 1) (call $message_bits)) (i32.const 1)))
  ;; D - B: the bits below the field, which absorb the noise.
  (func $noise_bits (result i32) (i32.sub (call $log_q) (call $message_bits)))

  ;; C += Encode(MESSAGE)
  (func $add_message (export "add_message")
    (local $i i32) (local $field i32)
    (loop $entries
      (local.set $field (i32.and (call $field_mask)
        (i32.shr_u (i32.load16_u align=1 (call $field_byte (local.get $i))) (call $field_bit (local.get $i)))))
      (i32.store16 (call $entry (local.get $i))
        (i32.add (i32.load16_u (call $entry (local.get $i))) (i32.shl (local.get $field) (call $noise_bits))))
      (br_if $entries (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 64)))))

  ;; MESSAGE = Decode(C): each entry is rounded to the nearest field.
  (func $decode (export "decode")
    (local $i i32) (local $field i32) (local $half i32)
    (memory.fill (global.get $MESSAGE) (i32.const 0) (i32.const 32))
    (local.set $half (i32.shl (i32.const 1) (i32.sub (call $noise_bits) (i32.const 1))))
    (loop $entries
      (local.set $field (i32.and (call $field_mask)
        (i32.shr_u (i32.add (i32.load16_u (call $entry (local.get $i))) (local.get $half)) (call $noise_bits))))
      (i32.store16 align=1 (call $field_byte (local.get $i))
        (i32.or (i32.load16_u align=1 (call $field_byte (local.get $i)))
                (i32.shl (local.get $field) (call $field_bit (local.get $i)))))
      (br_if $entries (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 64)))))
)
