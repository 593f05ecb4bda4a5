;; Whole operations: check the key, compute, wipe. In Wasm 1.0.
;;
;; The package's JavaScript calls these (docs/internals.md lists them), and so does the public ABI.
;; They trust k and the pointers. A failed one writes no output, and each ends in $finish. None relies
;; on what the last call left: each starts by announcing a key, or by cancelling the jobs.
(module
  (import "map" "DIGEST" (global $DIGEST i32))
  (import "parameters" "ek_in" (func $ek_in (param i32 i32) (result i32)))
  (import "bulk" "copy" (func $copy (param i32 i32 i32)))
  (import "bulk" "wipe" (func $wipe))
  (import "expand" "cancel_jobs" (func $cancel_jobs))
  (import "expand" "saved_matrix_size" (func $saved_matrix_size (param i32) (result i32)))
  (import "expand" "save_matrix" (func $save_matrix (param i32 i32)))
  (import "expand" "restore_matrix" (func $restore_matrix (param i32)))
  (import "kpke" "announce_public_key" (func $announce_public_key (param i32 i32)))
  (import "scheme" "derive" (func $derive (param i32 i32 i32 i32)))
  (import "scheme" "encaps_internal" (func $encaps_internal (param i32 i32 i32 i32 i32 i32)))
  (import "scheme" "decaps_internal" (func $decaps_internal (param i32 i32 i32 i32 i32)))
  (import "keys" "keygen_internal" (func $keygen_internal (param i32 i32 i32)))
  (import "keys" "keygen_and_decaps" (func $keygen_and_decaps (param i32 i32 i32 i32 i32)))
  (import "constant-time" "declassify" (func $declassify (param i32) (result i32)))
  (import "keys" "fails_modulus_check" (func $fails_modulus_check (param i32 i32) (result i32)))
  (import "keys" "load_public_key" (func $load_public_key (param i32 i32 i32) (result i32)))
  (import "keys" "load_private_key" (func $load_private_key (param i32 i32) (result i32)))
  (import "keys" "fails_pairwise_test" (func $fails_pairwise_test (param i32 i32) (result i32)))
  (import "status" "DONE" (global $DONE i32))
  (import "status" "BAD_PUBLIC_KEY" (global $BAD_PUBLIC_KEY i32))
  (import "status" "BAD_PRIVATE_KEY" (global $BAD_PRIVATE_KEY i32))

  (global $NOT_STARTED i32 (i32.const 0))

  (func $finish (param $status i32) (result i32)
    (call $wipe)
    (local.get $status))

  ;; The public key of a seed. Without dk there is no need for H(ek).
  (func $public_key (export "_public_key") (param $k i32) (param $seed i32) (param $ek i32) (result i32)
    (call $cancel_jobs)
    (call $derive (local.get $k) (local.get $seed) (local.get $ek) (i32.const 0))
    (call $finish (global.get $DONE)))

  ;; The expanded key of a seed.
  (func $expand (export "_expand") (param $k i32) (param $seed i32) (param $dk i32) (result i32)
    (call $cancel_jobs)
    (call $keygen_internal (local.get $k) (local.get $seed) (local.get $dk))
    (call $finish (global.get $DONE)))

  ;; Checks a public key, and computes nothing from it.
  (func $check_public (export "_check_public") (param $k i32) (param $ek i32) (result i32)
    (if (call $declassify (call $fails_modulus_check (local.get $k) (local.get $ek)))
      (then (return (call $finish (global.get $BAD_PUBLIC_KEY)))))
    (call $finish (global.get $DONE)))

  ;; Checks an expanded key, with the pairwise test too unless $pairwise is 0.
  (func $check (export "_check") (param $k i32) (param $dk i32) (param $pairwise i32) (result i32)
    (block $bad
      (br_if $bad (call $load_private_key (local.get $k) (local.get $dk)))
      (if (local.get $pairwise)
        (then (br_if $bad (call $fails_pairwise_test (local.get $k) (local.get $dk)))))
      (return (call $finish (global.get $DONE))))
    (call $finish (global.get $BAD_PRIVATE_KEY)))

  ;; Algorithm 20, ML-KEM.Encaps, with its input check; the caller supplies m.
  (func $encaps (export "_encaps") (param $k i32) (param $ek i32) (param $m i32) (param $c i32) (param $key i32) (result i32)
    (if (call $load_public_key (local.get $k) (local.get $ek) (global.get $DIGEST))
      (then (return (call $finish (global.get $BAD_PUBLIC_KEY)))))
    (call $encaps_internal (local.get $k) (local.get $ek) (global.get $DIGEST) (local.get $m) (local.get $c) (local.get $key))
    (call $finish (global.get $DONE)))

  ;; Algorithm 21, ML-KEM.Decaps, with its input check.
  (func $decaps (export "_decaps") (param $k i32) (param $dk i32) (param $c i32) (param $key i32) (result i32)
    (if (call $load_private_key (local.get $k) (local.get $dk))
      (then (return (call $finish (global.get $BAD_PRIVATE_KEY)))))
    (call $decaps_internal (local.get $k) (local.get $dk) (local.get $c) (local.get $key) (global.get $NOT_STARTED))
    (call $finish (global.get $DONE)))

  ;; Decapsulation from a seed, which it expands into $dk.
  (func $decaps_seed (export "_decaps_seed") (param $k i32) (param $seed i32) (param $dk i32) (param $c i32) (param $key i32) (result i32)
    (call $cancel_jobs)
    (call $keygen_and_decaps (local.get $k) (local.get $seed) (local.get $dk) (local.get $c) (local.get $key))
    (call $finish (global.get $DONE)))

  ;; A prepared key's cache is public: H(ek), then whatever the back end keeps of the matrix.
  (func $matrix_in (param $cache i32) (result i32)
    (i32.add (local.get $cache) (i32.const 32)))

  (func $cache_size (export "_cache_size") (param $k i32) (result i32)
    (i32.add (call $matrix_in (i32.const 0)) (call $saved_matrix_size (local.get $k))))

  ;; Checks a public key and fills its cache.
  (func $prepare (export "_prepare") (param $k i32) (param $ek i32) (param $cache i32) (result i32)
    (if (call $load_public_key (local.get $k) (local.get $ek) (global.get $DIGEST))
      (then (return (call $finish (global.get $BAD_PUBLIC_KEY)))))
    (call $copy (local.get $cache) (global.get $DIGEST) (i32.const 32))
    (call $save_matrix (local.get $k) (call $matrix_in (local.get $cache)))
    (call $finish (global.get $DONE)))

  (func $encaps_prepared (export "_encaps_prepared")
    (param $k i32) (param $ek i32) (param $cache i32) (param $m i32) (param $c i32) (param $key i32) (result i32)
    (call $announce_public_key (local.get $k) (local.get $ek))
    (call $restore_matrix (call $matrix_in (local.get $cache)))
    (call $encaps_internal (local.get $k) (local.get $ek) (local.get $cache) (local.get $m) (local.get $c) (local.get $key))
    (call $finish (global.get $DONE)))

  (func $decaps_prepared (export "_decaps_prepared")
    (param $k i32) (param $dk i32) (param $cache i32) (param $c i32) (param $key i32) (result i32)
    (call $announce_public_key (local.get $k) (call $ek_in (local.get $k) (local.get $dk)))
    (call $restore_matrix (call $matrix_in (local.get $cache)))
    (call $decaps_internal (local.get $k) (local.get $dk) (local.get $c) (local.get $key) (global.get $NOT_STARTED))
    (call $finish (global.get $DONE)))
)
