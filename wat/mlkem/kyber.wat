;; Kyber, round 3 (version 3.02, Algorithms 7 to 9), in Wasm 1.0. It stands in for mlkem.wat, on the
;; same K-PKE. The keys have ML-KEM's layout; only the hashing differs. Its KDF is SHAKE256, as J is.
;;
;; The callers have checked the keys and announced the public key, and wipe afterwards.
;; Everything is secret except k.
(module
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
  (import "hashes" "H" (func $H (param i32 i32 i32)))
  (import "hashes" "J" (func $KDF (param i32 i32 i32 i32)))
  (import "kpke" "announce_seeds" (func $announce_seeds (param i32 i32)))
  (import "kpke" "keygen" (func $pke_keygen (param i32 i32 i32)))
  (import "kpke" "announce_randomness" (func $announce_randomness (param i32 i32)))
  (import "kpke" "encrypt" (func $encrypt (param i32 i32 i32 i32)))
  (import "kpke" "decrypt" (func $decrypt (param i32 i32 i32 i32)))

  ;; (rho, sigma) = G(d). Both are then announced.
  (func $announce_seed (export "announce_seed") (param $k i32) (param $d i32)
    (call $G (global.get $G_OUT) (local.get $d) (local.get $d) (i32.const 0))
    (call $announce_seeds (local.get $k) (global.get $G_OUT)))

  ;; K-PKE's keys of the seed d. Writes ek, and dk_PKE unless $dk is 0.
  (func $derive (export "derive") (param $k i32) (param $d i32) (param $ek i32) (param $dk i32)
    (call $announce_seed (local.get $k) (local.get $d))
    (call $pke_keygen (local.get $k) (local.get $ek) (local.get $dk)))

  ;; G_OUT holds K-bar, then r.
  (func $r (result i32) (i32.add (global.get $G_OUT) (i32.const 32)))

  ;; Algorithm 8, Kyber.CCAKEM.Enc, given h = H(ek) and 32 random bytes.
  (func $encaps_internal (export "encaps_internal")
    (param $k i32) (param $ek i32) (param $h i32) (param $random i32) (param $c i32) (param $key i32)
    (local $size i32)
    (local.set $size (call $ciphertext_size (local.get $k)))
    (call $H (global.get $MESSAGE) (local.get $random) (i32.const 32))                             ;; m = H(random)
    (call $G (global.get $G_OUT) (global.get $MESSAGE) (local.get $h) (i32.const 32))              ;; (K-bar, r) = G(m || h)
    (call $announce_randomness (local.get $k) (call $r))
    (call $encrypt (local.get $k) (local.get $ek) (global.get $MESSAGE) (global.get $CIPHERTEXT))
    (call $H (global.get $DIGEST) (global.get $CIPHERTEXT) (local.get $size))
    (call $KDF (local.get $key) (global.get $G_OUT) (global.get $DIGEST) (i32.const 32))           ;; K = KDF(K-bar || H(c))
    (call $copy (local.get $c) (global.get $CIPHERTEXT) (local.get $size)))

  ;; H(c), at DIGEST. It needs no key, so a caller may start a decapsulation with it. Only ML-KEM has a use for $z here.
  (func $hash_ciphertext (export "start_decaps") (param $k i32) (param $z i32) (param $c i32)
    (call $H (global.get $DIGEST) (local.get $c) (call $ciphertext_size (local.get $k))))

  ;; Algorithm 9, Kyber.CCAKEM.Dec. Whether c was rejected stays secret.
  ;; $started is 1 if the caller has already computed H(c), and otherwise 0.
  (func $decaps_internal (export "decaps_internal") (param $k i32) (param $dk i32) (param $c i32) (param $key i32) (param $started i32)
    (local $ek i32) (local $h i32) (local $z i32) (local $size i32)
    (local.set $size (call $ciphertext_size (local.get $k)))
    (local.set $ek (call $ek_in (local.get $k) (local.get $dk)))
    (local.set $h (call $h_in (local.get $k) (local.get $dk)))
    (local.set $z (call $z_in (local.get $k) (local.get $dk)))
    (call $decrypt (local.get $k) (local.get $dk) (local.get $c) (global.get $MESSAGE))            ;; m'
    (call $G (global.get $G_OUT) (global.get $MESSAGE) (local.get $h) (i32.const 32))              ;; (K-bar', r') = G(m' || h)
    (call $announce_randomness (local.get $k) (call $r))
    (if (i32.eqz (local.get $started))
      (then (call $hash_ciphertext (local.get $k) (local.get $z) (local.get $c))))                 ;; H(c)
    (call $encrypt (local.get $k) (local.get $ek) (global.get $MESSAGE) (global.get $CIPHERTEXT))  ;; c'
    (call $copy_if (call $differs (local.get $c) (global.get $CIPHERTEXT) (local.get $size))       ;; if c != c'
      (global.get $G_OUT) (local.get $z) (i32.const 32))                                           ;; z takes the place of K-bar'
    (call $KDF (local.get $key) (global.get $G_OUT) (global.get $DIGEST) (i32.const 32)))          ;; K = KDF(K-bar' || H(c))
)
