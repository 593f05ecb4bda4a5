;; Data only, written by `npm run gen`: version 0.1.0, three digits a part.
(module
  (global (export "_release") i32 (i32.const 1000))
)
