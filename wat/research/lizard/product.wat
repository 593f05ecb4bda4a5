;; Dense products modulo 2^16. Every coefficient may be secret; zeros cost as much as the rest.
(module
  (import "map" "memory" (memory 1))
  (import "map" "SMALL" (global $SMALL i32))
  (import "map" "SUMS" (global $SUMS i32))
  (import "map" "NEGATED" (global $NEGATED i32))
  (import "map" "FACTOR" (global $FACTOR i32))
  (import "map" "STACK" (global $STACK i32))

  (global $STRIP_SIZE i32 (i32.const 128))
  (global $POLYNOMIAL_SIZE i32 (i32.const 2048))

  (func $multiply_add (param $sum v128) (param $a v128) (param $b v128) (result v128)
    (i16x8.add (local.get $sum) (i16x8.mul (local.get $a) (local.get $b))))

  ;; Adds weights[j] times row j, for each j < $count, to the 64 coefficients at $to, which stay in
  ;; registers meanwhile. Row j begins at $row + j $stride.
  (func $combine (export "combine") (param $to i32) (param $row i32) (param $stride i32) (param $weights i32) (param $count i32)
    (local $w v128)
    (local $s0 v128) (local $s1 v128) (local $s2 v128) (local $s3 v128)
    (local $s4 v128) (local $s5 v128) (local $s6 v128) (local $s7 v128)
    (local.set $s0 (v128.load offset=0 (local.get $to)))
    (local.set $s1 (v128.load offset=16 (local.get $to)))
    (local.set $s2 (v128.load offset=32 (local.get $to)))
    (local.set $s3 (v128.load offset=48 (local.get $to)))
    (local.set $s4 (v128.load offset=64 (local.get $to)))
    (local.set $s5 (v128.load offset=80 (local.get $to)))
    (local.set $s6 (v128.load offset=96 (local.get $to)))
    (local.set $s7 (v128.load offset=112 (local.get $to)))
    (loop $rows
      (local.set $w (v128.load16_splat (local.get $weights)))
      (local.set $s0 (call $multiply_add (local.get $s0) (v128.load offset=0 align=2 (local.get $row)) (local.get $w)))
      (local.set $s1 (call $multiply_add (local.get $s1) (v128.load offset=16 align=2 (local.get $row)) (local.get $w)))
      (local.set $s2 (call $multiply_add (local.get $s2) (v128.load offset=32 align=2 (local.get $row)) (local.get $w)))
      (local.set $s3 (call $multiply_add (local.get $s3) (v128.load offset=48 align=2 (local.get $row)) (local.get $w)))
      (local.set $s4 (call $multiply_add (local.get $s4) (v128.load offset=64 align=2 (local.get $row)) (local.get $w)))
      (local.set $s5 (call $multiply_add (local.get $s5) (v128.load offset=80 align=2 (local.get $row)) (local.get $w)))
      (local.set $s6 (call $multiply_add (local.get $s6) (v128.load offset=96 align=2 (local.get $row)) (local.get $w)))
      (local.set $s7 (call $multiply_add (local.get $s7) (v128.load offset=112 align=2 (local.get $row)) (local.get $w)))
      (local.set $row (i32.add (local.get $row) (local.get $stride)))
      (local.set $weights (i32.add (local.get $weights) (i32.const 2)))
      (br_if $rows (local.tee $count (i32.sub (local.get $count) (i32.const 1)))))
    (v128.store offset=0 (local.get $to) (local.get $s0))
    (v128.store offset=16 (local.get $to) (local.get $s1))
    (v128.store offset=32 (local.get $to) (local.get $s2))
    (v128.store offset=48 (local.get $to) (local.get $s3))
    (v128.store offset=64 (local.get $to) (local.get $s4))
    (v128.store offset=80 (local.get $to) (local.get $s5))
    (v128.store offset=96 (local.get $to) (local.get $s6))
    (v128.store offset=112 (local.get $to) (local.get $s7)))

  ;; to = a + scale b, for $size bytes, a positive multiple of 32.
  (func $add_scaled (param $to i32) (param $a i32) (param $scale i32) (param $b i32) (param $size i32)
    (local $w v128)
    (local.set $w (i16x8.splat (local.get $scale)))
    (loop $two_vectors
      (v128.store offset=0 (local.get $to)
        (call $multiply_add (v128.load offset=0 (local.get $a)) (v128.load offset=0 (local.get $b)) (local.get $w)))
      (v128.store offset=16 (local.get $to)
        (call $multiply_add (v128.load offset=16 (local.get $a)) (v128.load offset=16 (local.get $b)) (local.get $w)))
      (local.set $to (i32.add (local.get $to) (i32.const 32)))
      (local.set $a (i32.add (local.get $a) (i32.const 32)))
      (local.set $b (i32.add (local.get $b) (i32.const 32)))
      (br_if $two_vectors (local.tee $size (i32.sub (local.get $size) (i32.const 32))))))

  ;; to[i] += sum over j of t[i - j] v[j], for vectors of $size bytes; $t is the address of t[0].
  ;; Karatsuba's saving, in its form for a Toeplitz matrix, takes three half-size products:
  ;;   | T  U | | v0 |   | T (v0 + v1) + (U - T) v1 |
  ;;   | L  T | | v1 | = | T (v0 + v1) + (L - T) v0 |
  ;; A call uses $size bytes at $scratch, and lends what follows to those that it makes.
  (func $toeplitz (param $to i32) (param $t i32) (param $v i32) (param $size i32) (param $scratch i32)
    (local $half i32) (local $to1 i32) (local $v1 i32) (local $middle i32) (local $rest i32) (local $diagonals i32)
    (if (i32.eq (local.get $size) (global.get $STRIP_SIZE))
      (then
        (call $combine (local.get $to) (local.get $t) (i32.const -2) (local.get $v) (i32.const 64))
        (return)))
    (local.set $half (i32.shr_u (local.get $size) (i32.const 1)))
    (local.set $to1 (i32.add (local.get $to) (local.get $half)))
    (local.set $v1 (i32.add (local.get $v) (local.get $half)))
    (local.set $middle (i32.add (local.get $scratch) (local.get $half)))
    (local.set $rest (i32.add (local.get $scratch) (local.get $size)))
    ;; Where T's diagonals begin. U's begin half a vector before, and L's half a vector after.
    (local.set $diagonals (i32.sub (local.get $t) (local.get $half)))

    (call $add_scaled (local.get $scratch) (local.get $v) (i32.const 1) (local.get $v1) (local.get $half))
    (memory.fill (local.get $middle) (i32.const 0) (local.get $half))
    (call $toeplitz (local.get $middle) (local.get $t) (local.get $scratch) (local.get $half) (local.get $rest))
    (call $add_scaled (local.get $to) (local.get $to) (i32.const 1) (local.get $middle) (local.get $half))
    (call $add_scaled (local.get $to1) (local.get $to1) (i32.const 1) (local.get $middle) (local.get $half))

    (call $add_scaled (local.get $scratch) (i32.sub (local.get $t) (local.get $size)) (i32.const -1) (local.get $diagonals) (local.get $size))
    (call $toeplitz (local.get $to) (local.get $middle) (local.get $v1) (local.get $half) (local.get $rest))

    (call $add_scaled (local.get $scratch) (local.get $t) (i32.const -1) (local.get $diagonals) (local.get $size))
    (call $toeplitz (local.get $to1) (local.get $middle) (local.get $v) (local.get $half) (local.get $rest)))

  ;; SUMS += FACTOR SMALL modulo x^1024 + 1: the Toeplitz product with t[-k] = -FACTOR[1024 - k].
  (func $ring_product (export "ring_product")
    (call $add_scaled (global.get $NEGATED) (global.get $FACTOR) (i32.const -2) (global.get $FACTOR) (global.get $POLYNOMIAL_SIZE))
    (call $toeplitz (global.get $SUMS) (global.get $FACTOR) (global.get $SMALL) (global.get $POLYNOMIAL_SIZE) (global.get $STACK)))

  (func $clear_sums (export "clear_sums")
    (memory.fill (global.get $SUMS) (i32.const 0) (global.get $POLYNOMIAL_SIZE)))
)
