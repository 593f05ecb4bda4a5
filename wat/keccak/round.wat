;; The steps of one Keccak round on one state (FIPS 202, section 3.2), in Wasm 1.0.
;;
;; A state is 25 little-endian words; word (x, y) is at byte 8 (x + 5y). A round reads the state at
;; $from and writes the next one at $to, a row at a time, so that the caller can put other work
;; between the rows. Every word is secret.
;;
;; Chi as specified needs 25 NOTs a round. Keeping six words complemented between rounds lets
;; De Morgan's laws remove all but five (the "lane complementing" of Keccak's designers). Each row
;; says which of its inputs arrive complemented (~), and which outputs leave so.
;;
;; Callers put theta's first two steps in an `if` whose condition is public and always holds. Node 20
;; folds a load into its XOR only where no store follows in the same basic block. Without the `if`
;; it loads all 25 words first, and spills most of them. D[4] comes first, which leaves V8 the fewest moves.
(module
  (import "map" "memory" (memory 1))

  (func $address (param $state i32) (param $x i32) (param $y i32) (result i32)
    (i32.add (local.get $state)
      (i32.shl (i32.add (local.get $x) (i32.mul (local.get $y) (i32.const 5))) (i32.const 3))))

  (func $word (param $state i32) (param $x i32) (param $y i32) (result i64)
    (i64.load (call $address (local.get $state) (local.get $x) (local.get $y))))

  (func $not (param $a i64) (result i64)
    (i64.xor (local.get $a) (i64.const -1)))

  ;; Word (x, y) = a ^ b.
  (func $put (param $state i32) (param $x i32) (param $y i32) (param $a i64) (param $b i64)
    (i64.store (call $address (local.get $state) (local.get $x) (local.get $y))
      (i64.xor (local.get $a) (local.get $b))))

  (func $flip (param $state i32) (param $x i32) (param $y i32)
    (call $put (local.get $state) (local.get $x) (local.get $y)
      (call $word (local.get $state) (local.get $x) (local.get $y)) (i64.const -1)))

  ;; Enters or leaves the complemented form: call it before the first round and after the last.
  (func $complement (export "complement") (param $state i32)
    (call $flip (local.get $state) (i32.const 1) (i32.const 0))
    (call $flip (local.get $state) (i32.const 2) (i32.const 0))
    (call $flip (local.get $state) (i32.const 3) (i32.const 1))
    (call $flip (local.get $state) (i32.const 2) (i32.const 2))
    (call $flip (local.get $state) (i32.const 2) (i32.const 3))
    (call $flip (local.get $state) (i32.const 0) (i32.const 4)))

  ;; Theta, step 1: C[x], the parity of a column.
  (func $parity (export "parity") (param $state i32) (param $x i32) (result i64)
    (call $word (local.get $state) (local.get $x) (i32.const 0))
    (i64.xor (call $word (local.get $state) (local.get $x) (i32.const 1)))
    (i64.xor (call $word (local.get $state) (local.get $x) (i32.const 2)))
    (i64.xor (call $word (local.get $state) (local.get $x) (i32.const 3)))
    (i64.xor (call $word (local.get $state) (local.get $x) (i32.const 4))))

  ;; Theta, step 2: D[x] from C[x - 1] and C[x + 1]. D[0] and D[3] come out complemented.
  (func $effect (export "effect") (param $left i64) (param $right i64) (result i64)
    (i64.xor (local.get $left) (i64.rotl (local.get $right) (i64.const 1))))

  ;; Theta, step 3, then rho: word (x, y) ^ D[x], rotated by its offset (FIPS 202, Table 2).
  ;; Pi is the choice of words in each row below: place i of row y takes word (i + 3y mod 5, i).
  (func $rho (param $state i32) (param $x i32) (param $y i32) (param $d i64) (param $offset i64) (result i64)
    (i64.rotl (i64.xor (call $word (local.get $state) (local.get $x) (local.get $y)) (local.get $d))
      (local.get $offset)))

  ;; In: ~b0 b1 ~b2 ~b3 b4. Out: words 1 and 2 complemented. Iota adds the round constant.
  (func $row0 (export "row0") (param $from i32) (param $to i32)
    (param $d0 i64) (param $d1 i64) (param $d2 i64) (param $d3 i64) (param $d4 i64) (param $constant i64)
    (local $b0 i64) (local $b1 i64) (local $b2 i64) (local $b3 i64) (local $b4 i64)
    (local.set $b0 (call $rho (local.get $from) (i32.const 0) (i32.const 0) (local.get $d0) (i64.const 0)))
    (local.set $b1 (call $rho (local.get $from) (i32.const 1) (i32.const 1) (local.get $d1) (i64.const 44)))
    (local.set $b2 (call $rho (local.get $from) (i32.const 2) (i32.const 2) (local.get $d2) (i64.const 43)))
    (local.set $b3 (call $rho (local.get $from) (i32.const 3) (i32.const 3) (local.get $d3) (i64.const 21)))
    (local.set $b4 (call $rho (local.get $from) (i32.const 4) (i32.const 4) (local.get $d4) (i64.const 14)))
    (call $put (local.get $to) (i32.const 0) (i32.const 0)
      (i64.xor (local.get $b0) (local.get $constant)) (i64.or (local.get $b1) (local.get $b2)))
    (call $put (local.get $to) (i32.const 1) (i32.const 0) (local.get $b1) (i64.or (call $not (local.get $b2)) (local.get $b3)))
    (call $put (local.get $to) (i32.const 2) (i32.const 0) (local.get $b2) (i64.and (local.get $b3) (local.get $b4)))
    (call $put (local.get $to) (i32.const 3) (i32.const 0) (local.get $b3) (i64.or (local.get $b4) (local.get $b0)))
    (call $put (local.get $to) (i32.const 4) (i32.const 0) (local.get $b4) (i64.and (local.get $b0) (local.get $b1))))

  ;; In: ~b0 b1 ~b2 b3 b4. Out: word 3 complemented.
  (func $row1 (export "row1") (param $from i32) (param $to i32)
    (param $d0 i64) (param $d1 i64) (param $d2 i64) (param $d3 i64) (param $d4 i64)
    (local $b0 i64) (local $b1 i64) (local $b2 i64) (local $b3 i64) (local $b4 i64)
    (local.set $b0 (call $rho (local.get $from) (i32.const 3) (i32.const 0) (local.get $d3) (i64.const 28)))
    (local.set $b1 (call $rho (local.get $from) (i32.const 4) (i32.const 1) (local.get $d4) (i64.const 20)))
    (local.set $b2 (call $rho (local.get $from) (i32.const 0) (i32.const 2) (local.get $d0) (i64.const 3)))
    (local.set $b3 (call $rho (local.get $from) (i32.const 1) (i32.const 3) (local.get $d1) (i64.const 45)))
    (local.set $b4 (call $rho (local.get $from) (i32.const 2) (i32.const 4) (local.get $d2) (i64.const 61)))
    (call $put (local.get $to) (i32.const 0) (i32.const 1) (local.get $b0) (i64.or (local.get $b1) (local.get $b2)))
    (call $put (local.get $to) (i32.const 1) (i32.const 1) (local.get $b1) (i64.and (local.get $b2) (local.get $b3)))
    (call $put (local.get $to) (i32.const 2) (i32.const 1) (local.get $b2) (i64.or (local.get $b3) (call $not (local.get $b4))))
    (call $put (local.get $to) (i32.const 3) (i32.const 1) (local.get $b3) (i64.or (local.get $b4) (local.get $b0)))
    (call $put (local.get $to) (i32.const 4) (i32.const 1) (local.get $b4) (i64.and (local.get $b0) (local.get $b1))))

  ;; In: ~b0 b1 ~b2 b3 b4. Out: word 2 complemented.
  (func $row2 (export "row2") (param $from i32) (param $to i32)
    (param $d0 i64) (param $d1 i64) (param $d2 i64) (param $d3 i64) (param $d4 i64)
    (local $b0 i64) (local $b1 i64) (local $b2 i64) (local $b3 i64) (local $b4 i64)
    (local.set $b0 (call $rho (local.get $from) (i32.const 1) (i32.const 0) (local.get $d1) (i64.const 1)))
    (local.set $b1 (call $rho (local.get $from) (i32.const 2) (i32.const 1) (local.get $d2) (i64.const 6)))
    (local.set $b2 (call $rho (local.get $from) (i32.const 3) (i32.const 2) (local.get $d3) (i64.const 25)))
    (local.set $b3 (call $rho (local.get $from) (i32.const 4) (i32.const 3) (local.get $d4) (i64.const 8)))
    (local.set $b4 (call $rho (local.get $from) (i32.const 0) (i32.const 4) (local.get $d0) (i64.const 18)))
    (call $put (local.get $to) (i32.const 0) (i32.const 2) (local.get $b0) (i64.or (local.get $b1) (local.get $b2)))
    (call $put (local.get $to) (i32.const 1) (i32.const 2) (local.get $b1) (i64.and (local.get $b2) (local.get $b3)))
    (local.set $b3 (call $not (local.get $b3)))
    (call $put (local.get $to) (i32.const 2) (i32.const 2) (local.get $b2) (i64.and (local.get $b3) (local.get $b4)))
    (call $put (local.get $to) (i32.const 3) (i32.const 2) (local.get $b3) (i64.or (local.get $b4) (local.get $b0)))
    (call $put (local.get $to) (i32.const 4) (i32.const 2) (local.get $b4) (i64.and (local.get $b0) (local.get $b1))))

  ;; In: b0 ~b1 b2 ~b3 ~b4. Out: word 2 complemented.
  (func $row3 (export "row3") (param $from i32) (param $to i32)
    (param $d0 i64) (param $d1 i64) (param $d2 i64) (param $d3 i64) (param $d4 i64)
    (local $b0 i64) (local $b1 i64) (local $b2 i64) (local $b3 i64) (local $b4 i64)
    (local.set $b0 (call $rho (local.get $from) (i32.const 4) (i32.const 0) (local.get $d4) (i64.const 27)))
    (local.set $b1 (call $rho (local.get $from) (i32.const 0) (i32.const 1) (local.get $d0) (i64.const 36)))
    (local.set $b2 (call $rho (local.get $from) (i32.const 1) (i32.const 2) (local.get $d1) (i64.const 10)))
    (local.set $b3 (call $rho (local.get $from) (i32.const 2) (i32.const 3) (local.get $d2) (i64.const 15)))
    (local.set $b4 (call $rho (local.get $from) (i32.const 3) (i32.const 4) (local.get $d3) (i64.const 56)))
    (call $put (local.get $to) (i32.const 0) (i32.const 3) (local.get $b0) (i64.and (local.get $b1) (local.get $b2)))
    (call $put (local.get $to) (i32.const 1) (i32.const 3) (local.get $b1) (i64.or (local.get $b2) (local.get $b3)))
    (local.set $b3 (call $not (local.get $b3)))
    (call $put (local.get $to) (i32.const 2) (i32.const 3) (local.get $b2) (i64.or (local.get $b3) (local.get $b4)))
    (call $put (local.get $to) (i32.const 3) (i32.const 3) (local.get $b3) (i64.and (local.get $b4) (local.get $b0)))
    (call $put (local.get $to) (i32.const 4) (i32.const 3) (local.get $b4) (i64.or (local.get $b0) (local.get $b1))))

  ;; In: ~b0 b1 b2 ~b3 b4. Out: word 0 complemented.
  (func $row4 (export "row4") (param $from i32) (param $to i32)
    (param $d0 i64) (param $d1 i64) (param $d2 i64) (param $d3 i64) (param $d4 i64)
    (local $b0 i64) (local $b1 i64) (local $b2 i64) (local $b3 i64) (local $b4 i64)
    (local.set $b0 (call $rho (local.get $from) (i32.const 2) (i32.const 0) (local.get $d2) (i64.const 62)))
    (local.set $b1 (call $rho (local.get $from) (i32.const 3) (i32.const 1) (local.get $d3) (i64.const 55)))
    (local.set $b2 (call $rho (local.get $from) (i32.const 4) (i32.const 2) (local.get $d4) (i64.const 39)))
    (local.set $b3 (call $rho (local.get $from) (i32.const 0) (i32.const 3) (local.get $d0) (i64.const 41)))
    (local.set $b4 (call $rho (local.get $from) (i32.const 1) (i32.const 4) (local.get $d1) (i64.const 2)))
    (call $put (local.get $to) (i32.const 4) (i32.const 4) (local.get $b4) (i64.and (local.get $b0) (local.get $b1)))
    (local.set $b1 (call $not (local.get $b1)))
    (call $put (local.get $to) (i32.const 0) (i32.const 4) (local.get $b0) (i64.and (local.get $b1) (local.get $b2)))
    (call $put (local.get $to) (i32.const 1) (i32.const 4) (local.get $b1) (i64.or (local.get $b2) (local.get $b3)))
    (call $put (local.get $to) (i32.const 2) (i32.const 4) (local.get $b2) (i64.and (local.get $b3) (local.get $b4)))
    (call $put (local.get $to) (i32.const 3) (i32.const 4) (local.get $b3) (i64.or (local.get $b4) (local.get $b0))))
)
