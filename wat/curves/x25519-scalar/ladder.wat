;; The function X25519, line by line as in RFC 7748, section 5, and with its names. Only $t is public.
(module
  (import "map" "memory" (memory 1))
  (import "map" "X25519_SCALAR" (global $k i32))
  (import "map" "LADDER_X1" (global $x_1 i32))
  (import "map" "LADDER_X2" (global $x_2 i32))
  (import "map" "LADDER_Z2" (global $z_2 i32))
  (import "map" "LADDER_X3" (global $x_3 i32))
  (import "map" "LADDER_Z3" (global $z_3 i32))
  (import "map" "LADDER_A" (global $A i32))
  (import "map" "LADDER_AA" (global $AA i32))
  (import "map" "LADDER_B" (global $B i32))
  (import "map" "LADDER_BB" (global $BB i32))
  (import "map" "LADDER_C" (global $C i32))
  (import "map" "LADDER_D" (global $D i32))
  (import "map" "LADDER_E" (global $E i32))
  (import "map" "LADDER_DA" (global $DA i32))
  (import "map" "LADDER_CB" (global $CB i32))
  (import "fe" "fe_set" (func $set (param i32 i32)))
  (import "fe" "fe_add" (func $add (param i32 i32 i32)))
  (import "fe" "fe_sub" (func $sub (param i32 i32 i32)))
  (import "fe" "fe_mul" (func $mul (param i32 i32 i32)))
  (import "fe" "fe_scale" (func $scale (param i32 i32 i32)))
  (import "fe" "fe_cswap" (func $cswap (param i32 i32 i32)))
  (import "fe" "fe_invert" (func $invert (param i32 i32)))
  (import "fe" "fe_decode" (func $decode (param i32 i32)))
  (import "fe" "fe_encode" (func $encode (param i32 i32)))

  (global $a24 i32 (i32.const 121665)) ;; = (486662 - 2) * 2^-2

  (func $bit_of_k (param $t i32) (result i32)
    (i32.and (i32.const 1)
      (i32.shr_u (i32.load8_u (i32.add (global.get $k) (i32.shr_u (local.get $t) (i32.const 3))))
                 (i32.and (local.get $t) (i32.const 7)))))

  ;; One step, with the swaps before it. x_2, z_2, x_3 and z_3 are carried, before and after.
  (func $ladder_step (param $swap i32)
    (call $cswap (local.get $swap) (global.get $x_2) (global.get $x_3))
    (call $cswap (local.get $swap) (global.get $z_2) (global.get $z_3))
    (call $add (global.get $A) (global.get $x_2) (global.get $z_2))    ;; A = x_2 + z_2
    (call $mul (global.get $AA) (global.get $A) (global.get $A))       ;; AA = A^2
    (call $sub (global.get $B) (global.get $x_2) (global.get $z_2))    ;; B = x_2 - z_2
    (call $mul (global.get $BB) (global.get $B) (global.get $B))       ;; BB = B^2
    (call $sub (global.get $E) (global.get $AA) (global.get $BB))      ;; E = AA - BB
    (call $add (global.get $C) (global.get $x_3) (global.get $z_3))    ;; C = x_3 + z_3
    (call $sub (global.get $D) (global.get $x_3) (global.get $z_3))    ;; D = x_3 - z_3
    (call $mul (global.get $DA) (global.get $D) (global.get $A))       ;; DA = D * A
    (call $mul (global.get $CB) (global.get $C) (global.get $B))       ;; CB = C * B
    (call $add (global.get $x_3) (global.get $DA) (global.get $CB))    ;; x_3 = (DA + CB)^2
    (call $mul (global.get $x_3) (global.get $x_3) (global.get $x_3))
    (call $sub (global.get $z_3) (global.get $DA) (global.get $CB))    ;; z_3 = x_1 * (DA - CB)^2
    (call $mul (global.get $z_3) (global.get $z_3) (global.get $z_3))
    (call $mul (global.get $z_3) (global.get $x_1) (global.get $z_3))
    (call $mul (global.get $x_2) (global.get $AA) (global.get $BB))    ;; x_2 = AA * BB
    (call $scale (global.get $z_2) (global.get $a24) (global.get $E))  ;; z_2 = E * (AA + a24 * E)
    (call $add (global.get $z_2) (global.get $AA) (global.get $z_2))
    (call $mul (global.get $z_2) (global.get $E) (global.get $z_2)))

  (func $ladder_start (param $u i32)
    (call $decode (global.get $x_1) (local.get $u))
    (call $set (global.get $x_2) (i32.const 1))
    (call $set (global.get $z_2) (i32.const 0))
    (call $decode (global.get $x_3) (local.get $u))
    (call $set (global.get $z_3) (i32.const 1)))

  ;; out = z_2 for 8 times the point u. That is 0 just if the point has low order. A step doubles x_2, or with a swap x_3.
  (func $ladder_eight (export "eight") (param $out i32) (param $u i32)
    (call $ladder_start (local.get $u))
    (call $ladder_step (i32.const 1))
    (call $ladder_step (i32.const 0))
    (call $ladder_step (i32.const 0))
    (call $encode (local.get $out) (global.get $z_2)))

  ;; out = X25519(k, u), for a clamped k.
  (func $ladder (export "ladder") (param $out i32) (param $u i32)
    (local $t i32) (local $k_t i32) (local $swap i32)
    (call $ladder_start (local.get $u))
    (local.set $t (i32.const 255))
    (loop $bits
      (local.set $t (i32.sub (local.get $t) (i32.const 1)))
      (local.set $k_t (call $bit_of_k (local.get $t)))
      (call $ladder_step (i32.xor (local.get $swap) (local.get $k_t)))
      (local.set $swap (local.get $k_t))
      (br_if $bits (local.get $t)))
    ;; The RFC's last two swaps do nothing, as bit 0 of a clamped k is 0.
    (call $invert (global.get $A) (global.get $z_2))                   ;; x_2 * z_2^(p - 2)
    (call $mul (global.get $x_2) (global.get $x_2) (global.get $A))
    (call $encode (local.get $out) (global.get $x_2)))
)
