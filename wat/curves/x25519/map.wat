;; Data only, written by `npm run gen` from gen/maps/. Do not edit.
;; The memory of a binary that holds X25519 alone.
;; A pair of field elements takes 80 bytes (product.wat).
;; The tables come first, from address 0. Each region's comment begins with its size in bytes.
(module
  (memory (export "memory") 1 1)

  ;; Everything from here to secrets_end is zeroed before a call returns.
  (global (export "secrets_start") i32 (i32.const 0x0800))
  (global (export "PRODUCT_LEFT") i32 (i32.const 0x0800))         ;; [40] the low 64 bits of the left product's columns
  (global (export "PRODUCT_RIGHT") i32 (i32.const 0x0830))        ;; [40] those of the right product's
  (global (export "PRODUCT_ESTIMATES") i32 (i32.const 0x0860))    ;; [80] the estimates of both
  (global (export "POWER_BASE") i32 (i32.const 0x08b0))           ;; [80] what is raised to a power
  (global (export "POWER_RESULT") i32 (i32.const 0x0900))         ;; [80] that power
  (global (export "POWER_SHIFTED") i32 (i32.const 0x0950))        ;; [80] a power that is being squared
  (global (export "POWER_ONES") i32 (i32.const 0x09a0))           ;; [80] a power whose exponent is all ones
  (global (export "POWER_ONES_5") i32 (i32.const 0x09f0))         ;; [80] the 31st power
  (global (export "POWER_ELEVENTH") i32 (i32.const 0x0a40))       ;; [80] the 11th power
  (global (export "X25519_SCALAR") i32 (i32.const 0x0a90))        ;; [33] a zero byte, then the clamped scalar
  (global (export "X25519_TRIAL") i32 (i32.const 0x0ac0))         ;; [32] what tells whether a point has low order
  (global (export "X25519_OWN") i32 (i32.const 0x0ae0))           ;; [80] the public key, as a fraction
  (global (export "X25519_SHARED") i32 (i32.const 0x0b30))        ;; [80] the shared secret, likewise
  (global (export "X25519_QUOTIENTS") i32 (i32.const 0x0b80))     ;; [80] two numerators, and then two quotients
  (global (export "X25519_DIVISORS") i32 (i32.const 0x0bd0))      ;; [80] two denominators, and then their inverses
  (global (export "LADDER_X2_Z2") i32 (i32.const 0x0c20))         ;; [80] the pair (x2, z2)
  (global (export "LADDER_X3_T") i32 (i32.const 0x0c70))          ;; [80] (x3, t), where t = (DA - CB)^2
  (global (export "LADDER_AE_Z3") i32 (i32.const 0x0cc0))         ;; [80] (a24 E, z3)
  (global (export "LADDER_A24_X1") i32 (i32.const 0x0d10))        ;; [80] (a24, x1)
  (global (export "LADDER_AA_BB") i32 (i32.const 0x0d60))         ;; [80] (AA, BB)
  (global (export "LADDER_DA_CB") i32 (i32.const 0x0db0))         ;; [80] (DA, CB)
  (global (export "LADDER_F") i32 (i32.const 0x0e00))             ;; [80] one factor of the next product
  (global (export "LADDER_G") i32 (i32.const 0x0e50))             ;; [80] the other
  (global (export "EDWARDS_X") i32 (i32.const 0x0ea0))            ;; [80] the running points' X; their other coordinates follow, with nothing between
  (global (export "EDWARDS_Y") i32 (i32.const 0x0ef0))            ;; [80] their Y
  (global (export "EDWARDS_Z") i32 (i32.const 0x0f40))            ;; [80] their Z
  (global (export "EDWARDS_T") i32 (i32.const 0x0f90))            ;; [80] their T
  (global (export "ADDEND_SUM") i32 (i32.const 0x0fe0))           ;; [80] the addend's Y + X; likewise
  (global (export "ADDEND_DIFFERENCE") i32 (i32.const 0x1030))    ;; [80] its Y - X
  (global (export "ADDEND_PRODUCT") i32 (i32.const 0x1080))       ;; [80] its 2 d T
  (global (export "ADDEND_2Z") i32 (i32.const 0x10d0))            ;; [80] its 2 Z
  (global (export "EDWARDS_A") i32 (i32.const 0x1120))            ;; [80] a temporary element
  (global (export "EDWARDS_B") i32 (i32.const 0x1170))            ;; [80] a temporary element
  (global (export "EDWARDS_C") i32 (i32.const 0x11c0))            ;; [80] a temporary element
  (global (export "EDWARDS_E") i32 (i32.const 0x1210))            ;; [80] a temporary element
  (global (export "EDWARDS_F") i32 (i32.const 0x1260))            ;; [80] a temporary element
  (global (export "EDWARDS_G") i32 (i32.const 0x12b0))            ;; [80] a temporary element
  (global (export "EDWARDS_H") i32 (i32.const 0x1300))            ;; [80] a temporary element
  (global (export "TABLE_FACTOR") i32 (i32.const 0x1350))         ;; [80] a product of Z, or its inverse
  (global (export "DECLASSIFIED_VERDICT") i32 (i32.const 0x13a0)) ;; [1] the outcome of a check: the status tells it, or it is about a public key
  (global (export "secrets_end") i32 (i32.const 0x13b0))

  ;; Public.
  (global (export "CURVE_TABLE") i32 (i32.const 0x13c0))          ;; [30752] multiples of the base point: table.wat has the layout
  (global (export "CURVE_TABLE_READY") i32 (i32.const 0x8be0))    ;; [1] 1 once the table is complete, which it is after its first use

  ;; The caller's range.
  (global (export "io_start") i32 (i32.const 0x8bf0))
  (global (export "io_end") i32 (i32.const 0x10000))
)
