;; CHAM on one block, in place. A round replaces one word and moves all four along, so after four rounds
;; each is back in its place, and none need move (Park et al., Figure 7).
;; $rounds is a multiple of 4. The key and the block are secret. Sums wrap.
(module
  (import "map" "memory" (memory 1))
  (import "bulk" "wipe" (func $wipe))
  (import "word" "SIZE" (global $WORD_SIZE i32))
  (import "word" "load" (func $load (param i32) (result i32)))
  (import "word" "store" (func $store (param i32 i32)))
  (import "word" "rol" (func $rol (param i32 i32) (result i32)))
  (import "word" "ror" (func $ror (param i32 i32) (result i32)))
  (import "keys" "expand" (func $expand (param i32 i32)))
  (import "keys" "round_key" (func $round_key (param i32 i32) (result i32)))

  (func $word (param $block i32) (param $j i32) (result i32)
    (i32.add (local.get $block) (i32.mul (local.get $j) (global.get $WORD_SIZE))))

  ;; Round i: ROL_outer((x ^ i) + (ROL_inner(next) ^ rk)). The rotations are 1 and 8 for even i, 8 and 1 for odd.
  (func $round (param $x i32) (param $next i32) (param $i i32) (param $rk i32) (param $inner i32) (param $outer i32) (result i32)
    (call $rol
      (i32.add (i32.xor (local.get $x) (local.get $i))
               (i32.xor (call $rol (local.get $next) (local.get $inner)) (local.get $rk)))
      (local.get $outer)))

  ;; Its inverse: (ROR_outer(x) - (ROL_inner(next) ^ rk)) ^ i.
  (func $undo (param $x i32) (param $next i32) (param $i i32) (param $rk i32) (param $inner i32) (param $outer i32) (result i32)
    (i32.xor
      (i32.sub (call $ror (local.get $x) (local.get $outer))
               (i32.xor (call $rol (local.get $next) (local.get $inner)) (local.get $rk)))
      (local.get $i)))

  (func $finish (param $block i32) (param $x0 i32) (param $x1 i32) (param $x2 i32) (param $x3 i32)
    (call $store (call $word (local.get $block) (i32.const 0)) (local.get $x0))
    (call $store (call $word (local.get $block) (i32.const 1)) (local.get $x1))
    (call $store (call $word (local.get $block) (i32.const 2)) (local.get $x2))
    (call $store (call $word (local.get $block) (i32.const 3)) (local.get $x3))
    (call $wipe))

  (func $encrypt (export "_encrypt") (param $rounds i32) (param $key_words i32) (param $key i32) (param $block i32)
    (local $i i32) (local $rk i32) (local $x0 i32) (local $x1 i32) (local $x2 i32) (local $x3 i32)
    (call $expand (local.get $key) (local.get $key_words))
    (local.set $x0 (call $load (call $word (local.get $block) (i32.const 0))))
    (local.set $x1 (call $load (call $word (local.get $block) (i32.const 1))))
    (local.set $x2 (call $load (call $word (local.get $block) (i32.const 2))))
    (local.set $x3 (call $load (call $word (local.get $block) (i32.const 3))))
    (loop $four_rounds
      (local.set $rk (call $round_key (local.get $i) (local.get $key_words)))
      (local.set $x0 (call $round (local.get $x0) (local.get $x1)
        (local.get $i) (i32.load offset=0 (local.get $rk)) (i32.const 1) (i32.const 8)))
      (local.set $x1 (call $round (local.get $x1) (local.get $x2)
        (i32.add (local.get $i) (i32.const 1)) (i32.load offset=4 (local.get $rk)) (i32.const 8) (i32.const 1)))
      (local.set $x2 (call $round (local.get $x2) (local.get $x3)
        (i32.add (local.get $i) (i32.const 2)) (i32.load offset=8 (local.get $rk)) (i32.const 1) (i32.const 8)))
      (local.set $x3 (call $round (local.get $x3) (local.get $x0)
        (i32.add (local.get $i) (i32.const 3)) (i32.load offset=12 (local.get $rk)) (i32.const 8) (i32.const 1)))
      (br_if $four_rounds (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 4))) (local.get $rounds))))
    (call $finish (local.get $block) (local.get $x0) (local.get $x1) (local.get $x2) (local.get $x3)))

  (func $decrypt (export "_decrypt") (param $rounds i32) (param $key_words i32) (param $key i32) (param $block i32)
    (local $i i32) (local $rk i32) (local $x0 i32) (local $x1 i32) (local $x2 i32) (local $x3 i32)
    (call $expand (local.get $key) (local.get $key_words))
    (local.set $x0 (call $load (call $word (local.get $block) (i32.const 0))))
    (local.set $x1 (call $load (call $word (local.get $block) (i32.const 1))))
    (local.set $x2 (call $load (call $word (local.get $block) (i32.const 2))))
    (local.set $x3 (call $load (call $word (local.get $block) (i32.const 3))))
    (local.set $i (local.get $rounds))
    (loop $four_rounds
      (local.set $i (i32.sub (local.get $i) (i32.const 4)))
      (local.set $rk (call $round_key (local.get $i) (local.get $key_words)))
      (local.set $x3 (call $undo (local.get $x3) (local.get $x0)
        (i32.add (local.get $i) (i32.const 3)) (i32.load offset=12 (local.get $rk)) (i32.const 8) (i32.const 1)))
      (local.set $x2 (call $undo (local.get $x2) (local.get $x3)
        (i32.add (local.get $i) (i32.const 2)) (i32.load offset=8 (local.get $rk)) (i32.const 1) (i32.const 8)))
      (local.set $x1 (call $undo (local.get $x1) (local.get $x2)
        (i32.add (local.get $i) (i32.const 1)) (i32.load offset=4 (local.get $rk)) (i32.const 8) (i32.const 1)))
      (local.set $x0 (call $undo (local.get $x0) (local.get $x1)
        (local.get $i) (i32.load offset=0 (local.get $rk)) (i32.const 1) (i32.const 8)))
      (br_if $four_rounds (local.get $i)))
    (call $finish (local.get $block) (local.get $x0) (local.get $x1) (local.get $x2) (local.get $x3)))
)
