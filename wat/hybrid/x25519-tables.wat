;; Data only, written by `npm run gen`. Do not edit.
(module
  (import "map" "memory" (memory 1))

  ;; a length, then the ASCII of \.//^\
  (global (export "LABEL") i32 (i32.const 704)) ;; [7]
  (data (i32.const 704)
    "\06\5c\2e\2f\2f\5e\5c"
  )
)
