;; Data only, written by `npm run gen`. Do not edit.
(module
  (import "map" "memory" (memory 1))

  ;; int32[17]: entry k is round(2^31 Pr[|x| <= k]) - 1, where x has weight exp(-pi (182 x / 1024)^2)
  (global (export "LIZARD_GAUSSIAN") i32 (i32.const 192)) ;; [68]
  (data (i32.const 192)
    "\ff\ff\bf\16\80\8b\f3\3f\80\29\8b\5e\8b\54\2b\71\6f\bd\77\7a\3e\2c\46\7e\5f\40\8d\7f\34\46\e7\7f"
    "\46\97\fb\7f\c2\59\ff\7f\ce\eb\ff\7f\fa\fd\ff\7f\d4\ff\ff\7f\fc\ff\ff\7f\ff\ff\ff\7f\ff\ff\ff\7f"
    "\ff\ff\ff\7f"
  )

  ;; int32[17]: entry k is round(2^31 Pr[|x| <= k]) - 1, where x has weight exp(-pi (154 x / 1024)^2)
  (global (export "RING_GAUSSIAN") i32 (i32.const 272)) ;; [68]
  (data (i32.const 272)
    "\ff\ff\3f\13\05\fd\1b\37\dc\a3\15\54\c0\48\65\68\1e\4c\bf\74\fd\73\43\7b\7e\ec\3e\7e\28\0e\6e\7f"
    "\c3\77\d6\7f\02\ab\f5\7f\8d\c1\fd\7f\32\93\ff\7f\0a\ee\ff\7f\6a\fd\ff\7f\ac\ff\ff\7f\f6\ff\ff\7f"
    "\fe\ff\ff\7f"
  )
)
