;; The Montgomery ladder (RFC 7748, section 5), with the RFC's names, on pairs of elements (product.wat).
;; Everything is secret.
(module
  (import "map" "memory" (memory 1))
  (import "map" "X25519_SCALAR" (global $SCALAR i32))
  (import "map" "LADDER_X2_Z2" (global $X2_Z2 i32))
  (import "map" "LADDER_X3_T" (global $X3_T i32))
  (import "map" "LADDER_AE_Z3" (global $AE_Z3 i32))
  (import "map" "LADDER_A24_X1" (global $A24_X1 i32))
  (import "map" "LADDER_AA_BB" (global $AA_BB i32))
  (import "map" "LADDER_DA_CB" (global $DA_CB i32))
  (import "map" "LADDER_F" (global $F i32))
  (import "map" "LADDER_G" (global $G i32))
  (import "product" "mul" (func $mul (param i32 i32 i32)))
  (import "product" "square" (func $square (param i32 i32)))
  (import "linear" "PAIR_SIZE" (global $PAIR_SIZE i32))
  (import "linear" "get" (func $get (param i32 i32) (result v128)))
  (import "linear" "put" (func $put (param i32 i32 v128)))
  (import "linear" "previous" (func $previous (param i32) (result i32)))
  (import "linear" "both" (func $both (param i32) (result v128)))
  (import "linear" "mirror" (func $mirror (param v128) (result v128)))
  (import "linear" "splice" (func $splice (param v128 v128) (result v128)))
  (import "linear" "choose" (func $choose (param v128 v128 v128) (result v128)))
  (import "linear" "copy" (func $copy_pairs (param i32 i32 i32)))
  (import "linear" "set" (func $set (param i32 i32)))
  (import "linear" "right_of" (func $right_of (param i32) (result i32)))
  (import "linear" "pair_of" (func $pair_of (param i32 i32 i32)))
  (import "encoding" "decode" (func $decode (param i32 i32)))

  (global $A24 i32 (i32.const 121665))

  ;; (a, b) -> (a + b, a - b)
  (func $sum_difference (param $v v128) (result v128)
    (i64x2.add (call $mirror (local.get $v)) (call $splice (local.get $v) (i64x2.neg (local.get $v)))))

  ;; One step, with the RFC's cswap before it. The sum of the two points is the same either way round, so
  ;; $swap only chooses which to double. Each factor is a sum of two products at most, so it has size 1.
  (func $ladder_step (param $swap i32)
    (local $at i32) (local $a_b v128) (local $c_d v128) (local $aa_bb v128) (local $bb_aa v128)
    (local.set $at (global.get $PAIR_SIZE))
    (loop $limbs
      (local.set $at (call $previous (local.get $at)))
      (local.set $a_b (call $sum_difference (call $get (global.get $X2_Z2) (local.get $at))))
      (local.set $c_d
        (call $sum_difference
          (call $splice (call $get (global.get $X3_T) (local.get $at)) (call $get (global.get $AE_Z3) (local.get $at)))))
      (call $put (global.get $F) (local.get $at) (local.get $a_b))
      (call $put (global.get $G) (local.get $at) (call $mirror (local.get $c_d)))
      (call $put (global.get $AA_BB) (local.get $at)
        (call $choose (local.get $a_b) (local.get $c_d) (call $both (i32.sub (i32.const 0) (local.get $swap)))))
      (br_if $limbs (local.get $at)))
    (call $mul (global.get $DA_CB) (global.get $F) (global.get $G)) ;; (A, B) (D, C)
    (call $square (global.get $AA_BB) (global.get $AA_BB))
    (local.set $at (global.get $PAIR_SIZE))
    (loop $limbs
      (local.set $at (call $previous (local.get $at)))
      (call $put (global.get $X3_T) (local.get $at)
        (call $sum_difference (call $get (global.get $DA_CB) (local.get $at))))
      (br_if $limbs (local.get $at)))
    (call $square (global.get $X3_T) (global.get $X3_T))
    (local.set $at (global.get $PAIR_SIZE))
    (loop $limbs
      (local.set $at (call $previous (local.get $at)))
      (local.set $aa_bb (call $get (global.get $AA_BB) (local.get $at)))
      (call $put (global.get $F) (local.get $at)
        (call $splice (i64x2.sub (local.get $aa_bb) (call $mirror (local.get $aa_bb)))
          (call $get (global.get $X3_T) (local.get $at))))
      (br_if $limbs (local.get $at)))
    (call $mul (global.get $AE_Z3) (global.get $F) (global.get $A24_X1)) ;; (E, t) (a24, x1)
    (local.set $at (global.get $PAIR_SIZE))
    (loop $limbs
      (local.set $at (call $previous (local.get $at)))
      (local.set $aa_bb (call $get (global.get $AA_BB) (local.get $at)))
      (local.set $bb_aa (call $mirror (local.get $aa_bb)))
      (call $put (global.get $F) (local.get $at)
        (call $splice (local.get $aa_bb) (i64x2.sub (local.get $bb_aa) (local.get $aa_bb))))
      (call $put (global.get $G) (local.get $at)
        (call $splice (local.get $bb_aa)
          (i64x2.add (local.get $bb_aa) (call $mirror (call $get (global.get $AE_Z3) (local.get $at))))))
      (br_if $limbs (local.get $at)))
    (call $mul (global.get $X2_Z2) (global.get $F) (global.get $G))) ;; (AA, E) (BB, AA + a24 E)

  (func $ladder_start (param $u i32)
    (call $set (global.get $AE_Z3) (i32.const 1))                                    ;; z3 = 1
    (call $decode (global.get $X3_T) (local.get $u))
    (call $mul (global.get $X3_T) (global.get $X3_T) (global.get $AE_Z3))            ;; x3 = u, of size 1/2 as after any step
    (call $set (global.get $A24_X1) (global.get $A24))
    (call $pair_of (global.get $A24_X1) (global.get $A24_X1) (global.get $X3_T))     ;; x1 = u
    (call $set (global.get $X2_Z2) (i32.const 1))                                    ;; x2 = 1
    (i64.store (call $right_of (global.get $X2_Z2)) (i64.const 0)))                  ;; z2 = 0

  ;; Returns the address of z2 for 8 times the point with the u-coordinate at address $u. That is 0 just if the point has
  ;; low order. A step doubles (x2, z2), or with a swap (x3, z3).
  (func $ladder_eight (export "eight") (param $u i32) (result i32)
    (call $ladder_start (local.get $u))
    (call $ladder_step (i32.const 1))
    (call $ladder_step (i32.const 0))
    (call $ladder_step (i32.const 0))
    (call $right_of (global.get $X2_Z2)))

  ;; The pair $fraction = (x2, z2), for the u-coordinate at address $u and the clamped scalar.
  (func $ladder (export "ladder") (param $fraction i32) (param $u i32)
    (local $t i32) (local $bit i32) (local $previous i32)
    (call $ladder_start (local.get $u))
    (local.set $t (i32.const 254))
    (loop $bits
      (local.set $bit
        (i32.and (i32.const 1)
          (i32.shr_u (i32.load8_u offset=1 (i32.add (global.get $SCALAR) (i32.shr_u (local.get $t) (i32.const 3))))
            (i32.and (local.get $t) (i32.const 7)))))
      (call $ladder_step (i32.xor (local.get $bit) (local.get $previous)))
      (local.set $previous (local.get $bit))
      (br_if $bits (i32.ge_s (local.tee $t (i32.sub (local.get $t) (i32.const 1))) (i32.const 0))))
    ;; Bit 0 of a clamped scalar is 0, so the RFC's last cswap does nothing.
    (call $copy_pairs (local.get $fraction) (global.get $X2_Z2) (i32.const 1)))
)
