;; Work on each coefficient of a polynomial modulo q = 7681: 256 int16, all secret.
(module
  (import "map" "memory" (memory 1))
  (import "tables" "SCALES" (global $SCALES i32))
  (import "field" "barrett_mul" (func $barrett_mul (param v128 v128 v128) (result v128)))
  (import "field" "canonical" (func $canonical (param v128) (result v128)))
  (import "field" "montgomery_reduce" (func $montgomery_reduce (param v128 v128) (result v128)))

  (global $SIZE i32 (i32.const 512))
  (global $STRIDE i32 (i32.const 528))

  ;; The address of polynomial $n of a row.
  (func $nth (export "nth") (param $row i32) (param $n i32) (result i32)
    (i32.add (local.get $row) (i32.mul (local.get $n) (global.get $STRIDE))))

  (func $get (param $f i32) (param $at i32) (result v128)
    (v128.load (i32.add (local.get $f) (local.get $at))))

  (func $put (param $f i32) (param $at i32) (param $x v128)
    (v128.store (i32.add (local.get $f) (local.get $at)) (local.get $x)))

  (func $next (param $at i32) (result i32) (i32.add (local.get $at) (i32.const 16)))

  ;; f += g and f -= g, with no reduction.
  (func $add (export "add") (param $f i32) (param $g i32)
    (local $at i32)
    (loop $vectors
      (call $put (local.get $f) (local.get $at)
        (i16x8.add (call $get (local.get $f) (local.get $at)) (call $get (local.get $g) (local.get $at))))
      (br_if $vectors (i32.ne (local.tee $at (call $next (local.get $at))) (global.get $SIZE)))))

  (func $subtract (export "subtract") (param $f i32) (param $g i32)
    (local $at i32)
    (loop $vectors
      (call $put (local.get $f) (local.get $at)
        (i16x8.sub (call $get (local.get $f) (local.get $at)) (call $get (local.get $g) (local.get $at))))
      (br_if $vectors (i32.ne (local.tee $at (call $next (local.get $at))) (global.get $SIZE)))))

  ;; Reduces any coefficients into [-offset, q - offset), for a small $offset; f + offset must fit an int16.
  (func $reduce (export "reduce") (param $f i32) (param $offset i32)
    (local $at i32) (local $offsets v128)
    (local.set $offsets (i16x8.splat (local.get $offset)))
    (loop $vectors
      (call $put (local.get $f) (local.get $at)
        (i16x8.sub (call $canonical (i16x8.add (call $get (local.get $f) (local.get $at)) (local.get $offsets))) (local.get $offsets)))
      (br_if $vectors (i32.ne (local.tee $at (call $next (local.get $at))) (global.get $SIZE)))))

  ;; 1 if a coefficient is above $limit, else 0. The result is secret.
  (func $exceeds (export "exceeds") (param $f i32) (param $limit i32) (result i32)
    (local $at i32) (local $limits v128) (local $above v128)
    (local.set $limits (i16x8.splat (local.get $limit)))
    (loop $vectors
      (local.set $above (v128.or (local.get $above) (i16x8.gt_s (call $get (local.get $f) (local.get $at)) (local.get $limits))))
      (br_if $vectors (i32.ne (local.tee $at (call $next (local.get $at))) (global.get $SIZE))))
    ;; The sixteen bits of the mask carry into bit 16 unless they are all 0.
    (i32.shr_u (i32.add (i8x16.bitmask (local.get $above)) (i32.const 0xffff)) (i32.const 16)))

  ;; f /= 256, which an inverse transform leaves undone.
  ;;   in: any f                     out: |f| <= q
  (func $divide (export "divide") (param $f i32)
    (local $at i32)
    (loop $vectors
      (call $put (local.get $f) (local.get $at)
        (call $barrett_mul (call $get (local.get $f) (local.get $at))
          (v128.load offset=0 (global.get $SCALES)) (v128.load offset=16 (global.get $SCALES))))
      (br_if $vectors (i32.ne (local.tee $at (call $next (local.get $at))) (global.get $SIZE)))))

  ;; Adds the int32 products of the even lanes of a and b to $even, and those of the odd lanes to $odd.
  (func $accumulate (param $even v128) (param $odd v128) (param $a v128) (param $b v128) (result v128 v128)
    (local $low v128)
    (local.set $low (v128.and (local.get $b) (v128.load offset=64 (global.get $SCALES))))   ;; b0 0 b2 0 b4 0 b6 0
    (i32x4.add (local.get $even) (i32x4.dot_i16x8_s (local.get $a) (local.get $low)))
    (i32x4.add (local.get $odd) (i32x4.dot_i16x8_s (local.get $a) (v128.xor (local.get $b) (local.get $low)))))

  (func $term (param $a i32) (param $b i32) (param $n i32) (param $at i32) (result v128 v128)
    (call $get (call $nth (local.get $a) (local.get $n)) (local.get $at))
    (call $get (call $nth (local.get $b) (local.get $n)) (local.get $at)))

  (func $zeros (result v128 v128) (v128.const i64x2 0 0) (v128.const i64x2 0 0))

  ;; Those sums / 256 mod q: the factor 2^16 / 256 also makes up for Montgomery's division.
  (func $reduce_sums (param $even v128) (param $odd v128) (result v128)
    (call $barrett_mul (call $montgomery_reduce (local.get $even) (local.get $odd))
      (v128.load offset=32 (global.get $SCALES)) (v128.load offset=48 (global.get $SCALES))))

  ;; h = a b / 256, coefficient by coefficient. h may be a or b.
  ;;   in: any a, |b| <= q           out: |h| <= q
  (func $pointwise (export "pointwise") (param $h i32) (param $a i32) (param $b i32)
    (local $at i32)
    (loop $vectors
      (call $put (local.get $h) (local.get $at) (call $reduce_sums
        (call $accumulate (call $zeros) (call $term (local.get $a) (local.get $b) (i32.const 0) (local.get $at)))))
      (br_if $vectors (i32.ne (local.tee $at (call $next (local.get $at))) (global.get $SIZE)))))

  ;; The same, summed over two rows of three polynomials. The sums stay below 3 q 2^15 < 2^30.
  (func $pointwise_sum (export "pointwise_sum") (param $h i32) (param $a i32) (param $b i32)
    (local $at i32)
    (loop $vectors
      (call $put (local.get $h) (local.get $at) (call $reduce_sums
        (call $accumulate (call $zeros) (call $term (local.get $a) (local.get $b) (i32.const 0) (local.get $at)))
        (call $accumulate (call $term (local.get $a) (local.get $b) (i32.const 1) (local.get $at)))
        (call $accumulate (call $term (local.get $a) (local.get $b) (i32.const 2) (local.get $at)))))
      (br_if $vectors (i32.ne (local.tee $at (call $next (local.get $at))) (global.get $SIZE)))))
)
