;; Comparing and choosing secrets without a branch, in Wasm 1.0.
;; Lengths are public, positive multiples of 8. Buffers may have any alignment.
(module
  (import "map" "memory" (memory 1))
  (import "map" "DECLASSIFIED_VERDICT" (global $DECLASSIFIED_VERDICT i32))

  ;; 1 if the buffers differ anywhere, else 0. The result is secret.
  (func $differs (export "differs") (param $a i32) (param $b i32) (param $length i32) (result i32)
    (local $difference i64)
    (loop $words
      (local.set $length (i32.sub (local.get $length) (i32.const 8)))
      (local.set $difference (i64.or (local.get $difference)
        (i64.xor (i64.load align=1 (i32.add (local.get $a) (local.get $length)))
                 (i64.load align=1 (i32.add (local.get $b) (local.get $length))))))
      (br_if $words (local.get $length)))
    ;; Folded to 32 bits, it carries out of them when 2^32 - 1 is added, unless it is 0.
    (local.set $difference
      (i64.or (i64.shr_u (local.get $difference) (i64.const 32)) (i64.and (local.get $difference) (i64.const 0xffffffff))))
    (i32.wrap_i64 (i64.shr_u (i64.add (local.get $difference) (i64.const 0xffffffff)) (i64.const 32))))

  ;; Copies $from over $to if the secret $flag is 1, and keeps $to if it is 0.
  (func $copy_if (export "copy_if") (param $flag i32) (param $to i32) (param $from i32) (param $length i32)
    (local $mask i64) (local $kept i64)
    (local.set $mask (i64.sub (i64.const 0) (i64.extend_i32_u (local.get $flag))))
    (loop $words
      (local.set $kept (i64.load align=1 (local.get $to)))
      (i64.store align=1 (local.get $to)
        (i64.xor (local.get $kept)
          (i64.and (local.get $mask) (i64.xor (local.get $kept) (i64.load align=1 (local.get $from))))))
      (local.set $to (i32.add (local.get $to) (i32.const 8)))
      (local.set $from (i32.add (local.get $from) (i32.const 8)))
      (br_if $words (local.tee $length (i32.sub (local.get $length) (i32.const 8))))))

  ;; DECLASSIFIES the outcome of a check, 0 or 1. Either the status tells it, or it is about a public key.
  (func $declassify (export "declassify") (param $verdict i32) (result i32)
    (i32.store8 (global.get $DECLASSIFIED_VERDICT) (local.get $verdict))
    (i32.load8_u (global.get $DECLASSIFIED_VERDICT)))
)
