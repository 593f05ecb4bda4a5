;; A hybrid's whole operations (docs/internals.md lists them): check, run both halves, combine, wipe.
;; They trust $form (see combine.wat) and the pointers. Only the outcomes of checks and rho are declassified.
;;
;; The expanded key, which users never see: ML-KEM's dk || the scalar || the hybrid public key.
;; A prepared key's cache, which is public: ML-KEM's H(ek) || its matrix.
(module
  (import "map" "SEEDS" (global $SEEDS i32))
  (import "map" "SCALAR" (global $SCALAR i32))
  (import "map" "DIGEST" (global $DIGEST i32))
  (import "map" "MLKEM_SECRET" (global $MLKEM_SECRET i32))
  (import "map" "CURVE_SECRET" (global $CURVE_SECRET i32))
  (import "tables" "ROUND_CONSTANTS" (global $ROUND_CONSTANTS i32))
  (import "bulk" "copy" (func $copy (param i32 i32 i32)))
  (import "bulk" "wipe" (func $wipe))
  (import "constant-time" "declassify" (func $declassify (param i32) (result i32)))
  (import "parameters" "ek_size" (func $ek_size (param i32) (result i32)))
  (import "parameters" "dk_size" (func $dk_size (param i32) (result i32)))
  (import "parameters" "ciphertext_size" (func $ciphertext_size (param i32) (result i32)))
  (import "parameters" "ek_in" (func $ek_in (param i32 i32) (result i32)))
  (import "expand" "cancel_jobs" (func $cancel_jobs))
  (import "expand" "saved_matrix_size" (func $saved_matrix_size (param i32) (result i32)))
  (import "expand" "save_matrix" (func $save_matrix (param i32 i32)))
  (import "expand" "restore_matrix" (func $restore_matrix (param i32)))
  (import "kpke" "announce_public_key" (func $announce_public_key (param i32 i32)))
  (import "scheme" "derive" (func $derive (param i32 i32 i32 i32)))
  (import "scheme" "encaps_internal" (func $encaps_internal (param i32 i32 i32 i32 i32 i32)))
  (import "scheme" "decaps_internal" (func $decaps_internal (param i32 i32 i32 i32)))
  (import "keys" "keygen_internal" (func $keygen_internal (param i32 i32 i32)))
  (import "keys" "load_public_key" (func $load_public_key (param i32 i32 i32) (result i32)))
  (import "curve" "POINT_SIZE" (global $POINT_SIZE i32))
  (import "curve" "choose_scalar" (func $choose_scalar (param i32 i32) (result i32)))
  (import "curve" "base_multiply" (func $base_multiply (param i32 i32)))
  (import "curve" "multiply" (func $multiply (param i32 i32 i32) (result i32)))
  (import "combine" "is_hashed" (func $is_hashed (param i32) (result i32)))
  (import "combine" "mlkem_half" (func $mlkem_half (param i32 i32 i32) (result i32)))
  (import "combine" "curve_half" (func $curve_half (param i32 i32 i32) (result i32)))
  (import "combine" "split_private_key" (func $split_private_key (param i32 i32 i32) (result i32)))
  (import "combine" "combine" (func $combine (param i32 i32 i32 i32)))

  (global $K i32 (i32.const 3))
  (global $DONE i32 (i32.const 0))
  (global $BAD_PUBLIC_KEY i32 (i32.const 2))
  (global $BAD_PRIVATE_KEY i32 (i32.const 3))
  (global $BAD_CIPHERTEXT i32 (i32.const 4))

  ;; The halves of a public key or a ciphertext.
  (func $mlkem_in (param $form i32) (param $both i32) (result i32)
    (call $mlkem_half (local.get $form) (local.get $both) (global.get $POINT_SIZE)))
  (func $point_in_key (param $form i32) (param $pk i32) (result i32)
    (call $curve_half (local.get $form) (local.get $pk) (call $ek_size (global.get $K))))
  (func $point_in_ciphertext (param $form i32) (param $c i32) (result i32)
    (call $curve_half (local.get $form) (local.get $c) (call $ciphertext_size (global.get $K))))

  (func $scalar_in (param $dk i32) (result i32) (i32.add (local.get $dk) (call $dk_size (global.get $K))))
  (func $pk_in (param $dk i32) (result i32) (i32.add (call $scalar_in (local.get $dk)) (i32.const 32)))
  (func $matrix_in (param $cache i32) (result i32) (i32.add (local.get $cache) (i32.const 32)))

  ;; Expands a seed into $dk, with the curve's public key only if $with_point. Returns a status.
  (func $expand_key (param $form i32) (param $seed i32) (param $dk i32) (param $with_point i32) (result i32)
    (if (call $declassify (call $split_private_key (local.get $form) (local.get $seed) (call $scalar_in (local.get $dk))))
      (then (return (global.get $BAD_PRIVATE_KEY))))
    (call $keygen_internal (global.get $K) (global.get $SEEDS) (local.get $dk))
    (call $copy (call $mlkem_in (local.get $form) (call $pk_in (local.get $dk)))
      (call $ek_in (global.get $K) (local.get $dk)) (call $ek_size (global.get $K)))
    (if (local.get $with_point)
      (then (call $base_multiply (call $point_in_key (local.get $form) (call $pk_in (local.get $dk))) (call $scalar_in (local.get $dk)))))
    (global.get $DONE))

  ;; Encapsulation once ML-KEM's key is announced, and $h is its hash. $random is m, then the curve's seed.
  (func $encapsulate (param $form i32) (param $pk i32) (param $h i32) (param $random i32) (param $c i32) (param $key i32) (result i32)
    (if (call $declassify (call $choose_scalar (global.get $SCALAR) (i32.add (local.get $random) (i32.const 32))))
      (then (return (global.get $BAD_PRIVATE_KEY))))
    (if (call $declassify (call $multiply (global.get $CURVE_SECRET) (global.get $SCALAR) (call $point_in_key (local.get $form) (local.get $pk))))
      (then (return (global.get $BAD_PUBLIC_KEY))))
    (call $base_multiply (call $point_in_ciphertext (local.get $form) (local.get $c)) (global.get $SCALAR))
    (call $encaps_internal (global.get $K) (call $mlkem_in (local.get $form) (local.get $pk)) (local.get $h) (local.get $random)
      (call $mlkem_in (local.get $form) (local.get $c)) (global.get $MLKEM_SECRET))
    (call $combine (local.get $form) (local.get $key)
      (call $point_in_ciphertext (local.get $form) (local.get $c)) (call $point_in_key (local.get $form) (local.get $pk)))
    (global.get $DONE))

  ;; Decapsulation once ML-KEM's key is announced.
  (func $decapsulate (param $form i32) (param $dk i32) (param $c i32) (param $key i32) (result i32)
    (if (call $declassify (call $multiply (global.get $CURVE_SECRET) (call $scalar_in (local.get $dk))
          (call $point_in_ciphertext (local.get $form) (local.get $c))))
      (then (return (global.get $BAD_CIPHERTEXT))))
    (call $decaps_internal (global.get $K) (local.get $dk) (call $mlkem_in (local.get $form) (local.get $c)) (global.get $MLKEM_SECRET))
    (call $combine (local.get $form) (local.get $key)
      (call $point_in_ciphertext (local.get $form) (local.get $c)) (call $point_in_key (local.get $form) (call $pk_in (local.get $dk))))
    (global.get $DONE))

  (func $finish (export "_finish") (param $status i32) (result i32)
    (call $cancel_jobs)
    (call $wipe)
    (local.get $status))

  (func $public_key (export "_public_key") (param $form i32) (param $seed i32) (param $pk i32) (result i32)
    (if (call $declassify (call $split_private_key (local.get $form) (local.get $seed) (global.get $SCALAR)))
      (then (return (call $finish (global.get $BAD_PRIVATE_KEY)))))
    (call $derive (global.get $K) (global.get $SEEDS) (call $mlkem_in (local.get $form) (local.get $pk)) (i32.const 0))
    (call $base_multiply (call $point_in_key (local.get $form) (local.get $pk)) (global.get $SCALAR))
    (call $finish (global.get $DONE)))

  (func $expand (export "_expand") (param $form i32) (param $seed i32) (param $dk i32) (result i32)
    (call $finish (call $expand_key (local.get $form) (local.get $seed) (local.get $dk) (i32.const 1))))

  (func $encaps (export "_encaps") (param $form i32) (param $pk i32) (param $random i32) (param $c i32) (param $key i32) (result i32)
    (if (call $load_public_key (global.get $K) (call $mlkem_in (local.get $form) (local.get $pk)) (global.get $DIGEST))
      (then (return (call $finish (global.get $BAD_PUBLIC_KEY)))))
    (call $finish (call $encapsulate (local.get $form) (local.get $pk) (global.get $DIGEST) (local.get $random) (local.get $c) (local.get $key))))

  ;; Only the hashed form has a use for its own public point.
  (func $decaps_seed (export "_decaps_seed") (param $form i32) (param $seed i32) (param $dk i32) (param $c i32) (param $key i32) (result i32)
    (if (call $expand_key (local.get $form) (local.get $seed) (local.get $dk) (call $is_hashed (local.get $form)))
      (then (return (call $finish (global.get $BAD_PRIVATE_KEY)))))
    (call $finish (call $decapsulate (local.get $form) (local.get $dk) (local.get $c) (local.get $key))))

  (func $cache_size (export "_cache_size") (param $form i32) (result i32)
    (i32.add (call $matrix_in (i32.const 0)) (call $saved_matrix_size (global.get $K))))

  ;; A point that is bad for one scalar is bad for all, so it is tried with the first 32 bytes of a table.
  (func $prepare (export "_prepare") (param $form i32) (param $pk i32) (param $cache i32) (result i32)
    (if (i32.or
          (call $load_public_key (global.get $K) (call $mlkem_in (local.get $form) (local.get $pk)) (local.get $cache))
          (call $declassify (call $multiply (global.get $CURVE_SECRET) (global.get $ROUND_CONSTANTS)
            (call $point_in_key (local.get $form) (local.get $pk)))))
      (then (return (call $finish (global.get $BAD_PUBLIC_KEY)))))
    (call $save_matrix (global.get $K) (call $matrix_in (local.get $cache)))
    (call $finish (global.get $DONE)))

  (func $encaps_prepared (export "_encaps_prepared")
    (param $form i32) (param $pk i32) (param $cache i32) (param $random i32) (param $c i32) (param $key i32) (result i32)
    (call $announce_public_key (global.get $K) (call $mlkem_in (local.get $form) (local.get $pk)))
    (call $restore_matrix (call $matrix_in (local.get $cache)))
    (call $finish (call $encapsulate (local.get $form) (local.get $pk) (local.get $cache) (local.get $random) (local.get $c) (local.get $key))))

  (func $decaps_prepared (export "_decaps_prepared")
    (param $form i32) (param $dk i32) (param $cache i32) (param $c i32) (param $key i32) (result i32)
    (call $announce_public_key (global.get $K) (call $ek_in (global.get $K) (local.get $dk)))
    (call $restore_matrix (call $matrix_in (local.get $cache)))
    (call $finish (call $decapsulate (local.get $form) (local.get $dk) (local.get $c) (local.get $key))))
)
