;; Ring-Lizard (Yuan et al., section 2.5): n = q = 1024, p = 256, modulo x^n + 1.
;;
;;   public key    a, then b, at 10 bits a coefficient
;;   private key   s, at 2 bits a coefficient
;;   ciphertext    c1, then c2, at a byte a coefficient
(module
  (import "map" "memory" (memory 1))
  (import "map" "CODES" (global $CODES i32))
  (import "map" "SMALL" (global $SMALL i32))
  (import "map" "SUMS" (global $SUMS i32))
  (import "map" "FACTOR" (global $FACTOR i32))
  (import "tables" "RING_GAUSSIAN" (global $GAUSSIAN i32))
  (import "constant-time" "declassify" (func $declassify (param i32) (result i32)))
  (import "sponge" "squeeze" (func $squeeze (param i32 i32)))
  (import "sample" "WEIGHT" (global $WEIGHT i32))
  (import "sample" "open_uniform" (func $open_uniform (param i32 i32)))
  (import "sample" "open_secrets" (func $open_secrets (param i32 i32)))
  (import "sample" "open_ephemeral" (func $open_ephemeral (param i32 i32)))
  (import "sample" "gaussian" (func $gaussian (param i32 i32 i32)))
  (import "sample" "fixed_weight" (func $fixed_weight (param i32 i32)))
  (import "codec" "pack" (func $pack (param i32 i32 i32)))
  (import "codec" "unpack" (func $unpack (param i32 i32 i32)))
  (import "codec" "unpack_ternary" (func $unpack_ternary (param i32 i32 i32)))
  (import "codec" "unpack_bytes" (func $unpack_bytes (param i32 i32 i32)))
  (import "codec" "round" (func $round (param i32 i32 i32)))
  (import "codec" "add_message" (func $add_message (param i32 i32 i32)))
  (import "codec" "recover_message" (func $recover_message (param i32 i32 i32 i32)))
  (import "product" "ring_product" (func $ring_product))
  (import "product" "clear_sums" (func $clear_sums))

  (global $ID i32 (i32.const 1))
  (global $N i32 (i32.const 1024))
  (global $PACKED_SIZE i32 (i32.const 1280)) ;; = 1024 * 10 / 8
  (global $CODES_SIZE i32 (i32.const 256))   ;; = 1024 * 2 / 8

  ;; SUMS += packed SMALL
  (func $add_packed_product (param $packed i32)
    (call $unpack (global.get $FACTOR) (local.get $packed) (global.get $N))
    (call $ring_product))

  ;; b = a s + e
  (func $ring_keygen (export "keygen") (param $seed i32) (param $pk i32) (param $sk i32)
    (call $open_uniform (local.get $seed) (global.get $ID))
    (call $squeeze (local.get $pk) (global.get $PACKED_SIZE))
    (call $open_secrets (local.get $seed) (global.get $ID))
    (call $fixed_weight (local.get $sk) (global.get $N))
    (call $unpack_ternary (global.get $SMALL) (local.get $sk) (global.get $N))
    (call $gaussian (global.get $SUMS) (global.get $GAUSSIAN) (global.get $N))
    (call $add_packed_product (local.get $pk))
    (call $pack (i32.add (local.get $pk) (global.get $PACKED_SIZE)) (global.get $SUMS) (global.get $N)))

  ;; (c1, c2) = round((p/q) (a r, b r + (q/2) message))
  (func $ring_encrypt (export "encrypt") (param $pk i32) (param $message i32) (param $randomness i32) (param $c i32)
    (call $open_ephemeral (local.get $randomness) (global.get $ID))
    (call $fixed_weight (global.get $CODES) (global.get $N))
    (call $unpack_ternary (global.get $SMALL) (global.get $CODES) (global.get $N))
    (call $clear_sums)
    (call $add_packed_product (local.get $pk))
    (call $round (local.get $c) (global.get $SUMS) (global.get $N))
    (call $clear_sums)
    (call $add_packed_product (i32.add (local.get $pk) (global.get $PACKED_SIZE)))
    (call $add_message (global.get $SUMS) (local.get $message) (global.get $N))
    (call $round (i32.add (local.get $c) (global.get $N)) (global.get $SUMS) (global.get $N)))

  ;; Of 16 codes, by sums over ever wider fields: an engine may make popcnt a table look-up.
  (func $count_nonzero (param $x i32) (result i32)
    (local.set $x (i32.and (i32.or (local.get $x) (i32.shr_u (local.get $x) (i32.const 1))) (i32.const 0x55555555)))
    (local.set $x (i32.and (i32.add (local.get $x) (i32.shr_u (local.get $x) (i32.const 2))) (i32.const 0x33333333)))
    (local.set $x (i32.and (i32.add (local.get $x) (i32.shr_u (local.get $x) (i32.const 4))) (i32.const 0x0f0f0f0f)))
    (i32.shr_u (i32.mul (local.get $x) (i32.const 0x01010101)) (i32.const 24)))

  ;; 1 unless exactly WEIGHT codes are 1 or 2, and the others 0. DECLASSIFIES that verdict.
  (func $is_bad_key (export "is_bad_key") (param $sk i32) (result i32)
    (local $at i32) (local $codes i32) (local $weight i32) (local $threes i32) (local $faults i32)
    (loop $words
      (local.set $codes (i32.load align=1 (i32.add (local.get $sk) (local.get $at))))
      (local.set $weight (i32.add (local.get $weight) (call $count_nonzero (local.get $codes))))
      (local.set $threes (i32.or (local.get $threes) (i32.and (local.get $codes) (i32.shr_u (local.get $codes) (i32.const 1)))))
      (br_if $words (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 4))) (global.get $CODES_SIZE))))
    (local.set $faults (i32.or (i32.and (local.get $threes) (i32.const 0x55555555)) (i32.xor (local.get $weight) (global.get $WEIGHT))))
    ;; faults < 2^31, so its negation has the top bit set unless it is 0.
    (call $declassify (i32.shr_u (i32.sub (i32.const 0) (local.get $faults)) (i32.const 31))))

  ;; message = round((2/p) (c2 - c1 s))
  (func $ring_decrypt (export "decrypt") (param $sk i32) (param $c i32) (param $message i32)
    (call $unpack_ternary (global.get $SMALL) (local.get $sk) (global.get $N))
    (call $unpack_bytes (global.get $FACTOR) (local.get $c) (global.get $N))
    (call $clear_sums)
    (call $ring_product)
    (call $recover_message (local.get $message) (i32.add (local.get $c) (global.get $N)) (global.get $SUMS) (global.get $N)))
)
