;; Data only, written by `npm run gen`. Do not edit.
(module
  (import "map" "memory" (memory 1))

  ;; a length, then the ASCII of MLKEM1024-P384
  (global (export "LABEL") i32 (i32.const 704)) ;; [15]
  (data (i32.const 704)
    "\0e\4d\4c\4b\45\4d\31\30\32\34\2d\50\33\38\34"
  )
)
