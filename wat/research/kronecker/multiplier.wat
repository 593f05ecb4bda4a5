;; A big-integer multiplier of 2048 bits, in place of the coprocessor of Mayes's device.
;; Numbers are little-endian arrays of uint32, of at most 256 bytes. They are secret; sizes are not.
(module
  (import "map" "memory" (memory 1))

  ;; $out += $a $x, where $a has $size bytes. The last carry is stored in the word after those.
  (func $add_row (param $out i32) (param $a i32) (param $size i32) (param $x i64)
    (local $end i32) (local $carry i64)
    (local.set $end (i32.add (local.get $a) (local.get $size)))
    (loop $words
      ;; At most (2^32 - 1)^2 + 2 (2^32 - 1), which is 2^64 - 1.
      (local.set $carry (i64.add (local.get $carry)
        (i64.add (i64.load32_u (local.get $out)) (i64.mul (i64.load32_u (local.get $a)) (local.get $x)))))
      (i64.store32 (local.get $out) (local.get $carry))
      (local.set $carry (i64.shr_u (local.get $carry) (i64.const 32)))
      (local.set $out (i32.add (local.get $out) (i32.const 4)))
      (br_if $words (i32.ne (local.tee $a (i32.add (local.get $a) (i32.const 4))) (local.get $end))))
    (i64.store32 (local.get $out) (local.get $carry)))

  ;; 2 $size bytes at $out = a b.
  (func $big_multiply (export "multiply") (param $out i32) (param $a i32) (param $b i32) (param $size i32)
    (local $at i32)
    (memory.fill (local.get $out) (i32.const 0) (local.get $size))
    (loop $rows
      (call $add_row (i32.add (local.get $out) (local.get $at)) (local.get $a) (local.get $size)
        (i64.load32_u (i32.add (local.get $b) (local.get $at))))
      (br_if $rows (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 4))) (local.get $size)))))

  ;; $size bytes at $out = a b mod 2^(8 size) + 1, if the product's low half is at least its high half.
  ;; It spoils the next $size bytes.
  (func $big_multiply_modulo (export "multiply_modulo") (param $out i32) (param $a i32) (param $b i32) (param $size i32)
    (local $end i32) (local $borrow i64)
    (call $big_multiply (local.get $out) (local.get $a) (local.get $b) (local.get $size))
    (local.set $end (i32.add (local.get $out) (local.get $size)))
    (loop $words
      (local.set $borrow (i64.add (local.get $borrow)
        (i64.sub (i64.load32_u (local.get $out)) (i64.load32_u (i32.add (local.get $out) (local.get $size))))))
      (i64.store32 (local.get $out) (local.get $borrow))
      (local.set $borrow (i64.shr_s (local.get $borrow) (i64.const 32)))
      (br_if $words (i32.ne (local.tee $out (i32.add (local.get $out) (i32.const 4))) (local.get $end)))))
)
