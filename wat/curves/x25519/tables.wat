;; Data only, written by `npm run gen`. Do not edit.
(module
  (import "map" "memory" (memory 1))

  ;; i64x2: twice the bits of the double 1.5
  (global (export "DOUBLE_LIFT") i32 (i32.const 720)) ;; [16]
  (data (i32.const 720)
    "\00\00\00\00\00\00\f0\7f\00\00\00\00\00\00\f0\7f"
  )

  ;; f64x2: 1.5
  (global (export "DOUBLE_ONE_AND_A_HALF") i32 (i32.const 736)) ;; [16]
  (data (i32.const 736)
    "\00\00\00\00\00\00\f8\3f\00\00\00\00\00\00\f8\3f"
  )

  ;; f64x2: 19
  (global (export "DOUBLE_NINETEEN") i32 (i32.const 752)) ;; [16]
  (data (i32.const 752)
    "\00\00\00\00\00\00\33\40\00\00\00\00\00\00\33\40"
  )

  ;; f64x2: 24 + 1/32
  (global (export "DOUBLE_CENTRE") i32 (i32.const 768)) ;; [16]
  (data (i32.const 768)
    "\00\00\00\00\00\08\38\40\00\00\00\00\00\08\38\40"
  )

  ;; i64x2: 2^51 - 1
  (global (export "LIMB_MASK") i32 (i32.const 784)) ;; [16]
  (data (i32.const 784)
    "\ff\ff\ff\ff\ff\ff\07\00\ff\ff\ff\ff\ff\ff\07\00"
  )

  ;; i64x2, for each limb: what DOUBLE_CENTRE leaves in it, and in the carry that it gets
  (global (export "LIMB_EXCESS") i32 (i32.const 800)) ;; [80]
  (data (i32.const 800)
    "\80\42\00\00\00\00\04\00\80\42\00\00\00\00\04\00\89\02\00\00\00\00\04\00\89\02\00\00\00\00\04\00"
    "\80\03\00\00\00\00\04\00\80\03\00\00\00\00\04\00\80\03\00\00\00\00\04\00\80\03\00\00\00\00\04\00"
    "\80\03\00\00\00\00\04\00\80\03\00\00\00\00\04\00"
  )

  ;; uint256: 9, the base point
  (global (export "BASE_U") i32 (i32.const 880)) ;; [32]
  (data (i32.const 880)
    "\09\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00"
  )

  ;; pairs of limbs: 2 d, where d = -121665 / 121666, modulo 2^255 - 19 (RFC 7748, section 4.1)
  (global (export "EDWARDS_2D") i32 (i32.const 912)) ;; [80]
  (data (i32.const 912)
    "\59\f1\b2\26\94\9b\06\00\59\f1\b2\26\94\9b\06\00\7a\dd\2a\76\50\50\03\00\7a\dd\2a\76\50\50\03\00"
    "\52\80\03\c0\44\cf\03\00\52\80\03\c0\44\cf\03\00\77\79\40\c7\8c\73\06\00\77\79\40\c7\8c\73\06\00"
    "\ff\6d\c5\9d\6d\40\02\00\ff\6d\c5\9d\6d\40\02\00"
  )

  ;; pairs of limbs: the even square root of -486664, modulo 2^255 - 19 (RFC 7748, section 4.1)
  (global (export "EDWARDS_SCALE") i32 (i32.const 992)) ;; [80]
  (data (i32.const 992)
    "\06\7e\45\ff\aa\04\06\00\06\7e\45\ff\aa\04\06\00\8d\59\50\a3\6f\29\02\00\8d\59\50\a3\6f\29\02\00"
    "\4f\87\16\fb\3d\f1\07\00\4f\87\16\fb\3d\f1\07\00\01\6e\84\3d\e9\5d\03\00\01\6e\84\3d\e9\5d\03\00"
    "\00\0a\46\df\6e\f2\00\00\00\0a\46\df\6e\f2\00\00"
  )

  ;; pairs of limbs: the neutral addend, (1/2, 1/2, 0), modulo 2^255 - 19 (RFC 7748, section 4.1)
  (global (export "EDWARDS_NEUTRAL") i32 (i32.const 1072)) ;; [240]
  (data (i32.const 1072)
    "\f7\ff\ff\ff\ff\ff\07\00\f7\ff\ff\ff\ff\ff\07\00\ff\ff\ff\ff\ff\ff\07\00\ff\ff\ff\ff\ff\ff\07\00"
    "\ff\ff\ff\ff\ff\ff\07\00\ff\ff\ff\ff\ff\ff\07\00\ff\ff\ff\ff\ff\ff\07\00\ff\ff\ff\ff\ff\ff\07\00"
    "\ff\ff\ff\ff\ff\ff\03\00\ff\ff\ff\ff\ff\ff\03\00\f7\ff\ff\ff\ff\ff\07\00\f7\ff\ff\ff\ff\ff\07\00"
    "\ff\ff\ff\ff\ff\ff\07\00\ff\ff\ff\ff\ff\ff\07\00\ff\ff\ff\ff\ff\ff\07\00\ff\ff\ff\ff\ff\ff\07\00"
    "\ff\ff\ff\ff\ff\ff\07\00\ff\ff\ff\ff\ff\ff\07\00\ff\ff\ff\ff\ff\ff\03\00\ff\ff\ff\ff\ff\ff\03\00"
    "\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00"
    "\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00"
    "\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00"
  )
)
