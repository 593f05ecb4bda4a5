;; The sponge (FIPS 202, Algorithm 8) on the state at STATE, in Wasm 1.0.
;;
;; A hash is $begin, any number of $absorb, $pad, any number of $squeeze. The data is secret; lengths
;; are public. Buffers may have any alignment. The binary chooses what "permutation" is, and so may
;; do other work inside each permutation of a hash.
(module
  (import "map" "memory" (memory 1))
  (import "map" "STATE" (global $STATE i32))
  (import "permutation" "permute" (func $permute))

  (global $rate (mut i32) (i32.const 0))
  ;; How many bytes of the current block have been absorbed or squeezed.
  (global $position (mut i32) (i32.const 0))

  (func $begin (export "begin") (param $rate i32)
    (local $at i32)
    (global.set $rate (local.get $rate))
    (global.set $position (i32.const 0))
    (loop $words
      (i64.store (i32.add (global.get $STATE) (local.get $at)) (i64.const 0))
      (br_if $words (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 8))) (i32.const 200)))))

  ;; To go on with a state that the caller has put back at STATE.
  (func $resume (export "resume") (param $rate i32) (param $position i32)
    (global.set $rate (local.get $rate))
    (global.set $position (local.get $position)))

  (func $position (export "position") (result i32) (global.get $position))

  ;; Takes up to $length bytes of the current block, or of the next if this one is used up.
  ;; Returns how many it took; they end at $position.
  (func $take (param $length i32) (result i32)
    (local $count i32)
    (if (i32.eq (global.get $position) (global.get $rate))
      (then (call $permute) (global.set $position (i32.const 0))))
    (local.set $count (i32.sub (global.get $rate) (global.get $position)))
    (if (i32.lt_u (local.get $length) (local.get $count))
      (then (local.set $count (local.get $length))))
    (global.set $position (i32.add (global.get $position) (local.get $count)))
    (local.get $count))

  ;; The address of the $count bytes just taken.
  (func $taken (param $count i32) (result i32)
    (i32.add (global.get $STATE) (i32.sub (global.get $position) (local.get $count))))

  (func $xor_byte (param $to i32) (param $byte i32)
    (i32.store8 (local.get $to) (i32.xor (i32.load8_u (local.get $to)) (local.get $byte))))

  ;; to = (to & keep) ^ from, for $count bytes: XOR when $keep is all ones, a copy when it is zero.
  ;; Words first, then the odd bytes.
  (func $mix (param $to i32) (param $from i32) (param $count i32) (param $keep i64)
    (local $end i32)
    (local.set $end (i32.add (local.get $to) (i32.and (local.get $count) (i32.const -8))))
    (if (i32.ne (local.get $to) (local.get $end))
      (then (loop $words
        (i64.store align=1 (local.get $to)
          (i64.xor (i64.and (i64.load align=1 (local.get $to)) (local.get $keep)) (i64.load align=1 (local.get $from))))
        (local.set $from (i32.add (local.get $from) (i32.const 8)))
        (br_if $words (i32.ne (local.tee $to (i32.add (local.get $to) (i32.const 8))) (local.get $end))))))
    (local.set $end (i32.add (local.get $to) (i32.and (local.get $count) (i32.const 7))))
    (if (i32.ne (local.get $to) (local.get $end))
      (then (loop $bytes
        (i64.store8 (local.get $to)
          (i64.xor (i64.and (i64.load8_u (local.get $to)) (local.get $keep)) (i64.load8_u (local.get $from))))
        (local.set $from (i32.add (local.get $from) (i32.const 1)))
        (br_if $bytes (i32.ne (local.tee $to (i32.add (local.get $to) (i32.const 1))) (local.get $end)))))))

  (func $absorb (export "absorb") (param $from i32) (param $length i32)
    (local $count i32)
    (loop $blocks
      (local.set $count (call $take (local.get $length)))
      (call $mix (call $taken (local.get $count)) (local.get $from) (local.get $count) (i64.const -1))
      (local.set $from (i32.add (local.get $from) (local.get $count)))
      (br_if $blocks (local.tee $length (i32.sub (local.get $length) (local.get $count))))))

  (func $absorb_byte (export "absorb_byte") (param $byte i32)
    (call $xor_byte (call $taken (call $take (i32.const 1))) (local.get $byte)))

  ;; Ends the input: the domain bits and pad10*1 (FIPS 202, Algorithm 9).
  (func $pad (export "pad") (param $domain i32)
    (call $absorb_byte (local.get $domain))
    (global.set $position (global.get $rate))
    (call $xor_byte (call $taken (i32.const 1)) (i32.const 0x80)))

  (func $squeeze (export "squeeze") (param $to i32) (param $length i32)
    (local $count i32)
    (loop $blocks
      (local.set $count (call $take (local.get $length)))
      (call $mix (local.get $to) (call $taken (local.get $count)) (local.get $count) (i64.const 0))
      (local.set $to (i32.add (local.get $to) (local.get $count)))
      (br_if $blocks (local.tee $length (i32.sub (local.get $length) (local.get $count))))))
)
