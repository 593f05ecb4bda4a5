;; Data only, written by `npm run gen`: version 0.3.0, three digits a part.
(module
  (global (export "_release") i32 (i32.const 3000))
)
