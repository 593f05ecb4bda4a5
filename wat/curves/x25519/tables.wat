;; Data only, written by `npm run gen`. Do not edit.
(module
  (import "map" "memory" (memory 1))

  ;; i64x2: 2^26 - 1, then 2^25 - 1
  (global (export "LIMB_MASKS") i32 (i32.const 0)) ;; [32]
  (data (i32.const 0)
    "\ff\ff\ff\03\00\00\00\00\ff\ff\ff\03\00\00\00\00\ff\ff\ff\01\00\00\00\00\ff\ff\ff\01\00\00\00\00"
  )

  ;; i64x2, for limbs 0, 1 and 2: 2^36 times that limb of p, plus 2^(its width - 1)
  (global (export "LIMB_LIFTS") i32 (i32.const 32)) ;; [48]
  (data (i32.const 32)
    "\00\00\00\02\d0\fe\ff\3f\00\00\00\02\d0\fe\ff\3f\00\00\00\01\f0\ff\ff\1f\00\00\00\01\f0\ff\ff\1f"
    "\00\00\00\02\f0\ff\ff\3f\00\00\00\02\f0\ff\ff\3f"
  )

  ;; i32x4: 2^25, 2^25, 2^24, 2^24
  (global (export "LIMB_HALVES") i32 (i32.const 80)) ;; [16]
  (data (i32.const 80)
    "\00\00\00\02\00\00\00\02\00\00\00\01\00\00\00\01"
  )

  ;; uint256: 9, the base point
  (global (export "BASE_U") i32 (i32.const 96)) ;; [32]
  (data (i32.const 96)
    "\09\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00"
  )

  ;; pairs of limbs: 2 d, where d = -121665 / 121666, modulo 2^255 - 19 (RFC 7748, section 4.1)
  (global (export "EDWARDS_2D") i32 (i32.const 128)) ;; [80]
  (data (i32.const 128)
    "\59\f1\b2\02\59\f1\b2\02\09\e5\a6\01\09\e5\a6\01\7a\dd\2a\02\7a\dd\2a\02\1d\14\d4\00\1d\14\d4\00"
    "\52\80\03\00\52\80\03\00\30\d1\f3\00\30\d1\f3\00\77\79\40\03\77\79\40\03\31\e3\9c\01\31\e3\9c\01"
    "\ff\6d\c5\01\ff\6d\c5\01\67\1b\90\00\67\1b\90\00"
  )

  ;; pairs of limbs: the even square root of -486664, modulo 2^255 - 19 (RFC 7748, section 4.1)
  (global (export "EDWARDS_SCALE") i32 (i32.const 208)) ;; [80]
  (data (i32.const 208)
    "\06\7e\45\03\06\7e\45\03\bf\2a\81\01\bf\2a\81\01\8d\59\50\03\8d\59\50\03\e8\5b\8a\00\e8\5b\8a\00"
    "\4f\87\16\03\4f\87\16\03\7e\4f\fc\01\7e\4f\fc\01\01\6e\84\01\01\6e\84\01\4f\7a\d7\00\4f\7a\d7\00"
    "\00\0a\46\03\00\0a\46\03\b7\9b\3c\00\b7\9b\3c\00"
  )

  ;; pairs of limbs: the neutral addend, (1/2, 1/2, 0), modulo 2^255 - 19 (RFC 7748, section 4.1)
  (global (export "EDWARDS_NEUTRAL") i32 (i32.const 288)) ;; [240]
  (data (i32.const 288)
    "\f7\ff\ff\03\f7\ff\ff\03\ff\ff\ff\01\ff\ff\ff\01\ff\ff\ff\03\ff\ff\ff\03\ff\ff\ff\01\ff\ff\ff\01"
    "\ff\ff\ff\03\ff\ff\ff\03\ff\ff\ff\01\ff\ff\ff\01\ff\ff\ff\03\ff\ff\ff\03\ff\ff\ff\01\ff\ff\ff\01"
    "\ff\ff\ff\03\ff\ff\ff\03\ff\ff\ff\00\ff\ff\ff\00\f7\ff\ff\03\f7\ff\ff\03\ff\ff\ff\01\ff\ff\ff\01"
    "\ff\ff\ff\03\ff\ff\ff\03\ff\ff\ff\01\ff\ff\ff\01\ff\ff\ff\03\ff\ff\ff\03\ff\ff\ff\01\ff\ff\ff\01"
    "\ff\ff\ff\03\ff\ff\ff\03\ff\ff\ff\01\ff\ff\ff\01\ff\ff\ff\03\ff\ff\ff\03\ff\ff\ff\00\ff\ff\ff\00"
    "\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00"
    "\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00"
    "\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00"
  )
)
