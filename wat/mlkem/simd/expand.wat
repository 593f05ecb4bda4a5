;; The matrix and the noise, as K-PKE uses them. Each is sampled from the blocks that its jobs squeezed (jobs.wat),
;; except that a prepared key brings its matrix with it. Noise is secret; the matrix is public.
(module
  (import "map" "memory" (memory 1))
  (import "map" "MATRIX" (global $MATRIX i32))
  (import "jobs" "cancel_jobs" (func $cancel_jobs))
  (import "jobs" "queue_entries" (func $queue_entries (param i32)))
  (import "jobs" "skip_entries" (func $skip_entries))
  (import "jobs" "entry_blocks" (func $entry_blocks (param i32) (result i32)))
  (import "jobs" "announce_noise" (func $announce_noise (param i32 i32 i32 i32)))
  (import "jobs" "eta" (func $eta (param i32) (result i32)))
  (import "jobs" "noise_bytes" (func $noise_bytes (param i32) (result i32)))
  (import "permutation" "finish_jobs" (func $finish_jobs))  ;; scheduler.wat
  (import "sample" "sample_ntt" (func $sample_ntt (param i32 i32)))
  (import "sample" "sample_cbd2" (func $sample_cbd2 (param i32 i32)))
  (import "sample" "sample_cbd3" (func $sample_cbd3 (param i32 i32)))

  (global $ENTRY_SIZE (export "ENTRY_SIZE") i32 (i32.const 512))

  (global $matrix (mut i32) (i32.const 0))     ;; MATRIX, or a saved matrix
  (global $unsampled (mut i32) (i32.const 0))  ;; how many entries are still only blocks

  (export "cancel_jobs" (func $cancel_jobs))
  (export "announce_noise" (func $announce_noise))

  ;; Announces the k x k matrix of the seed at DECLASSIFIED_RHO. It comes before the noise.
  (func $announce_matrix (export "announce_matrix") (param $k i32)
    (call $queue_entries (local.get $k))
    (global.set $matrix (global.get $MATRIX))
    (global.set $unsampled (i32.mul (local.get $k) (local.get $k))))

  ;; The address of entry n = i k + j of the announced matrix. It is complete once noise has been used.
  (func $entry_address (export "entry") (param $n i32) (result i32)
    (i32.add (global.get $matrix) (i32.mul (local.get $n) (global.get $ENTRY_SIZE))))

  ;; Runs every job to its end, then samples the matrix, if that has not been done.
  (func $complete
    (local $n i32)
    (call $finish_jobs)
    (if (global.get $unsampled)
      (then (loop $entries
        (call $sample_ntt (call $entry_address (local.get $n)) (call $entry_blocks (local.get $n)))
        (br_if $entries (i32.ne (local.tee $n (i32.add (local.get $n) (i32.const 1))) (global.get $unsampled))))))
    (global.set $unsampled (i32.const 0)))

  ;; f = announced noise polynomial number $n.
  (func $noise (export "noise") (param $f i32) (param $n i32)
    (if (i32.eqz (local.get $n)) (then (call $complete)))  ;; number 0 is always the first to be used
    (if (i32.eq (call $eta (local.get $n)) (i32.const 2))
      (then (call $sample_cbd2 (local.get $f) (call $noise_bytes (local.get $n))))
      (else (call $sample_cbd3 (local.get $f) (call $noise_bytes (local.get $n)))))
    ;; bound: |$f[256]| <= 3
  )

  ;; A prepared key keeps the whole matrix.
  (func $saved_matrix_size (export "saved_matrix_size") (param $k i32) (result i32)
    (i32.mul (i32.mul (local.get $k) (local.get $k)) (global.get $ENTRY_SIZE)))

  (func $save_matrix (export "save_matrix") (param $k i32) (param $to i32)
    (call $complete)
    (memory.copy (local.get $to) (global.get $MATRIX) (call $saved_matrix_size (local.get $k))))

  ;; Uses a saved matrix, where it lies, in place of the one just announced.
  (func $restore_matrix (export "restore_matrix") (param $from i32)
    (global.set $matrix (local.get $from))
    (call $skip_entries)
    (global.set $unsampled (i32.const 0)))
)
