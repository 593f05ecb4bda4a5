;; FrodoKEM's KeyGen, Encaps and Decaps, salted (draft-longa-cfrg-frodokem), and the checks of an expanded key.
(module
  (import "map" "memory" (memory 1))
  (import "map" "DIGEST" (global $DIGEST i32))
  (import "map" "MESSAGE" (global $MESSAGE i32))
  (import "map" "SEED_SE" (global $SEED_SE i32))
  (import "map" "PRE_KEY" (global $PRE_KEY i32))
  (import "map" "ZEROS" (global $ZEROS i32))
  (import "map" "REENCRYPTED" (global $REENCRYPTED i32))
  (import "parameters" "hash_rate" (func $hash_rate (result i32)))
  (import "parameters" "secret_size" (func $secret_size (result i32)))
  (import "parameters" "salt_size" (func $salt_size (result i32)))
  (import "parameters" "encrypted_size" (func $encrypted_size (result i32)))
  (import "parameters" "pk_size" (func $pk_size (result i32)))
  (import "parameters" "pk_in" (func $pk_in (param i32) (result i32)))
  (import "parameters" "matrix_in" (func $matrix_in (param i32) (result i32)))
  (import "parameters" "pkh_in" (func $pkh_in (param i32) (result i32)))
  (import "constant-time" "differs" (func $differs (param i32 i32 i32) (result i32)))
  (import "constant-time" "copy_if" (func $copy_if (param i32 i32 i32 i32)))
  (import "constant-time" "declassify" (func $declassify (param i32) (result i32)))
  (import "modes" "SHAKE_DOMAIN" (global $SHAKE_DOMAIN i32))
  (import "sponge" "begin" (func $begin (param i32)))
  (import "sponge" "absorb" (func $absorb (param i32 i32)))
  (import "sponge" "pad" (func $pad (param i32)))
  (import "sponge" "squeeze" (func $squeeze (param i32 i32)))
  (import "pke" "generate" (func $generate (param i32 i32)))
  (import "pke" "store_s" (func $store_s (param i32)))
  (import "pke" "encrypt" (func $encrypt (param i32 i32)))
  (import "pke" "decrypt" (func $decrypt (param i32 i32)))

  ;; Of z and of seedA.
  (global $SEED_A_SIZE i32 (i32.const 16))

  (func $begin_hash (param $from i32) (param $length i32)
    (call $begin (call $hash_rate))
    (call $absorb (local.get $from) (local.get $length)))

  (func $end_hash (param $to i32) (param $length i32)
    (call $pad (global.get $SHAKE_DOMAIN))
    (call $squeeze (local.get $to) (local.get $length)))

  ;; $length is a positive multiple of 8.
  (func $copy_words (param $to i32) (param $from i32) (param $length i32)
    (call $copy_if (i32.const 1) (local.get $to) (local.get $from) (local.get $length)))

  (func $salt_in (param $c i32) (result i32) (i32.add (local.get $c) (call $encrypted_size)))

  (func $hash_public_key (export "hash_public_key") (param $pk i32) (param $pkh i32)
    (call $begin_hash (local.get $pk) (call $pk_size))
    (call $end_hash (local.get $pkh) (call $secret_size)))

  ;; KeyGen, as far as the public key.
  (func $derive (export "derive") (param $seed i32) (param $pk i32)
    (local $seed_se i32)
    (local.set $seed_se (i32.add (local.get $seed) (call $secret_size)))
    (call $begin_hash (i32.add (local.get $seed_se) (call $salt_size)) (global.get $SEED_A_SIZE))
    (call $end_hash (local.get $pk) (global.get $SEED_A_SIZE))
    (call $generate (local.get $seed_se) (local.get $pk)))

  (func $keygen (export "keygen") (param $seed i32) (param $sk i32)
    (call $copy_words (local.get $sk) (local.get $seed) (call $secret_size))
    (call $derive (local.get $seed) (call $pk_in (local.get $sk)))
    (call $store_s (call $matrix_in (local.get $sk)))
    (call $hash_public_key (call $pk_in (local.get $sk)) (call $pkh_in (local.get $sk))))

  ;; seedSE | k = SHAKE(pkh | u | salt), then c1 | c2. u is MESSAGE, and k goes to PRE_KEY.
  (func $encrypt_message (param $pk i32) (param $pkh i32) (param $salt i32) (param $c i32)
    (call $begin_hash (local.get $pkh) (call $secret_size))
    (call $absorb (global.get $MESSAGE) (call $secret_size))
    (call $absorb (local.get $salt) (call $salt_size))
    (call $end_hash (global.get $SEED_SE) (call $salt_size))
    (call $squeeze (global.get $PRE_KEY) (call $secret_size))
    (call $encrypt (local.get $pk) (local.get $c)))

  ;; ss = SHAKE(c1 | c2 | salt | PRE_KEY)
  (func $shared_key (param $c i32) (param $key i32)
    (call $begin_hash (local.get $c) (i32.add (call $encrypted_size) (call $salt_size)))
    (call $absorb (global.get $PRE_KEY) (call $secret_size))
    (call $end_hash (local.get $key) (call $secret_size)))

  ;; $coins is u | salt.
  (func $encaps (export "encaps") (param $pk i32) (param $pkh i32) (param $coins i32) (param $c i32) (param $key i32)
    (call $copy_words (global.get $MESSAGE) (local.get $coins) (call $secret_size))
    (call $copy_words (call $salt_in (local.get $c)) (i32.add (local.get $coins) (call $secret_size)) (call $salt_size))
    (call $encrypt_message (local.get $pk) (local.get $pkh) (call $salt_in (local.get $c)) (local.get $c))
    (call $shared_key (local.get $c) (local.get $key)))

  ;; Pack is one to one modulo q, so comparing the bytes compares the matrices. If they differ, s takes
  ;; the place of k. Whether it did stays secret.
  (func $decaps (export "decaps") (param $sk i32) (param $c i32) (param $key i32)
    (call $decrypt (call $matrix_in (local.get $sk)) (local.get $c))
    (call $encrypt_message (call $pk_in (local.get $sk)) (call $pkh_in (local.get $sk))
      (call $salt_in (local.get $c)) (global.get $REENCRYPTED))
    (call $copy_if (call $differs (local.get $c) (global.get $REENCRYPTED) (call $encrypted_size))
      (global.get $PRE_KEY) (local.get $sk) (call $secret_size))
    (call $shared_key (local.get $c) (local.get $key)))

  ;; 1 unless pkh is the hash of the key's pk. DECLASSIFIES that.
  (func $fails_hash_check (export "fails_hash_check") (param $sk i32) (result i32)
    (call $hash_public_key (call $pk_in (local.get $sk)) (global.get $DIGEST))
    (call $declassify (call $differs (global.get $DIGEST) (call $pkh_in (local.get $sk)) (call $secret_size))))

  ;; 1 unless the key's S decrypts what its pk encrypts. DECLASSIFIES that.
  (func $fails_pairwise_test (export "fails_pairwise_test") (param $sk i32) (result i32)
    (call $copy_words (global.get $MESSAGE) (global.get $ZEROS) (call $secret_size))
    (call $encrypt_message (call $pk_in (local.get $sk)) (call $pkh_in (local.get $sk))
      (global.get $ZEROS) (global.get $REENCRYPTED))
    (call $decrypt (call $matrix_in (local.get $sk)) (global.get $REENCRYPTED))
    (call $declassify (call $differs (global.get $MESSAGE) (global.get $ZEROS) (call $secret_size))))
)
