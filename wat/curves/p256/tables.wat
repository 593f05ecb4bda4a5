;; Data only, written by `npm run gen`. Do not edit.
(module
  (import "map" "memory" (memory 1))

  ;; uint8[32]: p, the prime of P-256 (SP 800-186, section 3.2.1), big-endian
  (global (export "NIST_PRIME") i32 (i32.const 720)) ;; [32]
  (data (i32.const 720)
    "\ff\ff\ff\ff\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff"
  )

  ;; uint8[32]: n, the order of G, big-endian
  (global (export "NIST_ORDER") i32 (i32.const 752)) ;; [32]
  (data (i32.const 752)
    "\ff\ff\ff\ff\00\00\00\00\ff\ff\ff\ff\ff\ff\ff\ff\bc\e6\fa\ad\a7\17\9e\84\f3\b9\ca\c2\fc\63\25\51"
  )

  ;; int32[9]: 2p, in limbs of 29 bits
  (global (export "NIST_TWO_P") i32 (i32.const 784)) ;; [36]
  (data (i32.const 784)
    "\fe\ff\ff\1f\ff\ff\ff\1f\ff\ff\ff\1f\ff\03\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\c0\1f"
    "\ff\ff\ff\01"
  )

  ;; int32[9]: 1, in limbs of 29 bits
  (global (export "NIST_UNIT") i32 (i32.const 832)) ;; [36]
  (data (i32.const 832)
    "\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00"
    "\00\00\00\00"
  )

  ;; int32[9]: R mod p, where R = 2^261, in limbs of 29 bits
  (global (export "NIST_ONE") i32 (i32.const 880)) ;; [36]
  (data (i32.const 880)
    "\20\00\00\00\00\00\00\00\00\00\00\00\00\c0\ff\1f\ff\ff\ff\1f\ff\ff\ff\1f\ff\ff\7f\1f\ff\ff\ff\03"
    "\00\00\00\00"
  )

  ;; int32[9]: R^2 mod p, in limbs of 29 bits
  (global (export "NIST_R_SQUARED") i32 (i32.const 928)) ;; [36]
  (data (i32.const 928)
    "\00\0c\00\00\00\00\00\00\00\00\ff\1f\ff\ff\df\1f\ff\ff\bf\1f\ff\ff\ff\1f\ff\ff\ff\1f\fe\ff\ff\1f"
    "\13\00\00\00"
  )

  ;; int32[9]: b R mod p, in limbs of 29 bits
  (global (export "NIST_CURVE_B") i32 (i32.const 976)) ;; [36]
  (data (i32.const 976)
    "\fb\bb\97\18\29\62\df\1c\c4\86\84\01\21\28\73\01\e0\59\ad\1d\12\72\bf\0a\10\d1\06\1a\20\1d\72\17"
    "\c3\00\86\00"
  )

  ;; uint8[65]: G, encoded
  (global (export "NIST_G") i32 (i32.const 1024)) ;; [65]
  (data (i32.const 1024)
    "\04\6b\17\d1\f2\e1\2c\42\47\f8\bc\e6\e5\63\a4\40\f2\77\03\7d\81\2d\eb\33\a0\f4\a1\39\45\d8\98\c2"
    "\96\4f\e3\42\e2\fe\1a\7f\9b\8e\e7\eb\4a\7c\0f\9e\16\2b\ce\33\57\6b\31\5e\ce\cb\b6\40\68\37\bf\51"
    "\f5"
  )
)
