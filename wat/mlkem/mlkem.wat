;; ML-KEM's internal algorithms (FIPS 203, section 6), in Wasm 1.0.
;;
;; The callers have checked the keys and announced the public key, and wipe afterwards.
;; Everything is secret except k.
(module
  (import "map" "memory" (memory 1))
  (import "map" "G_OUT" (global $G_OUT i32))
  (import "map" "MESSAGE" (global $MESSAGE i32))
  (import "map" "CIPHERTEXT" (global $CIPHERTEXT i32))
  (import "map" "DIGEST" (global $DIGEST i32))
  (import "parameters" "ciphertext_size" (func $ciphertext_size (param i32) (result i32)))
  (import "parameters" "ek_in" (func $ek_in (param i32 i32) (result i32)))
  (import "parameters" "h_in" (func $h_in (param i32 i32) (result i32)))
  (import "parameters" "z_in" (func $z_in (param i32 i32) (result i32)))
  (import "bulk" "copy" (func $copy (param i32 i32 i32)))
  (import "constant-time" "differs" (func $differs (param i32 i32 i32) (result i32)))
  (import "constant-time" "copy_if" (func $copy_if (param i32 i32 i32 i32)))
  (import "hashes" "G" (func $G (param i32 i32 i32 i32)))
  (import "hashes" "J" (func $J (param i32 i32 i32 i32)))
  (import "kpke" "announce_seeds" (func $announce_seeds (param i32 i32)))
  (import "kpke" "keygen" (func $pke_keygen (param i32 i32 i32)))
  (import "kpke" "announce_randomness" (func $announce_randomness (param i32 i32)))
  (import "kpke" "encrypt" (func $encrypt (param i32 i32 i32 i32)))
  (import "kpke" "decrypt" (func $decrypt (param i32 i32 i32 i32)))

  ;; Algorithm 13, line 1: (rho, sigma) = G(d || k). Both are then announced.
  (func $announce_seed (export "announce_seed") (param $k i32) (param $d i32)
    (i32.store8 (global.get $MESSAGE) (local.get $k))
    (call $G (global.get $G_OUT) (local.get $d) (global.get $MESSAGE) (i32.const 1))
    (call $announce_seeds (local.get $k) (global.get $G_OUT)))

  ;; K-PKE's keys of the seed d. Writes ek, and dk_PKE unless $dk is 0.
  (func $derive (export "derive") (param $k i32) (param $d i32) (param $ek i32) (param $dk i32)
    (call $announce_seed (local.get $k) (local.get $d))
    (call $pke_keygen (local.get $k) (local.get $ek) (local.get $dk)))

  ;; (K, r) = G(m || h). K is then at G_OUT, and r is announced.
  (func $derive_key_and_randomness (param $k i32) (param $m i32) (param $h i32)
    (call $G (global.get $G_OUT) (local.get $m) (local.get $h) (i32.const 32))
    (call $announce_randomness (local.get $k) (i32.add (global.get $G_OUT) (i32.const 32))))

  ;; Algorithm 17, ML-KEM.Encaps_internal, given h = H(ek).
  (func $encaps_internal (export "encaps_internal")
    (param $k i32) (param $ek i32) (param $h i32) (param $m i32) (param $c i32) (param $key i32)
    (call $derive_key_and_randomness (local.get $k) (local.get $m) (local.get $h))                 ;; 1
    (call $encrypt (local.get $k) (local.get $ek) (local.get $m) (global.get $CIPHERTEXT))         ;; 2
    (call $copy (local.get $c) (global.get $CIPHERTEXT) (call $ciphertext_size (local.get $k)))
    (call $copy (local.get $key) (global.get $G_OUT) (i32.const 32)))

  ;; Algorithm 18 in three steps. The second needs nothing of the first, so it may come earlier.
  (func $recover_message (export "recover_message") (param $k i32) (param $dk i32) (param $c i32)
    (call $decrypt (local.get $k) (local.get $dk) (local.get $c) (global.get $MESSAGE))            ;; 5
    (call $derive_key_and_randomness (local.get $k) (global.get $MESSAGE)                          ;; 6
      (call $h_in (local.get $k) (local.get $dk))))

  (func $hash_ciphertext (export "hash_ciphertext") (param $k i32) (param $z i32) (param $c i32)
    (call $J (global.get $DIGEST) (local.get $z) (local.get $c) (call $ciphertext_size (local.get $k))))  ;; 7

  (func $choose_key (export "choose_key") (param $k i32) (param $dk i32) (param $c i32) (param $key i32)
    (local $size i32)
    (local.set $size (call $ciphertext_size (local.get $k)))
    (call $encrypt (local.get $k) (call $ek_in (local.get $k) (local.get $dk))                     ;; 8
      (global.get $MESSAGE) (global.get $CIPHERTEXT))
    (call $copy_if (call $differs (local.get $c) (global.get $CIPHERTEXT) (local.get $size))       ;; 9-11
      (global.get $G_OUT) (global.get $DIGEST) (i32.const 32))
    (call $copy (local.get $key) (global.get $G_OUT) (i32.const 32)))

  ;; Algorithm 18, ML-KEM.Decaps_internal. Whether c was rejected stays secret.
  (func $decaps_internal (export "decaps_internal") (param $k i32) (param $dk i32) (param $c i32) (param $key i32)
    (call $recover_message (local.get $k) (local.get $dk) (local.get $c))
    (call $hash_ciphertext (local.get $k) (call $z_in (local.get $k) (local.get $dk)) (local.get $c))
    (call $choose_key (local.get $k) (local.get $dk) (local.get $c) (local.get $key)))
)
