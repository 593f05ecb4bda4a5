;; Keccak-f[1600] on the one state at STATE (FIPS 202, Algorithm 7), in Wasm 1.0.
(module
  (import "map" "memory" (memory 1))
  (import "map" "STATE" (global $STATE i32))
  (import "map" "STATE_ODD" (global $STATE_ODD i32))
  (import "keccak-tables" "ROUND_CONSTANTS" (global $ROUND_CONSTANTS i32))
  (import "round" "complement" (func $complement (param i32)))
  (import "round" "parity" (func $parity (param i32 i32) (result i64)))
  (import "round" "effect" (func $effect (param i64 i64) (result i64)))
  (import "round" "row0" (func $row0 (param i32 i32 i64 i64 i64 i64 i64 i64)))
  (import "round" "row1" (func $row1 (param i32 i32 i64 i64 i64 i64 i64)))
  (import "round" "row2" (func $row2 (param i32 i32 i64 i64 i64 i64 i64)))
  (import "round" "row3" (func $row3 (param i32 i32 i64 i64 i64 i64 i64)))
  (import "round" "row4" (func $row4 (param i32 i32 i64 i64 i64 i64 i64)))

  (func $round (param $from i32) (param $to i32) (param $constant i64) (param $always i32)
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
    (call $row0 (local.get $from) (local.get $to) (local.get $d0) (local.get $d1) (local.get $d2) (local.get $d3) (local.get $d4)
      (local.get $constant))
    (call $row1 (local.get $from) (local.get $to) (local.get $d0) (local.get $d1) (local.get $d2) (local.get $d3) (local.get $d4))
    (call $row2 (local.get $from) (local.get $to) (local.get $d0) (local.get $d1) (local.get $d2) (local.get $d3) (local.get $d4))
    (call $row3 (local.get $from) (local.get $to) (local.get $d0) (local.get $d1) (local.get $d2) (local.get $d3) (local.get $d4))
    (call $row4 (local.get $from) (local.get $to) (local.get $d0) (local.get $d1) (local.get $d2) (local.get $d3) (local.get $d4)))

  ;; Two rounds a pass, there and back, make every address of the state a constant.
  (func $permute1 (export "permute")
    (local $odd i32)  ;; the address of the second round's constant, so never 0
    (call $complement (global.get $STATE))
    (local.set $odd (i32.add (global.get $ROUND_CONSTANTS) (i32.const 8)))
    (loop $two_rounds
      (call $round (global.get $STATE) (global.get $STATE_ODD) (i64.load (i32.sub (local.get $odd) (i32.const 8))) (local.get $odd))
      (call $round (global.get $STATE_ODD) (global.get $STATE) (i64.load (local.get $odd)) (local.get $odd))
      (local.set $odd (i32.add (local.get $odd) (i32.const 16)))
      (br_if $two_rounds (i32.ne (local.get $odd) (i32.add (global.get $ROUND_CONSTANTS) (i32.const 200)))))
    (call $complement (global.get $STATE)))
)
