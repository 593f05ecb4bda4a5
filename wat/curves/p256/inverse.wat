;; Inversion in P-256's field, by Fermat's little theorem. It overwrites A to D.
(module
  (import "map" "NIST_Z1" (global $Z1 i32))
  (import "map" "NIST_A" (global $A i32))
  (import "map" "NIST_B" (global $B i32))
  (import "map" "NIST_C" (global $C i32))
  (import "map" "NIST_D" (global $D i32))
  (import "map" "NIST_E" (global $E i32))
  (import "power" "shift_in" (func $shift_in (param i32 i32 i32 i32)))

  ;; E = 1 / Z1 = Z1^(p - 2). From the top, p - 2 is 32 ones, 31 zeros, a one, 96 zeros, 94 ones,
  ;; a zero and a one.
  (func $invert_z (export "invert_z")
    (call $shift_in (global.get $A) (global.get $Z1) (i32.const 1) (global.get $Z1))       ;; 2 ones
    (call $shift_in (global.get $B) (global.get $A) (i32.const 1) (global.get $Z1))        ;; 3
    (call $shift_in (global.get $C) (global.get $B) (i32.const 3) (global.get $B))         ;; 6
    (call $shift_in (global.get $D) (global.get $C) (i32.const 6) (global.get $C))         ;; 12
    (call $shift_in (global.get $D) (global.get $D) (i32.const 3) (global.get $B))         ;; 15
    (call $shift_in (global.get $C) (global.get $D) (i32.const 15) (global.get $D))        ;; 30
    (call $shift_in (global.get $D) (global.get $C) (i32.const 2) (global.get $A))         ;; 32
    (call $shift_in (global.get $E) (global.get $D) (i32.const 32) (global.get $Z1))
    (call $shift_in (global.get $E) (global.get $E) (i32.const 128) (global.get $D))
    (call $shift_in (global.get $E) (global.get $E) (i32.const 32) (global.get $D))
    (call $shift_in (global.get $E) (global.get $E) (i32.const 30) (global.get $C))
    (call $shift_in (global.get $E) (global.get $E) (i32.const 2) (global.get $Z1)))
)
