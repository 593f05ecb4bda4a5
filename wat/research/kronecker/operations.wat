;; Kronecker multiplication as a library: f = f g, then wipe. Each returns 0, or 1 if g is out of range.
(module
  (import "bulk" "wipe" (func $wipe))
  (import "constant-time" "declassify" (func $declassify (param i32) (result i32)))
  (import "kronecker" "multiply64" (func $multiply64 (param i32 i32 i32)))
  (import "kronecker" "multiply16" (func $multiply16 (param i32 i32 i32)))
  (import "kronecker" "exceeds_eta" (func $exceeds_eta (param i32) (result i32)))

  (func $in_64_rounds (export "_multiply64") (param $f i32) (param $g i32) (result i32)
    (call $multiply64 (local.get $f) (local.get $f) (local.get $g))
    (call $wipe)
    (i32.const 0))

  (func $in_16_rounds (export "_multiply16") (param $f i32) (param $g i32) (result i32)
    (local $bad i32)
    (local.set $bad (call $declassify (call $exceeds_eta (local.get $g))))
    (if (i32.eqz (local.get $bad)) (then (call $multiply16 (local.get $f) (local.get $f) (local.get $g))))
    (call $wipe)
    (local.get $bad))
)
