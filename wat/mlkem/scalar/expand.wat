;; Expands seeds into the matrix and the noise, one polynomial at a time, when it is used.
;; Nothing is stored, so an announcement only notes where its seed is.
(module
  (import "map" "BLOCK" (global $BLOCK i32))
  (import "map" "DECLASSIFIED_RHO" (global $DECLASSIFIED_RHO i32))
  (import "parameters" "ETA2" (global $ETA2 i32))
  (import "modes" "SHAKE128_RATE" (global $SHAKE128_RATE i32))
  (import "modes" "SHAKE256_RATE" (global $SHAKE256_RATE i32))
  (import "modes" "SHAKE_DOMAIN" (global $SHAKE_DOMAIN i32))
  (import "sponge" "begin" (func $begin (param i32)))
  (import "sponge" "absorb" (func $absorb (param i32 i32)))
  (import "sponge" "absorb_byte" (func $absorb_byte (param i32)))
  (import "sponge" "pad" (func $pad (param i32)))
  (import "sponge" "squeeze" (func $squeeze (param i32 i32)))
  (import "sample" "sample_ntt" (func $sample_ntt (param i32)))
  (import "sample" "sample_cbd" (func $sample_cbd (param i32 i32 i32)))

  ;; It tells js/core.js which back end it was given.
  (global (export "_is_scalar") i32 (i32.const 1))

  (global $noise_seed (mut i32) (i32.const 0))
  (global $eta1 (mut i32) (i32.const 0))
  (global $eta1_count (mut i32) (i32.const 0))

  ;; f = A[i, j] = SampleNTT(rho || j || i), for the rho at DECLASSIFIED_RHO.
  (func $matrix_entry (export "matrix_entry") (param $f i32) (param $i i32) (param $j i32)
    (call $begin (global.get $SHAKE128_RATE))
    (call $absorb (global.get $DECLASSIFIED_RHO) (i32.const 32))
    (call $absorb_byte (local.get $j))
    (call $absorb_byte (local.get $i))
    (call $pad (global.get $SHAKE_DOMAIN))
    (call $sample_ntt (local.get $f)))

  ;; Announces noise polynomials number 0, 1, ... of the 32 bytes at $seed, which must stay there:
  ;; $eta1_count of them with $eta1, then the rest with eta2.
  (func $announce_noise (export "announce_noise") (param $seed i32) (param $eta1_count i32) (param $eta1 i32) (param $eta2_count i32)
    (global.set $noise_seed (local.get $seed))
    (global.set $eta1 (local.get $eta1))
    (global.set $eta1_count (local.get $eta1_count)))

  ;; f = SamplePolyCBD_eta(PRF_eta(seed, n)), where PRF is SHAKE256(seed || n).
  (func $noise (export "noise") (param $f i32) (param $n i32)
    (local $eta i32)
    (local.set $eta (select (global.get $eta1) (global.get $ETA2) (i32.lt_u (local.get $n) (global.get $eta1_count))))
    (call $begin (global.get $SHAKE256_RATE))
    (call $absorb (global.get $noise_seed) (i32.const 32))
    (call $absorb_byte (local.get $n))
    (call $pad (global.get $SHAKE_DOMAIN))
    (call $squeeze (global.get $BLOCK) (i32.mul (local.get $eta) (i32.const 64)))
    (call $sample_cbd (local.get $f) (global.get $BLOCK) (local.get $eta))
    ;; bound: |$f[256]| <= 3
  )

  ;; With no stored matrix and no work in hand, the rest of a back end's duties are empty.
  (func $announce_matrix (export "announce_matrix") (param $k i32))
  (func $cancel_jobs (export "cancel_jobs"))
  (func $saved_matrix_size (export "saved_matrix_size") (param $k i32) (result i32) (i32.const 0))
  (func $save_matrix (export "save_matrix") (param $k i32) (param $to i32))
  (func $restore_matrix (export "restore_matrix") (param $from i32))
)
