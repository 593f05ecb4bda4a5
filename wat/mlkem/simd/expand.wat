;; Expands seeds into the matrix and the noise, on three Keccak states at once.
;;
;; Each announced matrix entry and noise polynomial is a job: one sponge that absorbs a seed and is
;; squeezed for a fixed number of blocks. A state that finishes a job takes the next, entries first.
;; So the schedule depends on no data at all. The entries are sampled afterwards, from their blocks.
;;
;; The hashes G, H and J are chains that cannot be split, so they run on the integer state, and each
;; of their permutations ($permute) carries the two vector states' jobs along. Whatever is left when
;; a result is wanted is finished on all three ($finish_jobs).
;;
;; A job's record in JOBS is two words: where its next block goes (0 if the state is idle), and where
;; its output ends. Noise is secret; the matrix is public.
(module
  (import "map" "memory" (memory 1))
  (import "map" "MATRIX" (global $MATRIX i32))
  (import "map" "NOISE" (global $NOISE i32))
  (import "map" "JOBS" (global $JOBS i32))
  (import "map" "PAIR" (global $PAIR i32))
  (import "map" "PAIR_ODD" (global $PAIR_ODD i32))
  (import "map" "STATE" (global $STATE i32))
  (import "map" "DECLASSIFIED_RHO" (global $DECLASSIFIED_RHO i32))
  (import "parameters" "ETA2" (global $ETA2 i32))
  (import "bulk" "copy" (func $copy (param i32 i32 i32)))
  (import "permute1" "permute" (func $permute1))
  (import "permute3" "permute" (func $permute3))
  (import "sample" "STORED_SIZE" (global $STORED_SIZE i32))
  (import "sample" "sample_ntt" (func $sample_ntt (param i32 i32)))
  (import "sample" "sample_cbd2" (func $sample_cbd2 (param i32 i32)))
  (import "sample" "sample_cbd3" (func $sample_cbd3 (param i32 i32)))

  (global $ENTRY_SIZE (export "ENTRY_SIZE") i32 (i32.const 512))
  ;; A job's last block comes with the rest of its state: 32 bytes more for SHAKE128, 64 for SHAKE256.
  (global $BLOCKS_SIZE i32 (i32.const 544))                       ;; three blocks, that rest, and padding
  (global $NOISE_SIZE i32 (i32.const 336))                        ;; two blocks, for the larger eta, and that rest
  (global $SHAKE128_RATE i32 (i32.const 168))
  (global $SHAKE256_RATE i32 (i32.const 136))
  (global $SHAKE_DOMAIN i32 (i32.const 0x1f))

  ;; What has been announced, and how much of it has been started. None of this is secret.
  (global $k (mut i32) (i32.const 0))
  (global $matrix (mut i32) (i32.const 0))
  (global $row (mut i32) (i32.const 0))
  (global $column (mut i32) (i32.const 0))
  (global $unsampled (mut i32) (i32.const 0))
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
    (v128.store (global.get $JOBS) (v128.const i64x2 0 0))
    (i64.store offset=16 (global.get $JOBS) (i64.const 0)))

  ;; Announces the k x k matrix of the seed at DECLASSIFIED_RHO. It comes before the noise.
  (func $announce_matrix (export "announce_matrix") (param $k i32)
    (call $cancel_jobs)
    (global.set $k (local.get $k))
    (global.set $matrix (global.get $MATRIX))
    (global.set $column (i32.const 0))
    (global.set $unsampled (i32.mul (local.get $k) (local.get $k))))

  ;; Announces noise polynomials number 0, 1, ... of the 32 bytes at $seed, which must stay there:
  ;; $eta1_count of them with $eta1, then $eta2_count with eta2.
  (func $announce_noise (export "announce_noise") (param $seed i32) (param $eta1_count i32) (param $eta1 i32) (param $eta2_count i32)
    (global.set $noise_seed (local.get $seed))
    (global.set $eta1 (local.get $eta1))
    (global.set $eta1_count (local.get $eta1_count))
    (global.set $noise_count (i32.add (local.get $eta1_count) (local.get $eta2_count)))
    (global.set $noise_started (i32.const 0)))

  (func $eta (param $n i32) (result i32)
    (select (global.get $eta1) (global.get $ETA2) (i32.lt_u (local.get $n) (global.get $eta1_count))))

  (func $noise_bytes (param $n i32) (result i32)
    (i32.add (global.get $NOISE) (i32.mul (local.get $n) (global.get $NOISE_SIZE))))

  (func $entry_address (param $n i32) (result i32)
    (i32.add (global.get $matrix) (i32.mul (local.get $n) (global.get $ENTRY_SIZE))))

  ;; Entry n's blocks lie in MATRIX too, far enough on that sampling it spoils only those already used.
  (func $entry_blocks (param $n i32) (result i32)
    (i32.add (global.get $MATRIX) (i32.mul (i32.add (local.get $n) (i32.const 1)) (global.get $BLOCKS_SIZE))))

  ;; A state is given by the address of its first word and the distance between its words.
  (func $word (param $state i32) (param $stride i32) (param $i i32) (result i32)
    (i32.add (local.get $state) (i32.mul (local.get $stride) (local.get $i))))

  ;; Returns the address of the state's next word.
  (func $put_word (param $at i32) (param $stride i32) (param $word i64) (result i32)
    (i64.store (local.get $at) (local.get $word))
    (i32.add (local.get $at) (local.get $stride)))

  ;; Sets a state to one padded block of $rate bytes: the 32 bytes at $seed, then $suffix, which ends
  ;; with the domain byte.
  (func $absorb_seed (param $state i32) (param $stride i32) (param $seed i32) (param $suffix i32) (param $rate i32)
    (local $at i32)
    (call $put_word (local.get $state) (local.get $stride) (i64.load offset=0 align=1 (local.get $seed)))
    (call $put_word (local.get $stride) (i64.load offset=8 align=1 (local.get $seed)))
    (call $put_word (local.get $stride) (i64.load offset=16 align=1 (local.get $seed)))
    (call $put_word (local.get $stride) (i64.load offset=24 align=1 (local.get $seed)))
    (local.set $at (call $put_word (local.get $stride) (i64.extend_i32_u (local.get $suffix))))
    (loop $five_words
      (call $put_word (local.get $at) (local.get $stride) (i64.const 0))
      (call $put_word (local.get $stride) (i64.const 0))
      (call $put_word (local.get $stride) (i64.const 0))
      (call $put_word (local.get $stride) (i64.const 0))
      (local.set $at (call $put_word (local.get $stride) (i64.const 0)))
      (br_if $five_words (i32.ne (local.get $at) (call $word (local.get $state) (local.get $stride) (i32.const 25)))))
    (i64.store (call $word (local.get $state) (local.get $stride) (i32.sub (i32.shr_u (local.get $rate) (i32.const 3)) (i32.const 1)))
      (i64.const 0x8000000000000000)))

  ;; Copies STATE to the 200 bytes at $to.
  (func $copy_state (param $to i32)
    (call $copy (local.get $to) (global.get $STATE) (i32.const 192))
    (i64.store offset=192 (local.get $to) (i64.load offset=192 (global.get $STATE))))

  ;; Copies the two states of PAIR to the 200 bytes at $left and at $right.
  (func $copy_state_pair (param $left i32) (param $right i32)
    (local $from i32) (local $a v128) (local $b v128)
    (local.set $from (global.get $PAIR))
    (loop $two_words
      (local.set $a (v128.load offset=0 (local.get $from)))                    ;; l0 r0
      (local.set $b (v128.load offset=16 (local.get $from)))                   ;; l1 r1
      (v128.store align=8 (local.get $left)                                    ;; l0 l1
        (i8x16.shuffle 0 1 2 3 4 5 6 7 16 17 18 19 20 21 22 23 (local.get $a) (local.get $b)))
      (v128.store align=8 (local.get $right)                                   ;; r0 r1
        (i8x16.shuffle 8 9 10 11 12 13 14 15 24 25 26 27 28 29 30 31 (local.get $a) (local.get $b)))
      (local.set $left (i32.add (local.get $left) (i32.const 16)))
      (local.set $right (i32.add (local.get $right) (i32.const 16)))
      (br_if $two_words (i32.ne (local.tee $from (i32.add (local.get $from) (i32.const 32))) (i32.add (global.get $PAIR) (i32.const 384)))))
    (i64.store (local.get $left) (i64.load offset=0 (local.get $from)))
    (i64.store (local.get $right) (i64.load offset=8 (local.get $from))))

  (func $prepend_byte (param $byte i32) (param $rest i32) (result i32)
    (i32.or (local.get $byte) (i32.shl (local.get $rest) (i32.const 8))))

  (func $record (param $job i32) (param $to i32) (param $size i32)
    (i32.store (local.get $job) (local.get $to))
    (i32.store offset=4 (local.get $job) (i32.add (local.get $to) (local.get $size))))

  ;; Gives a state the next job, if there is one.
  (func $start_job (param $job i32) (param $state i32) (param $stride i32)
    (if (i32.ne (global.get $row) (global.get $k))
      (then  ;; A[i, j] = SampleNTT(rho || j || i)
        (call $absorb_seed (local.get $state) (local.get $stride) (global.get $DECLASSIFIED_RHO)
          (call $prepend_byte (global.get $column) (call $prepend_byte (global.get $row) (global.get $SHAKE_DOMAIN)))
          (global.get $SHAKE128_RATE))
        (call $record (local.get $job)
          (call $entry_blocks (i32.add (i32.mul (global.get $row) (global.get $k)) (global.get $column))) (global.get $STORED_SIZE))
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
          (i32.mul (call $eta (global.get $noise_started)) (i32.const 64)))
        (global.set $noise_started (i32.add (global.get $noise_started) (i32.const 1))))))

  ;; Returns where the block that a state has just squeezed goes, and idles the state if its job is then
  ;; complete. An idle state's block goes to PAIR_ODD, which is spare between permutations.
  (func $harvest (param $job i32) (result i32)
    (local $to i32) (local $next i32)
    (if (local.tee $to (i32.load (local.get $job)))
      (then
        (local.set $next (i32.add (local.get $to)  ;; the map has MATRIX below NOISE
          (select (global.get $SHAKE128_RATE) (global.get $SHAKE256_RATE) (i32.lt_u (local.get $to) (global.get $NOISE)))))
        (i32.store (local.get $job)
          (select (local.get $next) (i32.const 0) (i32.lt_u (local.get $next) (i32.load offset=4 (local.get $job)))))))
    (select (local.get $to) (global.get $PAIR_ODD) (local.get $to)))

  ;; Advances each busy state by a block, after giving the idle ones jobs. If $hashing is 1, STATE
  ;; belongs to a hash instead, and is only permuted. Returns 0 if there was nothing to do.
  ;; STATE is offered a job first, so that a lone job gets the cheaper permutation.
  (func $step (param $hashing i32) (result i32)
    (local $left i32) (local $right i32)
    (local.set $left (i32.add (global.get $JOBS) (i32.const 8)))
    (local.set $right (i32.add (global.get $JOBS) (i32.const 16)))
    (if (i32.eqz (i32.or (i32.load (global.get $JOBS)) (local.get $hashing)))
      (then (call $start_job (global.get $JOBS) (global.get $STATE) (i32.const 8))))
    (if (i32.eqz (i32.load (local.get $left)))
      (then (call $start_job (local.get $left) (global.get $PAIR) (i32.const 16))))
    (if (i32.eqz (i32.load (local.get $right)))
      (then (call $start_job (local.get $right) (i32.add (global.get $PAIR) (i32.const 8)) (i32.const 16))))
    (if (i32.or (i32.load (local.get $left)) (i32.load (local.get $right)))
      (then
        (call $permute3)
        (call $copy_state_pair (call $harvest (local.get $left)) (call $harvest (local.get $right))))
      (else
        (if (i32.eqz (i32.or (i32.load (global.get $JOBS)) (local.get $hashing))) (then (return (i32.const 0))))
        (call $permute1)))
    (if (i32.eqz (local.get $hashing)) (then (call $copy_state (call $harvest (global.get $JOBS)))))
    (i32.const 1))

  ;; The sponge's permutation.
  (func $permute (export "permute")
    (drop (call $step (i32.const 1))))

  ;; Runs every job to its end, then samples the matrix, if that has not been done.
  (func $finish_jobs
    (local $n i32)
    (loop $blocks (br_if $blocks (call $step (i32.const 0))))
    (if (global.get $unsampled)
      (then (loop $entries
        (call $sample_ntt (call $entry_address (local.get $n)) (call $entry_blocks (local.get $n)))
        (br_if $entries (i32.ne (local.tee $n (i32.add (local.get $n) (i32.const 1))) (global.get $unsampled))))))
    (global.set $unsampled (i32.const 0)))

  ;; f = announced noise polynomial number $n.
  (func $noise (export "noise") (param $f i32) (param $n i32)
    (if (i32.eqz (local.get $n)) (then (call $finish_jobs)))  ;; number 0 is always the first to be used
    (if (i32.eq (call $eta (local.get $n)) (i32.const 2))
      (then (call $sample_cbd2 (local.get $f) (call $noise_bytes (local.get $n))))
      (else (call $sample_cbd3 (local.get $f) (call $noise_bytes (local.get $n)))))
    ;; bound: |$f[256]| <= 3
  )

  ;; The address of entry n = i k + j of the announced matrix. It is complete once noise has been used.
  (export "entry" (func $entry_address))

  ;; A prepared key keeps the whole matrix.
  (func $saved_matrix_size (export "saved_matrix_size") (param $k i32) (result i32)
    (i32.mul (i32.mul (local.get $k) (local.get $k)) (global.get $ENTRY_SIZE)))

  (func $save_matrix (export "save_matrix") (param $k i32) (param $to i32)
    (call $finish_jobs)
    (memory.copy (local.get $to) (global.get $MATRIX) (call $saved_matrix_size (local.get $k))))

  ;; Uses a saved matrix, where it lies, in place of the one just announced.
  (func $restore_matrix (export "restore_matrix") (param $from i32)
    (global.set $matrix (local.get $from))
    (global.set $row (global.get $k))
    (global.set $unsampled (i32.const 0)))
)
