;; Data only, written by `npm run gen`. Do not edit.
(module
  (import "map" "memory" (memory 1))

  ;; int16[128]: 17^BitRev7(i) mod q
  (global (export "ZETAS") i32 (i32.const 192)) ;; [256]
  (data (i32.const 192)
    "\01\00\c0\f9\13\fd\d8\ff\51\fd\76\02\68\fa\50\03\26\04\7e\fa\c1\00\1d\03\e1\fd\bb\ff\39\02\d1\f9"
    "\28\01\8e\fc\3b\05\c4\05\e5\fe\38\00\bf\fb\35\05\92\05\2d\fb\17\02\41\fe\58\fc\3e\fe\b5\fa\35\03"
    "\21\01\4b\01\b4\ff\db\f9\ad\04\ff\fb\e4\fb\06\fb\8a\02\b8\fa\d0\fc\78\02\30\fe\21\00\28\05\7a\fa"
    "\0e\fc\9b\05\27\03\c4\01\9e\05\33\fe\fe\05\61\fc\56\fd\38\fd\c9\05\88\02\a9\fc\25\ff\cb\04\8e\03"
    "\11\00\c8\fd\47\02\58\fd\65\06\d3\02\ef\fb\4c\04\81\05\65\fd\d0\ff\e9\00\f4\02\6b\fb\c6\fe\e9\fe"
    "\a6\f9\73\06\e4\fd\fc\f9\36\fa\b8\03\b5\05\7e\fd\ab\03\03\fc\84\fc\53\fc\dd\02\20\fc\0c\01\81\02"
    "\30\06\f9\fb\f4\fa\93\ff\77\01\f4\fc\29\fb\6d\06\27\04\3f\01\d4\fd\f5\02\32\fb\31\02\a1\fc\21\fd"
    "\f3\fd\44\04\93\01\02\04\77\04\65\fb\d6\fd\76\03\b9\f9\bc\04\51\fa\05\04\3d\fb\76\fe\75\03\69\fb"
  )

  ;; int16[128]: 17^(2 BitRev7(i) + 1) mod q
  (global (export "GAMMAS") i32 (i32.const 448)) ;; [256]
  (data (i32.const 448)
    "\11\00\ef\ff\c8\fd\38\02\47\02\b9\fd\58\fd\a8\02\65\06\9b\f9\d3\02\2d\fd\ef\fb\11\04\4c\04\b4\fb"
    "\81\05\7f\fa\65\fd\9b\02\d0\ff\30\00\e9\00\17\ff\f4\02\0c\fd\6b\fb\95\04\c6\fe\3a\01\e9\fe\17\01"
    "\a6\f9\5a\06\73\06\8d\f9\e4\fd\1c\02\fc\f9\04\06\36\fa\ca\05\b8\03\48\fc\b5\05\4b\fa\7e\fd\82\02"
    "\ab\03\55\fc\03\fc\fd\03\84\fc\7c\03\53\fc\ad\03\dd\02\23\fd\20\fc\e0\03\0c\01\f4\fe\81\02\7f\fd"
    "\30\06\d0\f9\f9\fb\07\04\f4\fa\0c\05\93\ff\6d\00\77\01\89\fe\f4\fc\0c\03\29\fb\d7\04\6d\06\93\f9"
    "\27\04\d9\fb\3f\01\c1\fe\d4\fd\2c\02\f5\02\0b\fd\32\fb\ce\04\31\02\cf\fd\a1\fc\5f\03\21\fd\df\02"
    "\f3\fd\0d\02\44\04\bc\fb\93\01\6d\fe\02\04\fe\fb\77\04\89\fb\65\fb\9b\04\d6\fd\2a\02\76\03\8a\fc"
    "\b9\f9\47\06\bc\04\44\fb\51\fa\af\05\05\04\fb\fb\3d\fb\c3\04\76\fe\8a\01\75\03\8b\fc\69\fb\97\04"
  )
)
