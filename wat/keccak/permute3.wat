;; Keccak-f[1600] on three states at once (FIPS 202, Algorithm 7): the two at PAIR in vector
;; registers, and the one at STATE in integer registers. A processor runs its vector and integer
;; units side by side, so the third state costs less than a permutation of its own, provided that the
;; two instruction streams alternate closely enough. A row at a time is enough.
(module
  (import "map" "memory" (memory 1))
  (import "map" "STATE" (global $STATE i32))
  (import "map" "STATE_ODD" (global $STATE_ODD i32))
  (import "map" "PAIR" (global $PAIR i32))
  (import "map" "PAIR_ODD" (global $PAIR_ODD i32))
  (import "keccak-tables" "ROUND_CONSTANTS" (global $ROUND_CONSTANTS i32))
  (import "round" "complement" (func $complement (param i32)))
  (import "round" "parity" (func $parity (param i32 i32) (result i64)))
  (import "round" "effect" (func $effect (param i64 i64) (result i64)))
  (import "round" "row0" (func $row0 (param i32 i32 i64 i64 i64 i64 i64 i64)))
  (import "round" "row1" (func $row1 (param i32 i32 i64 i64 i64 i64 i64)))
  (import "round" "row2" (func $row2 (param i32 i32 i64 i64 i64 i64 i64)))
  (import "round" "row3" (func $row3 (param i32 i32 i64 i64 i64 i64 i64)))
  (import "round" "row4" (func $row4 (param i32 i32 i64 i64 i64 i64 i64)))
  (import "pair" "effects" (func $pair_effects (param v128 v128 v128 v128 v128) (result v128 v128 v128 v128 v128)))
  (import "pair" "load_effects" (func $pair_load_effects (param i32 i32) (result v128 v128 v128 v128 v128)))
  (import "pair" "row0" (func $pair_row0 (param i32 i32 v128 v128 v128 v128 v128 i64) (result v128 v128 v128 v128 v128)))
  (import "pair" "row1" (func $pair_row1 (type $pair_row)))
  (import "pair" "row2" (func $pair_row2 (type $pair_row)))
  (import "pair" "row3" (func $pair_row3 (type $pair_row)))
  (import "pair" "row4" (func $pair_row4 (type $pair_row)))
  (type $pair_row (func
    (param v128 v128 v128 v128 v128 i32 i32 v128 v128 v128 v128 v128) (result v128 v128 v128 v128 v128)))

  ;; One round of all three states. Capitals are the pair's: it takes theta's D0..D4, and returns the
  ;; parities of the new states.
  (func $round3 (param $D0 v128) (param $D1 v128) (param $D2 v128) (param $D3 v128) (param $D4 v128)
    (param $From i32) (param $To i32) (param $from i32) (param $to i32) (param $constant i64) (param $always i32)
    (result v128 v128 v128 v128 v128)
    (local $c0 i64) (local $c1 i64) (local $c2 i64) (local $c3 i64) (local $c4 i64)
    (local $d0 i64) (local $d1 i64) (local $d2 i64) (local $d3 i64) (local $d4 i64)
    (if (local.get $always)  ;; round.wat says why
      (then
        (local.set $c0 (call $parity (local.get $from) (i32.const 0)))
        (local.set $c1 (call $parity (local.get $from) (i32.const 1)))
        (local.set $c2 (call $parity (local.get $from) (i32.const 2)))
        (local.set $c3 (call $parity (local.get $from) (i32.const 3)))
        (local.set $c4 (call $parity (local.get $from) (i32.const 4)))
        (local.set $d4 (call $effect (local.get $c3) (local.get $c0)))
        (local.set $d3 (call $effect (local.get $c2) (local.get $c4)))
        (local.set $d2 (call $effect (local.get $c1) (local.get $c3)))
        (local.set $d1 (call $effect (local.get $c0) (local.get $c2)))
        (local.set $d0 (call $effect (local.get $c4) (local.get $c1)))))
    ;; Each $pair_row leaves the five running parities on the stack, where the next one finds them.
    (call $pair_row0 (local.get $From) (local.get $To) (local.get $D0) (local.get $D1) (local.get $D2) (local.get $D3) (local.get $D4)
      (local.get $constant))
    (call $row0      (local.get $from) (local.get $to) (local.get $d0) (local.get $d1) (local.get $d2) (local.get $d3) (local.get $d4)
      (local.get $constant))
    (call $pair_row1 (local.get $From) (local.get $To) (local.get $D0) (local.get $D1) (local.get $D2) (local.get $D3) (local.get $D4))
    (call $row1      (local.get $from) (local.get $to) (local.get $d0) (local.get $d1) (local.get $d2) (local.get $d3) (local.get $d4))
    (call $pair_row2 (local.get $From) (local.get $To) (local.get $D0) (local.get $D1) (local.get $D2) (local.get $D3) (local.get $D4))
    (call $row2      (local.get $from) (local.get $to) (local.get $d0) (local.get $d1) (local.get $d2) (local.get $d3) (local.get $d4))
    (call $pair_row3 (local.get $From) (local.get $To) (local.get $D0) (local.get $D1) (local.get $D2) (local.get $D3) (local.get $D4))
    (call $row3      (local.get $from) (local.get $to) (local.get $d0) (local.get $d1) (local.get $d2) (local.get $d3) (local.get $d4))
    (call $pair_row4 (local.get $From) (local.get $To) (local.get $D0) (local.get $D1) (local.get $D2) (local.get $D3) (local.get $D4))
    (call $row4      (local.get $from) (local.get $to) (local.get $d0) (local.get $d1) (local.get $d2) (local.get $d3) (local.get $d4)))

  ;; Two rounds a pass, there and back, make every address of the states a constant. The pair's parities
  ;; go from the first round to the second on the stack. The first loads its own: carrying them round
  ;; the loop too makes Node 20 spill them.
  (func $permute3 (export "permute")
    (local $odd i32)  ;; the address of the second round's constant, so never 0
    (call $complement (global.get $STATE))
    (local.set $odd (i32.add (global.get $ROUND_CONSTANTS) (i32.const 8)))
    (loop $two_rounds
      (call $pair_load_effects (global.get $PAIR) (global.get $PAIR_ODD))
      (call $round3 (global.get $PAIR) (global.get $PAIR_ODD) (global.get $STATE) (global.get $STATE_ODD)
        (i64.load (i32.sub (local.get $odd) (i32.const 8))) (local.get $odd))
      (call $pair_effects)
      (call $round3 (global.get $PAIR_ODD) (global.get $PAIR) (global.get $STATE_ODD) (global.get $STATE)
        (i64.load (local.get $odd)) (local.get $odd))
      (drop) (drop) (drop) (drop) (drop)
      (local.set $odd (i32.add (local.get $odd) (i32.const 16)))
      (br_if $two_rounds (i32.ne (local.get $odd) (i32.add (global.get $ROUND_CONSTANTS) (i32.const 200)))))
    (call $complement (global.get $STATE)))
)
