;; What needs no product: moving the elements of pairs (product.wat), adding them and choosing between them.
;; Nothing is carried, so sizes add. Everything is secret. A vector holds one limb of a pair: [left right].
(module
  (import "map" "memory" (memory 1))

  (global $PAIR_SIZE (export "PAIR_SIZE") i32 (i32.const 80))

  ;; The vector that is $at bytes into a pair.
  (func $pair_get (export "get") (param $pair i32) (param $at i32) (result v128)
    (v128.load (i32.add (local.get $pair) (local.get $at))))
  (func $pair_put (export "put") (param $pair i32) (param $at i32) (param $v v128)
    (v128.store (i32.add (local.get $pair) (local.get $at)) (local.get $v)))

  ;; The place of the vector before that one. Loops count down, which needs no comparison.
  (func $pair_previous (export "previous") (param $at i32) (result i32) (i32.sub (local.get $at) (i32.const 16)))

  ;; n -> (n, n)
  (func $both (export "both") (param $n i32) (result v128) (i64x2.splat (i64.extend_i32_s (local.get $n))))

  ;; (a, b) -> (b, a)
  (func $mirror (export "mirror") (param $v v128) (result v128)
    (i8x16.shuffle 8 9 10 11 12 13 14 15 0 1 2 3 4 5 6 7 (local.get $v) (local.get $v)))

  ;; (a, .) (., b) -> (a, b)
  (func $splice (export "splice") (param $left v128) (param $right v128) (result v128)
    (i8x16.shuffle 0 1 2 3 4 5 6 7 24 25 26 27 28 29 30 31 (local.get $left) (local.get $right)))

  ;; In each lane, a if the $mask is 0, and b if it is all ones.
  (func $pair_choose (export "choose") (param $a v128) (param $b v128) (param $mask v128) (result v128)
    (v128.bitselect (local.get $b) (local.get $a) (local.get $mask)))

  ;; Copies $count pairs.
  (func $pair_copy (export "copy") (param $h i32) (param $f i32) (param $count i32)
    (memory.copy (local.get $h) (local.get $f) (i32.mul (local.get $count) (global.get $PAIR_SIZE))))

  ;; h = (n, n), for a small public n.
  (func $pair_set (export "set") (param $h i32) (param $n i32)
    (memory.fill (local.get $h) (i32.const 0) (global.get $PAIR_SIZE))
    (v128.store (local.get $h) (call $both (local.get $n))))

  ;; An element is named by the address of its first limb: a pair's own for its left one, and this for its right.
  (func $right_of (export "right_of") (param $pair i32) (result i32) (i32.add (local.get $pair) (i32.const 8)))

  ;; h = (a, b), of two elements. Either may be in h.
  (func $pair_of (export "pair_of") (param $h i32) (param $a i32) (param $b i32)
    (local $at i32)
    (local.set $at (global.get $PAIR_SIZE))
    (loop $limbs
      (local.set $at (call $pair_previous (local.get $at)))
      (call $pair_put (local.get $h) (local.get $at)
        (v128.load64_lane 1 (i32.add (local.get $b) (local.get $at)) (v128.load64_zero (i32.add (local.get $a) (local.get $at)))))
      (br_if $limbs (local.get $at))))

  ;; h = f with its elements exchanged.
  (func $pair_mirror (export "pair_mirror") (param $h i32) (param $f i32)
    (call $pair_of (local.get $h) (call $right_of (local.get $f)) (local.get $f)))

  ;; sum = f + g and difference = f - g.
  (func $add_subtract (export "add_subtract") (param $sum i32) (param $difference i32) (param $f i32) (param $g i32)
    (local $at i32) (local $a v128) (local $b v128)
    (local.set $at (global.get $PAIR_SIZE))
    (loop $limbs
      (local.set $at (call $pair_previous (local.get $at)))
      (local.set $a (call $pair_get (local.get $f) (local.get $at)))
      (local.set $b (call $pair_get (local.get $g) (local.get $at)))
      (call $pair_put (local.get $sum) (local.get $at) (i64x2.add (local.get $a) (local.get $b)))
      (call $pair_put (local.get $difference) (local.get $at) (i64x2.sub (local.get $a) (local.get $b)))
      (br_if $limbs (local.get $at))))

  ;; h = n f, for a small public n.
  (func $pair_scale (export "scale") (param $h i32) (param $n i32) (param $f i32)
    (local $at i32)
    (local.set $at (global.get $PAIR_SIZE))
    (loop $limbs
      (local.set $at (call $pair_previous (local.get $at)))
      (call $pair_put (local.get $h) (local.get $at) (i64x2.mul (call $pair_get (local.get $f) (local.get $at)) (call $both (local.get $n))))
      (br_if $limbs (local.get $at))))

  ;; h = f + n g, likewise.
  (func $add_multiple (export "add_multiple") (param $h i32) (param $f i32) (param $n i32) (param $g i32)
    (local $at i32)
    (local.set $at (global.get $PAIR_SIZE))
    (loop $limbs
      (local.set $at (call $pair_previous (local.get $at)))
      (call $pair_put (local.get $h) (local.get $at)
        (i64x2.add (call $pair_get (local.get $f) (local.get $at))
          (i64x2.mul (call $pair_get (local.get $g) (local.get $at)) (call $both (local.get $n)))))
      (br_if $limbs (local.get $at))))
)
