;; CHAM's key schedule (Park et al., Figure 3). $key_words is k/w, 4 or 8. The key is secret.
(module
  (import "map" "memory" (memory 1))
  (import "map" "ROUND_KEYS" (global $ROUND_KEYS i32))
  (import "word" "SIZE" (global $WORD_SIZE i32))
  (import "word" "load" (func $load (param i32) (result i32)))
  (import "word" "rol" (func $rol (param i32 i32) (result i32)))

  (func $slot (param $i i32) (result i32)
    (i32.add (global.get $ROUND_KEYS) (i32.shl (local.get $i) (i32.const 2))))

  ;; RK[i] = K[i] ^ ROL1(K[i]) ^ ROL8(K[i]), and RK[(i + k/w) ^ 1] = K[i] ^ ROL1(K[i]) ^ ROL11(K[i]).
  (func $expand (export "expand") (param $key i32) (param $key_words i32)
    (local $i i32) (local $k i32) (local $common i32)
    (loop $words
      (local.set $k (call $load (i32.add (local.get $key) (i32.mul (local.get $i) (global.get $WORD_SIZE)))))
      (local.set $common (i32.xor (local.get $k) (call $rol (local.get $k) (i32.const 1))))
      (i32.store (call $slot (local.get $i))
        (i32.xor (local.get $common) (call $rol (local.get $k) (i32.const 8))))
      (i32.store (call $slot (i32.xor (i32.add (local.get $i) (local.get $key_words)) (i32.const 1)))
        (i32.xor (local.get $common) (call $rol (local.get $k) (i32.const 11))))
      (br_if $words (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (local.get $key_words)))))

  ;; The address of RK[i mod 2k/w]. If 4 divides i, the keys of the next three rounds follow it.
  (func $round_key (export "round_key") (param $i i32) (param $key_words i32) (result i32)
    (call $slot (i32.and (local.get $i) (i32.sub (i32.shl (local.get $key_words) (i32.const 1)) (i32.const 1)))))
)
