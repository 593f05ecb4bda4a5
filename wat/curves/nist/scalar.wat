;; Scalars: NUMBER big-endian bytes, valid in [1, n - 1]. They are secret, and so is every result here.
(module
  (import "map" "memory" (memory 1))
  (import "map" "NIST_DIGITS" (global $DIGITS i32))
  (import "curve-tables" "NIST_ORDER" (global $ORDER i32))
  (import "sizes" "NUMBER" (global $NUMBER i32))
  (import "sizes" "SEED" (global $SEED i32))
  (import "sizes" "TOP_DIGIT" (global $TOP_DIGIT i32))
  (import "sizes" "LIFT" (global $LIFT i32))
  (import "encoding" "byte" (func $byte (param i32 i32) (result i32)))
  (import "encoding" "is_below" (func $is_below (param i32 i32) (result i32)))
  (import "encoding" "is_zero" (func $is_zero (param i32) (result i32)))

  ;; a if $flag is 1, b if it is 0.
  (func $either (param $flag i32) (param $a i32) (param $b i32) (result i32)
    (i32.xor (local.get $b)
      (i32.and (i32.sub (i32.const 0) (local.get $flag)) (i32.xor (local.get $a) (local.get $b)))))

  ;; 0 if the scalar is valid, else 1.
  (func $bad_scalar (export "bad_scalar") (param $scalar i32) (result i32)
    (i32.or (call $is_zero (local.get $scalar))
      (i32.xor (call $is_below (local.get $scalar) (global.get $ORDER)) (i32.const 1))))

  ;; Copies the first valid one of the seed's candidates and returns 0, or the last and returns 1. It starts from 0, which
  ;; is not valid. $out does not overlap the seed.
  (func $choose_scalar (export "choose_scalar") (param $out i32) (param $seed i32) (result i32)
    (local $bad i32) (local $end i32) (local $i i32)
    (memory.fill (local.get $out) (i32.const 0) (global.get $NUMBER))
    (local.set $bad (i32.const 1))
    (local.set $end (i32.add (local.get $seed) (global.get $SEED)))
    (loop $candidates
      (local.set $i (i32.const 0))
      (loop $bytes
        (i32.store8 (i32.add (local.get $out) (local.get $i))
          (call $either (local.get $bad)
            (call $byte (local.get $seed) (local.get $i)) (call $byte (local.get $out) (local.get $i))))
        (br_if $bytes (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (global.get $NUMBER))))
      (local.set $bad (call $bad_scalar (local.get $out)))
      (br_if $candidates (i32.ne (local.tee $seed (i32.add (local.get $seed) (global.get $NUMBER))) (local.get $end))))
    (local.get $bad))

  ;; Byte i of the scalar, plus $lift times that of n.
  (func $lifted (param $scalar i32) (param $lift i32) (param $i i32) (result i32)
    (i32.add (call $byte (local.get $scalar) (local.get $i))
      (i32.mul (local.get $lift) (call $byte (global.get $ORDER) (local.get $i)))))

  ;; Of scalar + LIFT n and scalar + (LIFT + 1) n, one is odd: call it k. DIGITS gets a byte w(i), below 32, for each i from 0 to
  ;; TOP_DIGIT, so that k is the sum of d(i) 32^i, where d(i) = 2 w(i) - 31. All d(i) are odd, and the top one is positive.
  ;; The w(i) are the digits of (k - 1) / 2, with 16 more in the top one.
  (func $recode (export "recode") (param $scalar i32)
    (local $lift i32) (local $i i32) (local $at i32) (local $pending i32) (local $count i32)
    (local.set $i (i32.sub (global.get $NUMBER) (i32.const 1)))
    (local.set $lift (i32.add (global.get $LIFT) (i32.and (call $byte (local.get $scalar) (local.get $i)) (i32.const 1))))
    (local.set $pending (i32.shr_u (call $lifted (local.get $scalar) (local.get $lift) (local.get $i)) (i32.const 1)))
    (local.set $count (i32.const 7))
    (local.set $at (global.get $DIGITS))
    (loop $digits
      (i32.store8 (local.get $at) (i32.and (local.get $pending) (i32.const 31)))
      (local.set $pending (i32.shr_u (local.get $pending) (i32.const 5)))
      (local.set $count (i32.sub (local.get $count) (i32.const 5)))
      (if (i32.and (i32.lt_s (local.get $count) (i32.const 5)) (i32.ne (local.get $i) (i32.const 0)))
        (then
          (local.set $i (i32.sub (local.get $i) (i32.const 1)))
          (local.set $pending (i32.add (local.get $pending)
            (i32.shl (call $lifted (local.get $scalar) (local.get $lift) (local.get $i)) (local.get $count))))
          (local.set $count (i32.add (local.get $count) (i32.const 8)))))
      (local.set $at (i32.add (local.get $at) (i32.const 1)))
      (br_if $digits (i32.ne (local.get $at) (i32.add (global.get $DIGITS) (global.get $TOP_DIGIT)))))
    (i32.store8 (local.get $at) (i32.add (local.get $pending) (i32.const 16))))

  ;; w(i), for a public i.
  (func $digit (export "digit") (param $i i32) (result i32)
    (call $byte (global.get $DIGITS) (local.get $i)))
)
