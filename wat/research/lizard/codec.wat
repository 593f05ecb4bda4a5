;; Between bytes and vectors of 16-bit coefficients. Bits are in little-endian order throughout.
;; A $count is a public, positive multiple of 8; all data may be secret.
(module
  (import "map" "memory" (memory 1))

  ;; Eight 10-bit numbers from 10 bytes, each left where it lies in its two bytes:
  ;;   lane      0    1    2    3    4    5    6    7
  ;;   bytes    0,1  1,2  2,3  3,4  5,6  6,7  7,8  8,9
  ;;   low bit   0    2    4    6    0    2    4    6
  ;; The bits below are cleared, so such vectors can be added up before one $align.
  (func $spread (export "spread") (param $from i32) (result v128)
    (local $bytes v128)
    (local.set $bytes (v128.load align=1 (local.get $from)))
    (v128.and
      (i8x16.shuffle 0 1 1 2 2 3 3 4 5 6 6 7 7 8 8 9 (local.get $bytes) (local.get $bytes))
      (v128.const i16x8 -1 -4 -16 -64 -1 -4 -16 -64)))

  ;; From the form of $spread to [0, 1024).
  (func $align (export "align") (param $spread v128) (result v128)
    (i16x8.shr_u (i16x8.mul (local.get $spread) (v128.const i16x8 64 16 4 1 64 16 4 1)) (i32.const 6)))

  (func $unpack (export "unpack") (param $to i32) (param $from i32) (param $count i32)
    (loop $vectors
      (v128.store (local.get $to) (call $align (call $spread (local.get $from))))
      (local.set $to (i32.add (local.get $to) (i32.const 16)))
      (local.set $from (i32.add (local.get $from) (i32.const 10)))
      (br_if $vectors (local.tee $count (i32.sub (local.get $count) (i32.const 8))))))

  ;; Reduces modulo q = 1024, and writes 10 bits a coefficient.
  (func $pack (export "pack") (param $to i32) (param $from i32) (param $count i32)
    (local $x v128)
    (loop $vectors
      ;; 20 bits in each 32, then 40 in each 64, then bytes 0-4 and 8-12 side by side.
      (local.set $x (i32x4.dot_i16x8_s
        (v128.and (v128.load (local.get $from)) (i16x8.splat (i32.const 1023)))
        (v128.const i16x8 1 1024 1 1024 1 1024 1 1024)))
      (local.set $x (v128.bitselect
        (local.get $x) (i64x2.shr_u (local.get $x) (i32.const 12)) (v128.const i64x2 0xfffff 0xfffff)))
      (local.set $x (i8x16.shuffle 0 1 2 3 4 8 9 10 11 12 0 0 0 0 0 0 (local.get $x) (local.get $x)))
      (v128.store64_lane align=1 0 (local.get $to) (local.get $x))
      (v128.store16_lane offset=8 align=1 4 (local.get $to) (local.get $x))
      (local.set $to (i32.add (local.get $to) (i32.const 10)))
      (local.set $from (i32.add (local.get $from) (i32.const 16)))
      (br_if $vectors (local.tee $count (i32.sub (local.get $count) (i32.const 8))))))

  ;; Two bits an entry, which is the low bit minus the high one.
  (func $unpack_ternary (export "unpack_ternary") (param $to i32) (param $from i32) (param $count i32)
    (local $x v128)
    (loop $vectors
      ;; Lane i gets its two bits at the top.
      (local.set $x (i16x8.mul (v128.load16_splat align=1 (local.get $from))
        (v128.const i16x8 0x4000 0x1000 0x400 0x100 0x40 0x10 4 1)))
      (v128.store (local.get $to) (i16x8.sub
        (i16x8.shr_s (local.get $x) (i32.const 15))
        (i16x8.shr_s (i16x8.add (local.get $x) (local.get $x)) (i32.const 15))))
      (local.set $to (i32.add (local.get $to) (i32.const 16)))
      (local.set $from (i32.add (local.get $from) (i32.const 2)))
      (br_if $vectors (local.tee $count (i32.sub (local.get $count) (i32.const 8))))))

  (func $widen (param $from i32) (result v128)
    (i16x8.extend_low_i8x16_u (v128.load64_zero align=1 (local.get $from))))

  (func $unpack_bytes (export "unpack_bytes") (param $to i32) (param $from i32) (param $count i32)
    (loop $vectors
      (v128.store (local.get $to) (call $widen (local.get $from)))
      (local.set $to (i32.add (local.get $to) (i32.const 16)))
      (local.set $from (i32.add (local.get $from) (i32.const 8)))
      (br_if $vectors (local.tee $count (i32.sub (local.get $count) (i32.const 8))))))

  ;; round((p/q) x) mod p, halves upwards, as bytes: p = 256.
  (func $round (export "round") (param $to i32) (param $from i32) (param $count i32)
    (local $x v128)
    (loop $vectors
      (local.set $x (i16x8.shr_u (i16x8.add (v128.load (local.get $from)) (i16x8.splat (i32.const 2))) (i32.const 2)))
      ;; The low byte of each lane.
      (v128.store64_lane align=1 0 (local.get $to)
        (i8x16.shuffle 0 2 4 6 8 10 12 14 0 2 4 6 8 10 12 14 (local.get $x) (local.get $x)))
      (local.set $to (i32.add (local.get $to) (i32.const 8)))
      (local.set $from (i32.add (local.get $from) (i32.const 16)))
      (br_if $vectors (local.tee $count (i32.sub (local.get $count) (i32.const 8))))))

  ;; Adds q/2 for each set bit of the message, which $round makes p/2.
  (func $add_message (export "add_message") (param $to i32) (param $message i32) (param $count i32)
    (loop $vectors
      ;; Lane i moves bit i to bit 9.
      (v128.store (local.get $to) (i16x8.add (v128.load (local.get $to))
        (v128.and (i16x8.splat (i32.const 512))
          (i16x8.mul (i16x8.splat (i32.load8_u (local.get $message))) (v128.const i16x8 512 256 128 64 32 16 8 4)))))
      (local.set $to (i32.add (local.get $to) (i32.const 16)))
      (local.set $message (i32.add (local.get $message) (i32.const 1)))
      (br_if $vectors (local.tee $count (i32.sub (local.get $count) (i32.const 8))))))

  ;; message = round((2/p) (c2 - product)) mod 2, which is bit 7 of c2 - product + p/4.
  (func $recover_message (export "recover_message") (param $message i32) (param $c2 i32) (param $product i32) (param $count i32)
    (loop $vectors
      (i32.store8 (local.get $message) (i16x8.bitmask (i16x8.shl
        (i16x8.add (i16x8.sub (call $widen (local.get $c2)) (v128.load (local.get $product))) (i16x8.splat (i32.const 64)))
        (i32.const 8))))
      (local.set $message (i32.add (local.get $message) (i32.const 1)))
      (local.set $c2 (i32.add (local.get $c2) (i32.const 8)))
      (local.set $product (i32.add (local.get $product) (i32.const 16)))
      (br_if $vectors (local.tee $count (i32.sub (local.get $count) (i32.const 8))))))
)
