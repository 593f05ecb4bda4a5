;; Data only, written by `npm run gen`. Do not edit.
(module
  (import "map" "memory" (memory 1))

  ;; uint16[3][16]: for each set, entry i is chi(0) / 2 - 1 + chi(1) + ... + chi(i), of 2^16
  (global (export "THRESHOLDS") i32 (i32.const 192)) ;; [96]
  (data (i32.const 192)
    "\23\12\33\34\63\50\f3\64\2b\72\a9\79\67\7d\0d\7f\b1\7f\e9\7f\fa\7f\fe\7f\ff\7f\ff\7f\ff\7f\ff\7f"
    "\06\16\2b\3e\89\5c\9b\6f\8c\79\d9\7d\65\7f\db\7f\f8\7f\fe\7f\ff\7f\ff\7f\ff\7f\ff\7f\ff\7f\ff\7f"
    "\b6\23\a6\5b\82\76\69\7e\d5\7f\fd\7f\ff\7f\ff\7f\ff\7f\ff\7f\ff\7f\ff\7f\ff\7f\ff\7f\ff\7f\ff\7f"
  )

  ;; uint16[3]: n for each set
  (global (export "DIMENSIONS") i32 (i32.const 288)) ;; [6]
  (data (i32.const 288)
    "\80\02\d0\03\40\05"
  )
)
