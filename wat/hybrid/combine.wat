;; How a hybrid joins its halves, ML-KEM and the curve that is linked. $form is public, and is one of
;; the three constants below. In Wasm 1.0.
(module
  (import "map" "memory" (memory 1))
  (import "map" "SEEDS" (global $SEEDS i32))
  (import "map" "MLKEM_SECRET" (global $MLKEM_SECRET i32))
  (import "map" "CURVE_SECRET" (global $CURVE_SECRET i32))
  (import "hybrid-tables" "LABEL" (global $LABEL i32))
  (import "bulk" "copy" (func $copy (param i32 i32 i32)))
  (import "parameters" "SEED_SIZE" (global $MLKEM_SEED_SIZE i32))
  (import "parameters" "SECRET_SIZE" (global $MLKEM_SECRET_SIZE i32))
  (import "modes" "SHA3_256_RATE" (global $SHA3_256_RATE i32))
  (import "modes" "SHAKE256_RATE" (global $SHAKE256_RATE i32))
  (import "modes" "SHA3_DOMAIN" (global $SHA3_DOMAIN i32))
  (import "modes" "SHAKE_DOMAIN" (global $SHAKE_DOMAIN i32))
  (import "sponge" "begin" (func $begin (param i32)))
  (import "sponge" "absorb" (func $absorb (param i32 i32)))
  (import "sponge" "pad" (func $pad (param i32)))
  (import "sponge" "squeeze" (func $squeeze (param i32 i32)))
  (import "curve" "POINT_SIZE" (global $POINT_SIZE i32))
  (import "curve" "SCALAR_SIZE" (global $SCALAR_SIZE i32))
  (import "curve" "SEED_SIZE" (global $CURVE_SEED_SIZE i32))
  (import "curve" "SECRET_SIZE" (global $CURVE_SECRET_SIZE i32))
  (import "curve" "choose_scalar" (func $choose_scalar (param i32 i32) (result i32)))
  (import "curve" "bad_scalar" (func $bad_scalar (param i32) (result i32)))

  ;; X-Wing, MLKEM768-P256 and MLKEM1024-P384. ML-KEM comes first; one seed makes both keys; the secrets are hashed.
  (global $HASHED (export "HASHED") i32 (i32.const 0))
  ;; TLS's X25519MLKEM768. Keys and secrets are plainly concatenated, ML-KEM's first.
  (global $MLKEM_FIRST i32 (i32.const 1))
  ;; TLS's SecP256r1MLKEM768 and SecP384r1MLKEM1024. Likewise, but the curve comes first.
  (global $CURVE_FIRST i32 (i32.const 2))

  ;; The hashed form's private key and shared key, whatever its halves.
  (global $HASHED_SEED_SIZE (export "HASHED_SEED_SIZE") i32 (i32.const 32))
  (global $HASHED_KEY_SIZE (export "HASHED_KEY_SIZE") i32 (i32.const 32))

  ;; For a curve's scalar, point and secret, whose sizes are not always multiples of 32, as $copy needs.
  (func $copy_bytes (export "copy_bytes") (param $to i32) (param $from i32) (param $length i32)
    (loop $bytes
      (local.set $length (i32.sub (local.get $length) (i32.const 1)))
      (i32.store8 (i32.add (local.get $to) (local.get $length)) (i32.load8_u (i32.add (local.get $from) (local.get $length))))
      (br_if $bytes (local.get $length))))

  (func $is_hashed (export "is_hashed") (param $form i32) (result i32) (i32.eq (local.get $form) (global.get $HASHED)))
  (func $curve_is_first (param $form i32) (result i32) (i32.eq (local.get $form) (global.get $CURVE_FIRST)))

  ;; Where the halves lie in a concatenation at $both, given the size of the other half.
  (func $mlkem_half (export "mlkem_half") (param $form i32) (param $both i32) (param $curve_size i32) (result i32)
    (i32.add (local.get $both) (select (local.get $curve_size) (i32.const 0) (call $curve_is_first (local.get $form)))))
  (func $curve_half (export "curve_half") (param $form i32) (param $both i32) (param $mlkem_size i32) (result i32)
    (i32.add (local.get $both) (select (i32.const 0) (local.get $mlkem_size) (call $curve_is_first (local.get $form)))))

  ;; Puts a private key's ML-KEM seed at SEEDS and its scalar at $scalar. Returns a secret 1 if it has no
  ;; scalar in range.
  (func $split_private_key (export "split_private_key") (param $form i32) (param $key i32) (param $scalar i32) (result i32)
    (if (call $is_hashed (local.get $form))
      (then  ;; d || z || the curve's seed = SHAKE256(key)
        (call $begin (global.get $SHAKE256_RATE))
        (call $absorb (local.get $key) (global.get $HASHED_SEED_SIZE))
        (call $pad (global.get $SHAKE_DOMAIN))
        (call $squeeze (global.get $SEEDS) (i32.add (global.get $MLKEM_SEED_SIZE) (global.get $CURVE_SEED_SIZE)))
        (return (call $choose_scalar (local.get $scalar) (i32.add (global.get $SEEDS) (global.get $MLKEM_SEED_SIZE))))))
    (call $copy (global.get $SEEDS) (local.get $key) (global.get $MLKEM_SEED_SIZE))
    (call $copy_bytes (local.get $scalar) (i32.add (local.get $key) (global.get $MLKEM_SEED_SIZE)) (global.get $SCALAR_SIZE))
    (call $bad_scalar (local.get $scalar)))

  ;; The shared key, from MLKEM_SECRET and CURVE_SECRET. LABEL is a length, then that many bytes.
  (func $combine (export "combine") (param $form i32) (param $key i32) (param $ephemeral_point i32) (param $public_point i32)
    (if (call $is_hashed (local.get $form))
      (then  ;; SHA3-256(ss_M || ss_X || ct_X || pk_X || label)
        (call $begin (global.get $SHA3_256_RATE))
        (call $absorb (global.get $MLKEM_SECRET) (global.get $MLKEM_SECRET_SIZE))
        (call $absorb (global.get $CURVE_SECRET) (global.get $CURVE_SECRET_SIZE))
        (call $absorb (local.get $ephemeral_point) (global.get $POINT_SIZE))
        (call $absorb (local.get $public_point) (global.get $POINT_SIZE))
        (call $absorb (i32.add (global.get $LABEL) (i32.const 1)) (i32.load8_u (global.get $LABEL)))
        (call $pad (global.get $SHA3_DOMAIN))
        (call $squeeze (local.get $key) (global.get $HASHED_KEY_SIZE)))
      (else
        (call $copy (call $mlkem_half (local.get $form) (local.get $key) (global.get $CURVE_SECRET_SIZE))
          (global.get $MLKEM_SECRET) (global.get $MLKEM_SECRET_SIZE))
        (call $copy_bytes (call $curve_half (local.get $form) (local.get $key) (global.get $MLKEM_SECRET_SIZE))
          (global.get $CURVE_SECRET) (global.get $CURVE_SECRET_SIZE)))))
)
