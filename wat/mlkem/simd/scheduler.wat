;; Runs the jobs on three Keccak states at once: STATE, in integers, and the left and right halves of PAIR.
;; A state that finishes a job takes the next, so the schedule depends on no data at all.
;;
;; The hashes G, H and J are chains that cannot be split, so they run on STATE. This file is linked as their
;; sponge's "permutation", and each of their permutations carries the two vector states' jobs along.
(module
  (import "map" "STATE" (global $STATE i32))
  (import "map" "PAIR" (global $PAIR i32))
  (import "map" "STATE_JOB" (global $STATE_JOB i32))
  (import "map" "LEFT_JOB" (global $LEFT_JOB i32))
  (import "map" "RIGHT_JOB" (global $RIGHT_JOB i32))
  (import "permute1" "permute" (func $permute1))
  (import "permute3" "permute" (func $permute3))
  (import "states" "copy_state" (func $copy_state (param i32)))
  (import "states" "copy_state_pair" (func $copy_state_pair (param i32 i32)))
  (import "jobs" "busy" (func $busy (param i32) (result i32)))
  (import "jobs" "start_job" (func $start_job (param i32 i32 i32)))
  (import "jobs" "harvest" (func $harvest (param i32) (result i32)))

  ;; Advances each busy state by a block, after giving the idle ones jobs. If $hashing is 1, STATE
  ;; belongs to a hash instead, and is only permuted. Returns 0 if there was nothing to do.
  ;; STATE is offered a job first, so that a lone job gets the cheaper permutation.
  (func $step (param $hashing i32) (result i32)
    (if (i32.eqz (i32.or (call $busy (global.get $STATE_JOB)) (local.get $hashing)))
      (then (call $start_job (global.get $STATE_JOB) (global.get $STATE) (i32.const 8))))
    (if (i32.eqz (call $busy (global.get $LEFT_JOB)))
      (then (call $start_job (global.get $LEFT_JOB) (global.get $PAIR) (i32.const 16))))
    (if (i32.eqz (call $busy (global.get $RIGHT_JOB)))
      (then (call $start_job (global.get $RIGHT_JOB) (i32.add (global.get $PAIR) (i32.const 8)) (i32.const 16))))
    (if (i32.or (call $busy (global.get $LEFT_JOB)) (call $busy (global.get $RIGHT_JOB)))
      (then
        (call $permute3)
        (call $copy_state_pair (call $harvest (global.get $LEFT_JOB)) (call $harvest (global.get $RIGHT_JOB))))
      (else
        (if (i32.eqz (i32.or (call $busy (global.get $STATE_JOB)) (local.get $hashing))) (then (return (i32.const 0))))
        (call $permute1)))
    (if (i32.eqz (local.get $hashing)) (then (call $copy_state (call $harvest (global.get $STATE_JOB)))))
    (i32.const 1))

  ;; The sponge's permutation.
  (func $permute (export "permute")
    (drop (call $step (i32.const 1))))

  ;; Runs whatever is left to its end, on all three states.
  (func $finish_jobs (export "finish_jobs")
    (loop $blocks (br_if $blocks (call $step (i32.const 0)))))
)
