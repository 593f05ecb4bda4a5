;; Two instructions, made safe for a first operand that is a local.
;;
;; On x86 without AVX, V8's baseline tier copies the first operand of q15mulr_sat_s (and, in Node 20, of
;; swizzle) into the result's register, even when the second operand is in it. A first operand that
;; nothing else holds gives its own register to the result, so nothing is overwritten.
;; The build refuses a binary with any other first operand: see tools/build/fresh-operands.js.
(module
  ;; A new value equal to x. wasm-opt keeps this shuffle, and V8's optimising tier drops it on x86. On arm64
  ;; it costs a move.
  (func $fresh (param $x v128) (result v128)
    (i8x16.shuffle 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 (local.get $x) (local.get $x)))

  (func $q15mulr (export "q15mulr") (param $a v128) (param $b v128) (result v128)
    (i16x8.q15mulr_sat_s (call $fresh (local.get $a)) (local.get $b)))

  (func $swizzle (export "swizzle") (param $x v128) (param $indices v128) (result v128)
    (i8x16.swizzle (call $fresh (local.get $x)) (local.get $indices)))
)
