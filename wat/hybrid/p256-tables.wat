;; Data only, written by `npm run gen`. Do not edit.
(module
  (import "map" "memory" (memory 1))

  ;; a length, then the ASCII of MLKEM768-P256
  (global (export "LABEL") i32 (i32.const 704)) ;; [14]
  (data (i32.const 704)
    "\0d\4d\4c\4b\45\4d\37\36\38\2d\50\32\35\36"
  )
)
