;; NewHope-CCA-KEM, and the checks of its keys. $a is always GenA of the public key's seed.
;;
;; A check returns 1 for a bad key and 0 for a good one. That bit is declassified.
(module
  (import "map" "SEEDS" (global $SEEDS i32))
  (import "map" "DIGEST" (global $DIGEST i32))
  (import "map" "MESSAGE" (global $MESSAGE i32))
  (import "map" "CIPHERTEXT" (global $CIPHERTEXT i32))
  (import "map" "F" (global $F i32))
  (import "keccak-tables" "ROUND_CONSTANTS" (global $ROUND_CONSTANTS i32))
  (import "parameters" "after_poly" (func $ek_in (param i32 i32) (result i32)))
  (import "parameters" "hash_in" (func $hash_in (param i32 i32) (result i32)))
  (import "parameters" "z_in" (func $z_in (param i32 i32) (result i32)))
  (import "parameters" "d_in" (func $d_in (param i32 i32) (result i32)))
  (import "parameters" "ek_size" (func $ek_size (param i32) (result i32)))
  (import "parameters" "ciphertext_size" (func $ciphertext_size (param i32) (result i32)))
  (import "bulk" "copy" (func $copy (param i32 i32 i32)))
  (import "constant-time" "differs" (func $differs (param i32 i32 i32) (result i32)))
  (import "constant-time" "copy_if" (func $copy_if (param i32 i32 i32 i32)))
  (import "constant-time" "declassify" (func $declassify (param i32) (result i32)))
  (import "hashes" "hash" (func $hash (param i32 i32 i32)))
  (import "hashes" "message_of" (func $message_of (param i32 i32)))
  (import "hashes" "message_seeds" (func $message_seeds (param i32 i32 i32)))
  (import "codec" "decode" (func $decode (param i32 i32 i32)))
  (import "poly" "reaches_q" (func $reaches_q (param i32 i32) (result i32)))
  (import "pke" "generate" (func $generate (param i32 i32 i32 i32)))
  (import "pke" "encrypt" (func $encrypt (param i32 i32 i32 i32 i32 i32)))
  (import "pke" "decrypt" (func $decrypt (param i32 i32 i32 i32)))

  ;; Key generation, from $seed = the PKE's seed || z. It leaves a at A_HAT.
  (func $keygen (export "keygen") (param $n i32) (param $seed i32) (param $dk i32)
    (local $ek i32)
    (local.set $ek (call $ek_in (local.get $n) (local.get $dk)))
    (call $generate (local.get $n) (local.get $seed) (local.get $ek) (local.get $dk))
    (call $hash (call $hash_in (local.get $n) (local.get $dk)) (local.get $ek) (call $ek_size (local.get $n)))
    (call $copy (call $z_in (local.get $n) (local.get $dk)) (i32.add (local.get $seed) (i32.const 32)) (i32.const 32)))

  ;; Writes the ciphertext c || d of MESSAGE, and leaves K at SEEDS.
  (func $seal (param $n i32) (param $ek i32) (param $ek_hash i32) (param $a i32) (param $c i32)
    (call $message_seeds (global.get $SEEDS) (global.get $MESSAGE) (local.get $ek_hash))
    (call $encrypt (local.get $n) (local.get $ek) (local.get $a) (global.get $MESSAGE)
      (i32.add (global.get $SEEDS) (i32.const 32)) (local.get $c))
    (call $copy (call $d_in (local.get $n) (local.get $c)) (i32.add (global.get $SEEDS) (i32.const 64)) (i32.const 32)))

  ;; SHAKE256(32, K || SHAKE256(32, c || d)), with K at SEEDS.
  (func $shared_key (param $n i32) (param $c i32) (param $key i32)
    (call $hash (i32.add (global.get $SEEDS) (i32.const 32)) (local.get $c) (call $ciphertext_size (local.get $n)))
    (call $hash (local.get $key) (global.get $SEEDS) (i32.const 64)))

  (func $encapsulate (export "encapsulate")
    (param $n i32) (param $ek i32) (param $ek_hash i32) (param $a i32) (param $coin i32) (param $c i32) (param $key i32)
    (call $message_of (global.get $MESSAGE) (local.get $coin))
    (call $seal (local.get $n) (local.get $ek) (local.get $ek_hash) (local.get $a) (local.get $c))
    (call $shared_key (local.get $n) (local.get $c) (local.get $key)))

  ;; If the ciphertext is not the one that its message gives, z takes the place of K, in secret.
  (func $decapsulate (export "decapsulate") (param $n i32) (param $dk i32) (param $a i32) (param $c i32) (param $key i32)
    (call $decrypt (local.get $n) (local.get $dk) (local.get $c) (global.get $MESSAGE))
    (call $seal (local.get $n) (call $ek_in (local.get $n) (local.get $dk)) (call $hash_in (local.get $n) (local.get $dk))
      (local.get $a) (global.get $CIPHERTEXT))
    (call $copy_if (call $differs (local.get $c) (global.get $CIPHERTEXT) (call $ciphertext_size (local.get $n)))
      (global.get $SEEDS) (call $z_in (local.get $n) (local.get $dk)) (i32.const 32))
    (call $shared_key (local.get $n) (local.get $c) (local.get $key)))

  ;; The modulus check: every coefficient of b must be below q. It also writes the key's hash.
  (func $bad_public_key (export "bad_public_key") (param $n i32) (param $ek i32) (param $ek_hash i32) (result i32)
    (call $hash (local.get $ek_hash) (local.get $ek) (call $ek_size (local.get $n)))
    (call $decode (local.get $n) (global.get $F) (local.get $ek))
    (call $declassify (call $reaches_q (local.get $n) (global.get $F))))

  ;; The modulus check of the public key inside dk, and the hash check.
  (func $bad_private_key (export "bad_private_key") (param $n i32) (param $dk i32) (result i32)
    (i32.or
      (call $bad_public_key (local.get $n) (call $ek_in (local.get $n) (local.get $dk)) (global.get $DIGEST))
      (call $declassify (call $differs (global.get $DIGEST) (call $hash_in (local.get $n) (local.get $dk)) (i32.const 32)))))

  ;; s must decrypt what its public key encrypts. The start of a table serves as message and as coin.
  (func $fails_pairwise_test (export "fails_pairwise_test") (param $n i32) (param $dk i32) (param $a i32) (result i32)
    (call $encrypt (local.get $n) (call $ek_in (local.get $n) (local.get $dk)) (local.get $a)
      (global.get $ROUND_CONSTANTS) (global.get $ROUND_CONSTANTS) (global.get $CIPHERTEXT))
    (call $decrypt (local.get $n) (local.get $dk) (global.get $CIPHERTEXT) (global.get $MESSAGE))
    (call $declassify (call $differs (global.get $MESSAGE) (global.get $ROUND_CONSTANTS) (i32.const 32))))
)
