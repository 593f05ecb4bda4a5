;; Puts a seed into one of the three Keccak states, and copies their blocks out. The data is secret.
;; The sponge cannot do this for the two states of PAIR, because their words alternate.
(module
  (import "map" "memory" (memory 1))
  (import "map" "PAIR" (global $PAIR i32))
  (import "map" "STATE" (global $STATE i32))
  (import "bulk" "copy" (func $copy (param i32 i32 i32)))

  ;; A state is given by the address of its first word and the distance between its words.
  (func $word (param $state i32) (param $stride i32) (param $i i32) (result i32)
    (i32.add (local.get $state) (i32.mul (local.get $stride) (local.get $i))))

  ;; Returns the address of the state's next word.
  (func $put_word (param $at i32) (param $stride i32) (param $word i64) (result i32)
    (i64.store (local.get $at) (local.get $word))
    (i32.add (local.get $at) (local.get $stride)))

  ;; Sets a state to one padded block of $rate bytes: the 32 bytes at $seed, then $suffix, which ends
  ;; with the domain byte.
  (func $absorb_seed (export "absorb_seed") (param $state i32) (param $stride i32) (param $seed i32) (param $suffix i32) (param $rate i32)
    (local $at i32)
    (call $put_word (local.get $state) (local.get $stride) (i64.load offset=0 align=1 (local.get $seed)))
    (call $put_word (local.get $stride) (i64.load offset=8 align=1 (local.get $seed)))
    (call $put_word (local.get $stride) (i64.load offset=16 align=1 (local.get $seed)))
    (call $put_word (local.get $stride) (i64.load offset=24 align=1 (local.get $seed)))
    (local.set $at (call $put_word (local.get $stride) (i64.extend_i32_u (local.get $suffix))))
    (loop $five_words
      (call $put_word (local.get $at) (local.get $stride) (i64.const 0))
      (call $put_word (local.get $stride) (i64.const 0))
      (call $put_word (local.get $stride) (i64.const 0))
      (call $put_word (local.get $stride) (i64.const 0))
      (local.set $at (call $put_word (local.get $stride) (i64.const 0)))
      (br_if $five_words (i32.ne (local.get $at) (call $word (local.get $state) (local.get $stride) (i32.const 25)))))
    (i64.store (call $word (local.get $state) (local.get $stride) (i32.sub (i32.shr_u (local.get $rate) (i32.const 3)) (i32.const 1)))
      (i64.const 0x8000000000000000)))

  ;; Copies STATE to the 200 bytes at $to.
  (func $copy_state (export "copy_state") (param $to i32)
    (call $copy (local.get $to) (global.get $STATE) (i32.const 192))
    (i64.store offset=192 (local.get $to) (i64.load offset=192 (global.get $STATE))))

  ;; Copies the two states of PAIR to the 200 bytes at $left and at $right.
  (func $copy_state_pair (export "copy_state_pair") (param $left i32) (param $right i32)
    (local $from i32) (local $a v128) (local $b v128)
    (local.set $from (global.get $PAIR))
    (loop $two_words
      (local.set $a (v128.load offset=0 (local.get $from)))                    ;; l0 r0
      (local.set $b (v128.load offset=16 (local.get $from)))                   ;; l1 r1
      (v128.store align=8 (local.get $left)                                    ;; l0 l1
        (i8x16.shuffle 0 1 2 3 4 5 6 7 16 17 18 19 20 21 22 23 (local.get $a) (local.get $b)))
      (v128.store align=8 (local.get $right)                                   ;; r0 r1
        (i8x16.shuffle 8 9 10 11 12 13 14 15 24 25 26 27 28 29 30 31 (local.get $a) (local.get $b)))
      (local.set $left (i32.add (local.get $left) (i32.const 16)))
      (local.set $right (i32.add (local.get $right) (i32.const 16)))
      (br_if $two_words (i32.ne (local.tee $from (i32.add (local.get $from) (i32.const 32))) (i32.add (global.get $PAIR) (i32.const 384)))))
    (i64.store (local.get $left) (i64.load offset=0 (local.get $from)))
    (i64.store (local.get $right) (i64.load offset=8 (local.get $from))))
)
