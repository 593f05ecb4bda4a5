;; The steps of one Keccak round on a pair of states, one in each half of an i64x2
;; (FIPS 202, section 3.2).
;;
;; Word (x, y) of both states is the vector at byte 16 (x + 5y). As in round.wat, a round goes from
;; $from to $to a row at a time. There is a vector AND-NOT, so no word is kept complemented. Each
;; row adds its words to the five column parities that the next round needs, and passes them on.
;; The two halves of a rotation share no bit, so they are joined by an addition, which arm64 makes
;; one instruction with the shift right. Every word is secret.
(module
  (import "map" "memory" (memory 1))

  (func $pair_address (param $pair i32) (param $x i32) (param $y i32) (result i32)
    (i32.add (local.get $pair)
      (i32.shl (i32.add (local.get $x) (i32.mul (local.get $y) (i32.const 5))) (i32.const 4))))

  (func $pair_word (param $pair i32) (param $x i32) (param $y i32) (result v128)
    (v128.load (call $pair_address (local.get $pair) (local.get $x) (local.get $y))))

  ;; Theta, step 1: C[x], the parity of a column.
  (func $pair_parity (param $pair i32) (param $x i32) (result v128)
    (call $pair_word (local.get $pair) (local.get $x) (i32.const 0))
    (v128.xor (call $pair_word (local.get $pair) (local.get $x) (i32.const 1)))
    (v128.xor (call $pair_word (local.get $pair) (local.get $x) (i32.const 2)))
    (v128.xor (call $pair_word (local.get $pair) (local.get $x) (i32.const 3)))
    (v128.xor (call $pair_word (local.get $pair) (local.get $x) (i32.const 4))))

  ;; Theta, step 2: D[x] from C[x - 1] and C[x + 1]. Doubling is the cheaper shift left by one.
  (func $pair_effect (param $left v128) (param $right v128) (result v128)
    (v128.xor (local.get $left)
      (i64x2.add (i64x2.add (local.get $right) (local.get $right))
                 (i64x2.shr_u (local.get $right) (i32.const 63)))))

  ;; D[0..4] from the parities that the round before has gathered.
  (func $pair_effects (export "effects") (param $c0 v128) (param $c1 v128) (param $c2 v128) (param $c3 v128) (param $c4 v128)
    (result v128 v128 v128 v128 v128)
    (call $pair_effect (local.get $c4) (local.get $c1))
    (call $pair_effect (local.get $c0) (local.get $c2))
    (call $pair_effect (local.get $c1) (local.get $c3))
    (call $pair_effect (local.get $c2) (local.get $c4))
    (call $pair_effect (local.get $c3) (local.get $c0)))

  ;; D[0..4] from the states at $from. Node 20 puts off each XOR until a store needs it, so it would load
  ;; all 25 words first, and spill ten. The two stores prevent that; the round then writes over them.
  (func $pair_load_effects (export "load_effects") (param $from i32) (param $to i32) (result v128 v128 v128 v128 v128)
    (local $c0 v128) (local $c1 v128) (local $c2 v128) (local $c3 v128) (local $c4 v128) (local $d1 v128) (local $d2 v128)
    (local.set $c0 (call $pair_parity (local.get $from) (i32.const 0)))
    (local.set $c2 (call $pair_parity (local.get $from) (i32.const 2)))
    (v128.store offset=16 (local.get $to) (local.tee $d1 (call $pair_effect (local.get $c0) (local.get $c2))))
    (local.set $c1 (call $pair_parity (local.get $from) (i32.const 1)))
    (local.set $c3 (call $pair_parity (local.get $from) (i32.const 3)))
    (v128.store offset=32 (local.get $to) (local.tee $d2 (call $pair_effect (local.get $c1) (local.get $c3))))
    (local.set $c4 (call $pair_parity (local.get $from) (i32.const 4)))
    (call $pair_effect (local.get $c4) (local.get $c1))
    (local.get $d1)
    (local.get $d2)
    (call $pair_effect (local.get $c2) (local.get $c4))
    (call $pair_effect (local.get $c3) (local.get $c0)))

  ;; Theta, step 3, then rho: word (x, y) ^ D[x], rotated by its offset (FIPS 202, Table 2).
  (func $pair_rho (param $pair i32) (param $x i32) (param $y i32) (param $d v128) (param $offset i32) (result v128)
    (local $a v128)
    (local.set $a (v128.xor (call $pair_word (local.get $pair) (local.get $x) (local.get $y)) (local.get $d)))
    (i64x2.add (i64x2.shl (local.get $a) (local.get $offset))
               (i64x2.shr_u (local.get $a) (i32.sub (i32.const 64) (local.get $offset)))))

  ;; Chi for one word: stores a ^ (~b & c) as word (x, y), and returns it.
  (func $chi (param $pair i32) (param $x i32) (param $y i32) (param $a v128) (param $b v128) (param $c v128) (result v128)
    (local $word v128)
    (local.set $word (v128.xor (local.get $a) (v128.andnot (local.get $c) (local.get $b))))
    (v128.store (call $pair_address (local.get $pair) (local.get $x) (local.get $y)) (local.get $word))
    (local.get $word))

  ;; Chi for row y > 0. Returns the parities c0..c4 with the row added.
  (func $chi_row (param $c0 v128) (param $c1 v128) (param $c2 v128) (param $c3 v128) (param $c4 v128)
    (param $to i32) (param $y i32)
    (param $b0 v128) (param $b1 v128) (param $b2 v128) (param $b3 v128) (param $b4 v128)
    (result v128 v128 v128 v128 v128)
    (v128.xor (call $chi (local.get $to) (i32.const 0) (local.get $y) (local.get $b0) (local.get $b1) (local.get $b2)) (local.get $c0))
    (v128.xor (call $chi (local.get $to) (i32.const 1) (local.get $y) (local.get $b1) (local.get $b2) (local.get $b3)) (local.get $c1))
    (v128.xor (call $chi (local.get $to) (i32.const 2) (local.get $y) (local.get $b2) (local.get $b3) (local.get $b4)) (local.get $c2))
    (v128.xor (call $chi (local.get $to) (i32.const 3) (local.get $y) (local.get $b3) (local.get $b4) (local.get $b0)) (local.get $c3))
    (v128.xor (call $chi (local.get $to) (i32.const 4) (local.get $y) (local.get $b4) (local.get $b0) (local.get $b1)) (local.get $c4)))

  ;; Pi is the choice of words in each row: place i of row y takes word (i + 3y mod 5, i).
  ;; Row 0 starts the parities, and iota adds the round constant to its first word.
  (func $pair_row0 (export "row0") (param $from i32) (param $to i32)
    (param $d0 v128) (param $d1 v128) (param $d2 v128) (param $d3 v128) (param $d4 v128) (param $constant i64)
    (result v128 v128 v128 v128 v128)
    (local $b0 v128) (local $b1 v128) (local $b2 v128) (local $b3 v128) (local $b4 v128)
    (local.set $b0 (v128.xor (call $pair_word (local.get $from) (i32.const 0) (i32.const 0)) (local.get $d0)))
    (local.set $b1 (call $pair_rho (local.get $from) (i32.const 1) (i32.const 1) (local.get $d1) (i32.const 44)))
    (local.set $b2 (call $pair_rho (local.get $from) (i32.const 2) (i32.const 2) (local.get $d2) (i32.const 43)))
    (local.set $b3 (call $pair_rho (local.get $from) (i32.const 3) (i32.const 3) (local.get $d3) (i32.const 21)))
    (local.set $b4 (call $pair_rho (local.get $from) (i32.const 4) (i32.const 4) (local.get $d4) (i32.const 14)))
    (call $chi (local.get $to) (i32.const 0) (i32.const 0)
      (v128.xor (local.get $b0) (i64x2.splat (local.get $constant))) (local.get $b1) (local.get $b2))
    (call $chi (local.get $to) (i32.const 1) (i32.const 0) (local.get $b1) (local.get $b2) (local.get $b3))
    (call $chi (local.get $to) (i32.const 2) (i32.const 0) (local.get $b2) (local.get $b3) (local.get $b4))
    (call $chi (local.get $to) (i32.const 3) (i32.const 0) (local.get $b3) (local.get $b4) (local.get $b0))
    (call $chi (local.get $to) (i32.const 4) (i32.const 0) (local.get $b4) (local.get $b0) (local.get $b1)))

  (func $pair_row1 (export "row1") (param $c0 v128) (param $c1 v128) (param $c2 v128) (param $c3 v128) (param $c4 v128)
    (param $from i32) (param $to i32) (param $d0 v128) (param $d1 v128) (param $d2 v128) (param $d3 v128) (param $d4 v128)
    (result v128 v128 v128 v128 v128)
    (call $chi_row (local.get $c0) (local.get $c1) (local.get $c2) (local.get $c3) (local.get $c4) (local.get $to) (i32.const 1)
      (call $pair_rho (local.get $from) (i32.const 3) (i32.const 0) (local.get $d3) (i32.const 28))
      (call $pair_rho (local.get $from) (i32.const 4) (i32.const 1) (local.get $d4) (i32.const 20))
      (call $pair_rho (local.get $from) (i32.const 0) (i32.const 2) (local.get $d0) (i32.const 3))
      (call $pair_rho (local.get $from) (i32.const 1) (i32.const 3) (local.get $d1) (i32.const 45))
      (call $pair_rho (local.get $from) (i32.const 2) (i32.const 4) (local.get $d2) (i32.const 61))))

  (func $pair_row2 (export "row2") (param $c0 v128) (param $c1 v128) (param $c2 v128) (param $c3 v128) (param $c4 v128)
    (param $from i32) (param $to i32) (param $d0 v128) (param $d1 v128) (param $d2 v128) (param $d3 v128) (param $d4 v128)
    (result v128 v128 v128 v128 v128)
    (call $chi_row (local.get $c0) (local.get $c1) (local.get $c2) (local.get $c3) (local.get $c4) (local.get $to) (i32.const 2)
      (call $pair_rho (local.get $from) (i32.const 1) (i32.const 0) (local.get $d1) (i32.const 1))
      (call $pair_rho (local.get $from) (i32.const 2) (i32.const 1) (local.get $d2) (i32.const 6))
      (call $pair_rho (local.get $from) (i32.const 3) (i32.const 2) (local.get $d3) (i32.const 25))
      (call $pair_rho (local.get $from) (i32.const 4) (i32.const 3) (local.get $d4) (i32.const 8))
      (call $pair_rho (local.get $from) (i32.const 0) (i32.const 4) (local.get $d0) (i32.const 18))))

  (func $pair_row3 (export "row3") (param $c0 v128) (param $c1 v128) (param $c2 v128) (param $c3 v128) (param $c4 v128)
    (param $from i32) (param $to i32) (param $d0 v128) (param $d1 v128) (param $d2 v128) (param $d3 v128) (param $d4 v128)
    (result v128 v128 v128 v128 v128)
    (call $chi_row (local.get $c0) (local.get $c1) (local.get $c2) (local.get $c3) (local.get $c4) (local.get $to) (i32.const 3)
      (call $pair_rho (local.get $from) (i32.const 4) (i32.const 0) (local.get $d4) (i32.const 27))
      (call $pair_rho (local.get $from) (i32.const 0) (i32.const 1) (local.get $d0) (i32.const 36))
      (call $pair_rho (local.get $from) (i32.const 1) (i32.const 2) (local.get $d1) (i32.const 10))
      (call $pair_rho (local.get $from) (i32.const 2) (i32.const 3) (local.get $d2) (i32.const 15))
      (call $pair_rho (local.get $from) (i32.const 3) (i32.const 4) (local.get $d3) (i32.const 56))))

  (func $pair_row4 (export "row4") (param $c0 v128) (param $c1 v128) (param $c2 v128) (param $c3 v128) (param $c4 v128)
    (param $from i32) (param $to i32) (param $d0 v128) (param $d1 v128) (param $d2 v128) (param $d3 v128) (param $d4 v128)
    (result v128 v128 v128 v128 v128)
    (call $chi_row (local.get $c0) (local.get $c1) (local.get $c2) (local.get $c3) (local.get $c4) (local.get $to) (i32.const 4)
      (call $pair_rho (local.get $from) (i32.const 2) (i32.const 0) (local.get $d2) (i32.const 62))
      (call $pair_rho (local.get $from) (i32.const 3) (i32.const 1) (local.get $d3) (i32.const 55))
      (call $pair_rho (local.get $from) (i32.const 4) (i32.const 2) (local.get $d4) (i32.const 39))
      (call $pair_rho (local.get $from) (i32.const 0) (i32.const 3) (local.get $d0) (i32.const 41))
      (call $pair_rho (local.get $from) (i32.const 1) (i32.const 4) (local.get $d1) (i32.const 2))))
)
