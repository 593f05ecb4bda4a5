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

  ;; G_OUT holds K, then r.
  (func $r (result i32) (i32.add (global.get $G_OUT) (i32.const 32)))

  ;; Algorithm 17, ML-KEM.Encaps_internal, given h = H(ek).
  (func $encaps_internal (export "encaps_internal")
    (param $k i32) (param $ek i32) (param $h i32) (param $m i32) (param $c i32) (param $key i32)
    (call $G (global.get $G_OUT) (local.get $m) (local.get $h) (i32.const 32))                     ;; 1: (K, r) = G(m || h)
    (call $announce_randomness (local.get $k) (call $r))
    (call $encrypt (local.get $k) (local.get $ek) (local.get $m) (global.get $CIPHERTEXT))         ;; 2: c
    (call $copy (local.get $c) (global.get $CIPHERTEXT) (call $ciphertext_size (local.get $k)))
    (call $copy (local.get $key) (global.get $G_OUT) (i32.const 32)))

  ;; Line 7 of Algorithm 18: the rejection key K-bar = J(z || c), at DIGEST.
  ;; It needs no expanded key, so a caller may start a decapsulation with it.
  (func $derive_rejection_key (export "start_decaps") (param $k i32) (param $z i32) (param $c i32)
    (call $J (global.get $DIGEST) (local.get $z) (local.get $c) (call $ciphertext_size (local.get $k))))

  ;; Algorithm 18, ML-KEM.Decaps_internal. Whether c was rejected stays secret.
  ;; $started is 1 if the caller has already run line 7, and otherwise 0.
  (func $decaps_internal (export "decaps_internal") (param $k i32) (param $dk i32) (param $c i32) (param $key i32) (param $started i32)
    (local $ek i32) (local $h i32) (local $z i32) (local $size i32)
    (local.set $size (call $ciphertext_size (local.get $k)))
    (local.set $ek (call $ek_in (local.get $k) (local.get $dk)))                                   ;; 1-4: the parts of dk
    (local.set $h (call $h_in (local.get $k) (local.get $dk)))
    (local.set $z (call $z_in (local.get $k) (local.get $dk)))
    (call $decrypt (local.get $k) (local.get $dk) (local.get $c) (global.get $MESSAGE))            ;; 5: m'
    (call $G (global.get $G_OUT) (global.get $MESSAGE) (local.get $h) (i32.const 32))              ;; 6: (K', r') = G(m' || h)
    (call $announce_randomness (local.get $k) (call $r))
    (if (i32.eqz (local.get $started))
      (then (call $derive_rejection_key (local.get $k) (local.get $z) (local.get $c))))            ;; 7: K-bar = J(z || c)
    (call $encrypt (local.get $k) (local.get $ek) (global.get $MESSAGE) (global.get $CIPHERTEXT))  ;; 8: c'
    (call $copy_if (call $differs (local.get $c) (global.get $CIPHERTEXT) (local.get $size))       ;; 9: if c != c'
      (global.get $G_OUT) (global.get $DIGEST) (i32.const 32))                                     ;; 10: K' = K-bar
    (call $copy (local.get $key) (global.get $G_OUT) (i32.const 32)))                              ;; 12: return K'
)
