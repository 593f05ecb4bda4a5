;; Data only, written by `npm run gen`. Do not edit.
(module
  (import "map" "memory" (memory 1))

  ;; int16[3][8]: q; round(2^15 / q); -1 / q mod 2^16 in even lanes and 0 in odd
  (global (export "FIELD") i32 (i32.const 1312)) ;; [48]
  (data (i32.const 1312)
    "\01\0d\01\0d\01\0d\01\0d\01\0d\01\0d\01\0d\01\0d\0a\00\0a\00\0a\00\0a\00\0a\00\0a\00\0a\00\0a\00"
    "\ff\0c\00\00\ff\0c\00\00\ff\0c\00\00\ff\0c\00\00"
  )

  ;; int16[512]: z = 17^BitRev7(i) mod q, each twice; then round(z 2^15 / q), each twice
  (global (export "ZETAS") i32 (i32.const 1360)) ;; [1024]
  (data (i32.const 1360)
    "\01\00\01\00\c0\f9\c0\f9\13\fd\13\fd\d8\ff\d8\ff\51\fd\51\fd\76\02\76\02\68\fa\68\fa\50\03\50\03"
    "\26\04\26\04\7e\fa\7e\fa\c1\00\c1\00\1d\03\1d\03\e1\fd\e1\fd\bb\ff\bb\ff\39\02\39\02\d1\f9\d1\f9"
    "\28\01\28\01\8e\fc\8e\fc\3b\05\3b\05\c4\05\c4\05\e5\fe\e5\fe\38\00\38\00\bf\fb\bf\fb\35\05\35\05"
    "\92\05\92\05\2d\fb\2d\fb\17\02\17\02\41\fe\41\fe\58\fc\58\fc\3e\fe\3e\fe\b5\fa\b5\fa\35\03\35\03"
    "\21\01\21\01\4b\01\4b\01\b4\ff\b4\ff\db\f9\db\f9\ad\04\ad\04\ff\fb\ff\fb\e4\fb\e4\fb\06\fb\06\fb"
    "\8a\02\8a\02\b8\fa\b8\fa\d0\fc\d0\fc\78\02\78\02\30\fe\30\fe\21\00\21\00\28\05\28\05\7a\fa\7a\fa"
    "\0e\fc\0e\fc\9b\05\9b\05\27\03\27\03\c4\01\c4\01\9e\05\9e\05\33\fe\33\fe\fe\05\fe\05\61\fc\61\fc"
    "\56\fd\56\fd\38\fd\38\fd\c9\05\c9\05\88\02\88\02\a9\fc\a9\fc\25\ff\25\ff\cb\04\cb\04\8e\03\8e\03"
    "\11\00\11\00\c8\fd\c8\fd\47\02\47\02\58\fd\58\fd\65\06\65\06\d3\02\d3\02\ef\fb\ef\fb\4c\04\4c\04"
    "\81\05\81\05\65\fd\65\fd\d0\ff\d0\ff\e9\00\e9\00\f4\02\f4\02\6b\fb\6b\fb\c6\fe\c6\fe\e9\fe\e9\fe"
    "\a6\f9\a6\f9\73\06\73\06\e4\fd\e4\fd\fc\f9\fc\f9\36\fa\36\fa\b8\03\b8\03\b5\05\b5\05\7e\fd\7e\fd"
    "\ab\03\ab\03\03\fc\03\fc\84\fc\84\fc\53\fc\53\fc\dd\02\dd\02\20\fc\20\fc\0c\01\0c\01\81\02\81\02"
    "\30\06\30\06\f9\fb\f9\fb\f4\fa\f4\fa\93\ff\93\ff\77\01\77\01\f4\fc\f4\fc\29\fb\29\fb\6d\06\6d\06"
    "\27\04\27\04\3f\01\3f\01\d4\fd\d4\fd\f5\02\f5\02\32\fb\32\fb\31\02\31\02\a1\fc\a1\fc\21\fd\21\fd"
    "\f3\fd\f3\fd\44\04\44\04\93\01\93\01\02\04\02\04\77\04\77\04\65\fb\65\fb\d6\fd\d6\fd\76\03\76\03"
    "\b9\f9\b9\f9\bc\04\bc\04\51\fa\51\fa\05\04\05\04\3d\fb\3d\fb\76\fe\76\fe\75\03\75\03\69\fb\69\fb"
    "\0a\00\0a\00\7b\c2\7b\c2\33\e3\33\e3\76\fe\76\fe\96\e5\96\e5\39\18\39\18\f1\c8\f1\c8\9b\20\9b\20"
    "\d5\28\d5\28\c9\c9\c9\c9\6c\07\6c\07\a5\1e\a5\1e\1f\eb\1f\eb\59\fd\59\fd\e1\15\e1\15\22\c3\22\c3"
    "\62\0b\62\0b\16\de\16\de\7c\33\7c\33\c1\38\c1\38\1e\f5\1e\f5\27\02\27\02\21\d6\21\d6\41\33\41\33"
    "\d4\36\d4\36\84\d0\84\d0\92\14\92\14\d0\ee\d0\ee\03\dc\03\dc\b3\ee\b3\ee\e6\cb\e6\cb\91\1f\91\1f"
    "\1d\0b\1d\0b\ba\0c\ba\0c\14\fd\14\fd\85\c3\85\c3\06\2e\06\2e\97\d8\97\d8\8d\d7\8d\d7\04\cf\04\cf"
    "\fe\18\fe\18\04\cc\04\cc\a0\e0\a0\e0\4d\18\4d\18\29\ee\29\ee\45\01\45\01\c1\32\c1\32\a2\c9\a2\c9"
    "\2a\d9\2a\d9\2d\37\2d\37\07\1f\07\1f\61\11\61\11\4b\37\4b\37\46\ee\46\ee\fb\3a\fb\3a\5b\dc\5b\dc"
    "\c7\e5\c7\e5\a0\e4\a0\e4\f2\38\f2\38\ea\18\ea\18\20\df\20\df\94\f7\94\f7\2e\2f\2e\2f\fd\22\fd\22"
    "\a7\00\a7\00\29\ea\29\ea\6b\16\6b\16\db\e5\db\e5\f1\3e\f1\3e\cd\1b\cd\1b\f9\d7\f9\d7\4c\2a\4c\2a"
    "\2d\36\2d\36\5b\e6\5b\e6\28\fe\28\fe\f5\08\f5\08\11\1d\11\1d\e6\d2\e6\d2\ed\f3\ed\f3\46\f5\46\f5"
    "\7b\c1\7b\c1\7b\3f\7b\3f\3d\eb\3d\eb\c9\c4\c9\c4\04\c7\04\c7\9b\24\9b\24\2d\38\2d\38\51\e7\51\e7"
    "\1b\24\1b\24\be\d8\be\d8\b4\dd\b4\dd\d2\db\d2\db\2f\1c\2f\1c\dc\d9\dc\d9\4e\0a\4e\0a\a5\18\a5\18"
    "\e8\3c\e8\3c\5c\d8\5c\d8\53\ce\53\ce\cf\fb\cf\fb\6b\0e\6b\0e\02\e2\02\e2\5c\d0\5c\d0\40\3f\40\3f"
    "\df\28\df\28\44\0c\44\0c\9f\ea\9f\ea\1b\1d\1b\1d\b5\d0\b5\d0\92\15\92\15\d1\de\d1\de\bd\e3\bd\e3"
    "\d0\eb\d0\eb\fd\29\fd\29\7f\0f\7f\0f\73\27\73\27\f3\2b\f3\2b\ab\d2\ab\d2\b3\ea\b3\ea\11\22\11\22"
    "\36\c2\36\c2\9a\2e\9a\2e\0e\c8\0e\c8\91\27\91\27\21\d1\21\d1\da\f0\da\f0\07\22\07\22\d2\d2\d2\d2"
  )

  ;; int16[3][8]: R = 2^16 mod q; round(R 2^15 / q); 1 -1 1 -1 ...
  (global (export "OPERAND_FACTORS") i32 (i32.const 2384)) ;; [48]
  (data (i32.const 2384)
    "\ec\fb\ec\fb\ec\fb\ec\fb\ec\fb\ec\fb\ec\fb\ec\fb\dc\d7\dc\d7\dc\d7\dc\d7\dc\d7\dc\d7\dc\d7\dc\d7"
    "\01\00\ff\ff\01\00\ff\ff\01\00\ff\ff\01\00\ff\ff"
  )

  ;; int16[8]: z and round(z 2^15 / q), each twice, for z = 1 / 128 and z = 17^64 / 128 mod q
  (global (export "LAST_LAYER") i32 (i32.const 2432)) ;; [16]
  (data (i32.const 2432)
    "\e6\ff\e6\ff\00\ff\00\ff\74\06\74\06\85\3f\85\3f"
  )

  ;; int16[12]: round(2^(d + 15) / q)
  (global (export "COMPRESSION_FACTORS") i32 (i32.const 2448)) ;; [24]
  (data (i32.const 2448)
    "\0a\00\14\00\27\00\4f\00\9d\00\3b\01\76\02\ec\04\d8\09\b0\13\5f\27\bf\4e"
  )
)
