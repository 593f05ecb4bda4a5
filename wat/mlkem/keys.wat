;; Expanding and checking keys (FIPS 203, Algorithm 16 and section 7), in Wasm 1.0.
;;
;; A check returns 1 for a bad key and 0 for a good one. That bit is declassified; nothing else is,
;; not even where in the key the fault lies.
(module
  (import "map" "F" (global $F i32))
  (import "map" "DIGEST" (global $DIGEST i32))
  (import "map" "MESSAGE" (global $MESSAGE i32))
  (import "map" "CIPHERTEXT" (global $CIPHERTEXT i32))
  (import "keccak-tables" "ROUND_CONSTANTS" (global $ROUND_CONSTANTS i32))
  (import "parameters" "after" (func $after (param i32 i32 i32) (result i32)))
  (import "parameters" "ek_size" (func $ek_size (param i32) (result i32)))
  (import "parameters" "ek_in" (func $ek_in (param i32 i32) (result i32)))
  (import "parameters" "h_in" (func $h_in (param i32 i32) (result i32)))
  (import "parameters" "z_in" (func $z_in (param i32 i32) (result i32)))
  (import "bulk" "copy" (func $copy (param i32 i32 i32)))
  (import "constant-time" "differs" (func $differs (param i32 i32 i32) (result i32)))
  (import "constant-time" "declassify" (func $declassify (param i32) (result i32)))
  (import "hashes" "H" (func $H (param i32 i32 i32)))
  (import "codec" "byte_decode" (func $byte_decode (param i32 i32 i32)))
  (import "poly" "reaches_q" (func $reaches_q (param i32) (result i32)))
  (import "kpke" "announce_public_key" (func $announce_public_key (param i32 i32)))
  (import "kpke" "announce_randomness" (func $announce_randomness (param i32 i32)))
  (import "kpke" "keygen" (func $pke_keygen (param i32 i32 i32)))
  (import "kpke" "encrypt" (func $encrypt (param i32 i32 i32 i32)))
  (import "kpke" "decrypt" (func $decrypt (param i32 i32 i32 i32)))
  (import "scheme" "announce_seed" (func $announce_seed (param i32 i32)))
  (import "scheme" "start_decaps" (func $start_decaps (param i32 i32 i32)))
  (import "scheme" "decaps_internal" (func $decaps_internal (param i32 i32 i32 i32 i32)))

  (global $STARTED i32 (i32.const 1))

  ;; dk = dk_PKE || ek || H(ek) || z, from $seed = d || z, whose d has been announced.
  (func $write_private_key (param $k i32) (param $seed i32) (param $dk i32)
    (local $ek i32)
    (local.set $ek (call $ek_in (local.get $k) (local.get $dk)))
    (call $pke_keygen (local.get $k) (local.get $ek) (local.get $dk))
    (call $H (call $h_in (local.get $k) (local.get $dk)) (local.get $ek) (call $ek_size (local.get $k)))
    (call $copy (call $z_in (local.get $k) (local.get $dk)) (i32.add (local.get $seed) (i32.const 32)) (i32.const 32)))

  ;; Algorithm 16, ML-KEM.KeyGen_internal. The public key stays announced.
  (func $keygen_internal (export "keygen_internal") (param $k i32) (param $seed i32) (param $dk i32)
    (call $announce_seed (local.get $k) (local.get $seed))
    (call $write_private_key (local.get $k) (local.get $seed) (local.get $dk)))

  ;; Algorithm 16 into $dk, then Algorithm 18. A key just made needs no check, and its matrix serves again.
  ;; The rejection key comes first, so that the key's matrix and noise are computed during that long hash.
  (func $keygen_and_decaps (export "keygen_and_decaps") (param $k i32) (param $seed i32) (param $dk i32) (param $c i32) (param $key i32)
    (call $announce_seed (local.get $k) (local.get $seed))
    (call $start_decaps (local.get $k) (i32.add (local.get $seed) (i32.const 32)) (local.get $c))
    (call $write_private_key (local.get $k) (local.get $seed) (local.get $dk))
    (call $decaps_internal (local.get $k) (local.get $dk) (local.get $c) (local.get $key) (global.get $STARTED)))

  ;; The modulus check (section 7.2): every 12-bit coefficient must be below q. The result is still secret.
  (func $fails_modulus_check (export "fails_modulus_check") (param $k i32) (param $ek i32) (result i32)
    (local $i i32) (local $bad i32)
    (loop $each_t
      (call $byte_decode (global.get $F) (call $after (local.get $ek) (local.get $i) (i32.const 12)) (i32.const 12))
      (local.set $bad (i32.or (local.get $bad) (call $reaches_q (global.get $F))))
      (br_if $each_t (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (local.get $k))))
    (local.get $bad))

  ;; Writes H(ek) to $h. Announcing ek first lets the matrix be computed during the hash.
  (func $announce_and_hash (param $k i32) (param $ek i32) (param $h i32)
    (call $announce_public_key (local.get $k) (local.get $ek))
    (call $H (local.get $h) (local.get $ek) (call $ek_size (local.get $k))))

  ;; Announces ek, writes H(ek) to $h, and makes the modulus check.
  (func $load_public_key (export "load_public_key") (param $k i32) (param $ek i32) (param $h i32) (result i32)
    (call $announce_and_hash (local.get $k) (local.get $ek) (local.get $h))
    (call $declassify (call $fails_modulus_check (local.get $k) (local.get $ek))))

  ;; Loads the ek inside dk as above, and makes the hash check (section 7.3).
  (func $load_private_key (export "load_private_key") (param $k i32) (param $dk i32) (result i32)
    (call $announce_and_hash (local.get $k) (call $ek_in (local.get $k) (local.get $dk)) (global.get $DIGEST))
    (call $declassify (i32.or
      (call $fails_modulus_check (local.get $k) (call $ek_in (local.get $k) (local.get $dk)))
      (call $differs (global.get $DIGEST) (call $h_in (local.get $k) (local.get $dk)) (i32.const 32)))))

  ;; The pairwise test (section 7.1) of a loaded private key: its s must decrypt what its ek encrypts.
  ;; Any fixed message and randomness will do, so the first 32 bytes of a table serve as both.
  (func $fails_pairwise_test (export "fails_pairwise_test") (param $k i32) (param $dk i32) (result i32)
    (call $announce_randomness (local.get $k) (global.get $ROUND_CONSTANTS))
    (call $encrypt (local.get $k) (call $ek_in (local.get $k) (local.get $dk))
      (global.get $ROUND_CONSTANTS) (global.get $CIPHERTEXT))
    (call $decrypt (local.get $k) (local.get $dk) (global.get $CIPHERTEXT) (global.get $MESSAGE))
    (call $declassify (call $differs (global.get $MESSAGE) (global.get $ROUND_CONSTANTS) (i32.const 32))))
)
