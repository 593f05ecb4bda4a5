;; The queue of work for the three Keccak states.
;;
;; Each announced matrix entry and noise polynomial is a job: one sponge that absorbs a seed and is
;; squeezed for a fixed number of blocks. The entries are handed out first. Noise is secret; the matrix is public.
;;
;; Each state has a record of its job, in three words:
;;   offset 0   where its next block goes, or 0 if the state is idle
;;   offset 4   where its output ends
;;   offset 8   its rate
(module
  (import "map" "memory" (memory 1))
  (import "map" "MATRIX" (global $MATRIX i32))
  (import "map" "NOISE" (global $NOISE i32))
  (import "map" "STATE_JOB" (global $STATE_JOB i32))
  (import "map" "LEFT_JOB" (global $LEFT_JOB i32))
  (import "map" "RIGHT_JOB" (global $RIGHT_JOB i32))
  (import "map" "PAIR_ODD" (global $PAIR_ODD i32))
  (import "map" "DECLASSIFIED_RHO" (global $DECLASSIFIED_RHO i32))
  (import "parameters" "ETA2" (global $ETA2 i32))
  (import "modes" "SHAKE128_RATE" (global $SHAKE128_RATE i32))
  (import "modes" "SHAKE256_RATE" (global $SHAKE256_RATE i32))
  (import "modes" "SHAKE_DOMAIN" (global $SHAKE_DOMAIN i32))
  (import "sample" "STORED_SIZE" (global $STORED_SIZE i32))
  (import "states" "absorb_seed" (func $absorb_seed (param i32 i32 i32 i32 i32)))

  ;; A job's last block comes with the rest of its state: 32 bytes more for SHAKE128, 64 for SHAKE256.
  (global $BLOCKS_SIZE i32 (i32.const 544))                       ;; three blocks, that rest, and padding
  (global $NOISE_SIZE i32 (i32.const 336))                        ;; two blocks, for the larger eta, and that rest

  ;; What has been announced, and how much of it has been started. None of this is secret.
  (global $k (mut i32) (i32.const 0))
  (global $row (mut i32) (i32.const 0))
  (global $column (mut i32) (i32.const 0))
  (global $noise_seed (mut i32) (i32.const 0))
  (global $eta1 (mut i32) (i32.const 0))
  (global $eta1_count (mut i32) (i32.const 0))
  (global $noise_count (mut i32) (i32.const 0))
  (global $noise_started (mut i32) (i32.const 0))

  ;; Forgets every job. Each operation starts with this, so that none depends on the one before.
  (func $cancel_jobs (export "cancel_jobs")
    (global.set $k (i32.const 0))
    (global.set $row (i32.const 0))
    (global.set $noise_count (i32.const 0))
    (global.set $noise_started (i32.const 0))
    (i32.store (global.get $STATE_JOB) (i32.const 0))
    (i32.store (global.get $LEFT_JOB) (i32.const 0))
    (i32.store (global.get $RIGHT_JOB) (i32.const 0)))

  ;; The jobs become the k x k entries of the seed at DECLASSIFIED_RHO.
  (func $queue_entries (export "queue_entries") (param $k i32)
    (call $cancel_jobs)
    (global.set $k (local.get $k))
    (global.set $column (i32.const 0)))

  (func $skip_entries (export "skip_entries")
    (global.set $row (global.get $k)))

  ;; Announces noise polynomials number 0, 1, ... of the 32 bytes at $seed, which must stay there:
  ;; $eta1_count of them with $eta1, then $eta2_count with eta2.
  (func $announce_noise (export "announce_noise") (param $seed i32) (param $eta1_count i32) (param $eta1 i32) (param $eta2_count i32)
    (global.set $noise_seed (local.get $seed))
    (global.set $eta1 (local.get $eta1))
    (global.set $eta1_count (local.get $eta1_count))
    (global.set $noise_count (i32.add (local.get $eta1_count) (local.get $eta2_count)))
    (global.set $noise_started (i32.const 0)))

  (func $eta (export "eta") (param $n i32) (result i32)
    (select (global.get $eta1) (global.get $ETA2) (i32.lt_u (local.get $n) (global.get $eta1_count))))

  (func $noise_bytes (export "noise_bytes") (param $n i32) (result i32)
    (i32.add (global.get $NOISE) (i32.mul (local.get $n) (global.get $NOISE_SIZE))))

  ;; Entry n's blocks lie in MATRIX too, far enough on that sampling it spoils only those already used.
  (func $entry_blocks (export "entry_blocks") (param $n i32) (result i32)
    (i32.add (global.get $MATRIX) (i32.mul (i32.add (local.get $n) (i32.const 1)) (global.get $BLOCKS_SIZE))))

  (func $prepend_byte (param $byte i32) (param $rest i32) (result i32)
    (i32.or (local.get $byte) (i32.shl (local.get $rest) (i32.const 8))))

  (func $record (param $job i32) (param $to i32) (param $size i32) (param $rate i32)
    (i32.store (local.get $job) (local.get $to))
    (i32.store offset=4 (local.get $job) (i32.add (local.get $to) (local.get $size)))
    (i32.store offset=8 (local.get $job) (local.get $rate)))

  ;; Not 0 if the state has a job.
  (func $busy (export "busy") (param $job i32) (result i32)
    (i32.load (local.get $job)))

  ;; Gives a state the next job, if there is one.
  (func $start_job (export "start_job") (param $job i32) (param $state i32) (param $stride i32)
    (if (i32.ne (global.get $row) (global.get $k))
      (then  ;; A[i, j] = SampleNTT(rho || j || i)
        (call $absorb_seed (local.get $state) (local.get $stride) (global.get $DECLASSIFIED_RHO)
          (call $prepend_byte (global.get $column) (call $prepend_byte (global.get $row) (global.get $SHAKE_DOMAIN)))
          (global.get $SHAKE128_RATE))
        (call $record (local.get $job)
          (call $entry_blocks (i32.add (i32.mul (global.get $row) (global.get $k)) (global.get $column)))
          (global.get $STORED_SIZE) (global.get $SHAKE128_RATE))
        (global.set $column (i32.add (global.get $column) (i32.const 1)))
        (if (i32.eq (global.get $column) (global.get $k))
          (then (global.set $column (i32.const 0))
                (global.set $row (i32.add (global.get $row) (i32.const 1)))))
        (return)))
    (if (i32.ne (global.get $noise_started) (global.get $noise_count))
      (then  ;; PRF_eta(seed, N) = SHAKE256(seed || N), 64 eta bytes
        (call $absorb_seed (local.get $state) (local.get $stride) (global.get $noise_seed)
          (call $prepend_byte (global.get $noise_started) (global.get $SHAKE_DOMAIN)) (global.get $SHAKE256_RATE))
        (call $record (local.get $job) (call $noise_bytes (global.get $noise_started))
          (i32.mul (call $eta (global.get $noise_started)) (i32.const 64)) (global.get $SHAKE256_RATE))
        (global.set $noise_started (i32.add (global.get $noise_started) (i32.const 1))))))

  ;; Returns where the block that a state has just squeezed goes, and idles the state if its job is then
  ;; complete. An idle state's block goes to PAIR_ODD, which is spare between permutations.
  (func $harvest (export "harvest") (param $job i32) (result i32)
    (local $to i32) (local $next i32)
    (if (local.tee $to (i32.load (local.get $job)))
      (then
        (local.set $next (i32.add (local.get $to) (i32.load offset=8 (local.get $job))))
        (i32.store (local.get $job)
          (select (local.get $next) (i32.const 0) (i32.lt_u (local.get $next) (i32.load offset=4 (local.get $job)))))))
    (select (local.get $to) (global.get $PAIR_ODD) (local.get $to)))
)
