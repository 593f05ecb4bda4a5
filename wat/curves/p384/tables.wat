;; Data only, written by `npm run gen`. Do not edit.
(module
  (import "map" "memory" (memory 1))

  ;; uint8[48]: p, the prime of P-384 (SP 800-186, section 3.2.1), big-endian
  (global (export "NIST_PRIME") i32 (i32.const 720)) ;; [48]
  (data (i32.const 720)
    "\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\fe"
    "\ff\ff\ff\ff\00\00\00\00\00\00\00\00\ff\ff\ff\ff"
  )

  ;; uint8[48]: n, the order of G, big-endian
  (global (export "NIST_ORDER") i32 (i32.const 768)) ;; [48]
  (data (i32.const 768)
    "\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\ff\c7\63\4d\81\f4\37\2d\df"
    "\58\1a\0d\b2\48\b0\a7\7a\ec\ec\19\6a\cc\c5\29\73"
  )

  ;; int32[14]: 2p, in limbs of 28 bits
  (global (export "NIST_TWO_P") i32 (i32.const 816)) ;; [56]
  (data (i32.const 816)
    "\fe\ff\ff\0f\1f\00\00\00\00\00\00\00\00\e0\ff\0f\ff\ff\fd\0f\ff\ff\ff\0f\ff\ff\ff\0f\ff\ff\ff\0f"
    "\ff\ff\ff\0f\ff\ff\ff\0f\ff\ff\ff\0f\ff\ff\ff\0f\ff\ff\ff\0f\ff\ff\1f\00"
  )

  ;; int32[14]: 1, in limbs of 28 bits
  (global (export "NIST_UNIT") i32 (i32.const 880)) ;; [56]
  (data (i32.const 880)
    "\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00"
    "\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00"
  )

  ;; int32[14]: R mod p, where R = 2^392, in limbs of 28 bits
  (global (export "NIST_ONE") i32 (i32.const 944)) ;; [56]
  (data (i32.const 944)
    "\00\01\00\00\00\f0\ff\0f\ff\ff\ff\0f\ff\ff\0f\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00"
    "\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00"
  )

  ;; int32[14]: R^2 mod p, in limbs of 28 bits
  (global (export "NIST_R_SQUARED") i32 (i32.const 1008)) ;; [56]
  (data (i32.const 1008)
    "\00\00\01\00\00\00\e0\0f\ff\ff\ff\00\00\00\00\00\02\00\00\00\00\00\00\00\00\fe\ff\0f\ff\0f\00\00"
    "\00\00\02\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00"
  )

  ;; int32[14]: b R mod p, in limbs of 28 bits
  (global (export "NIST_CURVE_B") i32 (i32.const 1072)) ;; [56]
  (data (i32.const 1072)
    "\cd\cc\2d\01\04\0d\87\08\11\08\ec\02\c3\74\94\0d\ad\29\c4\0f\22\00\92\01\9b\20\f2\07\27\ae\38\09"
    "\94\ee\4b\07\33\4e\09\02\02\1f\f4\01\b2\62\9b\0f\bf\4f\60\0b\14\81\00\00"
  )

  ;; uint8[97]: G, encoded
  (global (export "NIST_G") i32 (i32.const 1136)) ;; [97]
  (data (i32.const 1136)
    "\04\aa\87\ca\22\be\8b\05\37\8e\b1\c7\1e\f3\20\ad\74\6e\1d\3b\62\8b\a7\9b\98\59\f7\41\e0\82\54\2a"
    "\38\55\02\f2\5d\bf\55\29\6c\3a\54\5e\38\72\76\0a\b7\36\17\de\4a\96\26\2c\6f\5d\9e\98\bf\92\92\dc"
    "\29\f8\f4\1d\bd\28\9a\14\7c\e9\da\31\13\b5\f0\b8\c0\0a\60\b1\ce\1d\7e\81\9d\7a\43\1d\7c\90\ea\0e"
    "\5f"
  )
)
