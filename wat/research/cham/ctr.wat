;; CHAM in counter mode (SP 800-38A, section 6.5). A group is four vectors, one for each word of a block,
;; with a block in each lane: 64 bytes. A batch of groups takes each four rounds together, so that the
;; round keys stay in registers and no group waits for its own last result.
;; The key, the counter and the data are secret. Sums wrap.
(module
  (import "map" "memory" (memory 1))
  (import "map" "SCHEDULE" (global $SCHEDULE i32))
  (import "map" "GROUPS" (global $GROUPS i32))
  (import "bulk" "wipe" (func $wipe))
  (import "word" "repeat" (func $repeat (param i32) (result i32)))
  (import "word" "add" (func $add (param v128 v128) (result v128)))
  (import "word" "rol1" (func $rol1 (param v128) (result v128)))
  (import "word" "rol8" (func $rol8 (param v128) (result v128)))
  (import "word" "zip_low" (func $zip_low (param v128 v128) (result v128)))
  (import "word" "zip_high" (func $zip_high (param v128 v128) (result v128)))
  (import "keys" "expand" (func $expand (param i32 i32)))
  (import "keys" "round_key" (func $round_key (param i32 i32) (result i32)))
  (import "counter" "read" (func $read_counter (param i32)))
  (import "counter" "write" (func $write_counter (param i32)))
  (import "counter" "word" (func $counter_word (param i32) (result v128)))
  (import "counter" "advance" (func $advance))

  (global $GROUP_SIZE i32 (i32.const 64))
  (global $BATCH_SIZE i32 (i32.const 2048))

  ;; Fills SCHEDULE, and returns its end.
  (func $schedule (param $rounds i32) (param $key_words i32) (result i32)
    (local $i i32) (local $at i32)
    (local.set $at (global.get $SCHEDULE))
    (loop $each_round
      (i32.store offset=0 (local.get $at) (call $repeat (local.get $i)))
      (i32.store offset=4 (local.get $at) (call $repeat (i32.load (call $round_key (local.get $i) (local.get $key_words)))))
      (local.set $at (i32.add (local.get $at) (i32.const 8)))
      (br_if $each_round (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (local.get $rounds))))
    (local.get $at))

  ;; ROL8((x ^ i) + (ROL1(next) ^ rk))
  (func $even (param $x v128) (param $next v128) (param $i v128) (param $rk v128) (result v128)
    (call $rol8 (call $add (v128.xor (local.get $x) (local.get $i)) (v128.xor (call $rol1 (local.get $next)) (local.get $rk)))))

  ;; ROL1((x ^ i) + (ROL8(next) ^ rk))
  (func $odd (param $x v128) (param $next v128) (param $i v128) (param $rk v128) (result v128)
    (call $rol1 (call $add (v128.xor (local.get $x) (local.get $i)) (v128.xor (call $rol8 (local.get $next)) (local.get $rk)))))

  ;; From words 0 and 2 of some blocks, and their words 1 and 3, whole blocks: p0 p2 q0 q2, p1 p3 q1 q3 -> p0 p1 p2 p3, q0 q1 q2 q3.
  (func $xor_half (param $data i32) (param $x02 v128) (param $x13 v128)
    (v128.store offset=0 align=1 (local.get $data)
      (v128.xor (v128.load offset=0 align=1 (local.get $data)) (call $zip_low (local.get $x02) (local.get $x13))))
    (v128.store offset=16 align=1 (local.get $data)
      (v128.xor (v128.load offset=16 align=1 (local.get $data)) (call $zip_high (local.get $x02) (local.get $x13)))))

  ;; Fills the groups up to $end with the next counter blocks.
  (func $count (param $end i32)
    (local $group i32)
    (local.set $group (global.get $GROUPS))
    (loop $groups
      (v128.store offset=0 (local.get $group) (call $counter_word (i32.const 0)))
      (v128.store offset=16 (local.get $group) (call $counter_word (i32.const 1)))
      (v128.store offset=32 (local.get $group) (call $counter_word (i32.const 2)))
      (v128.store offset=48 (local.get $group) (call $counter_word (i32.const 3)))
      (call $advance)
      (br_if $groups (i32.ne (local.tee $group (i32.add (local.get $group) (global.get $GROUP_SIZE))) (local.get $end)))))

  ;; The four rounds at $at in SCHEDULE, on the groups up to $end.
  (func $four_rounds (param $at i32) (param $end i32)
    (local $group i32) (local $x0 v128) (local $x1 v128) (local $x2 v128) (local $x3 v128)
    (local $i0 v128) (local $i1 v128) (local $i2 v128) (local $i3 v128)
    (local $rk0 v128) (local $rk1 v128) (local $rk2 v128) (local $rk3 v128)
    (local.set $i0 (v128.load32_splat offset=0 (local.get $at)))
    (local.set $rk0 (v128.load32_splat offset=4 (local.get $at)))
    (local.set $i1 (v128.load32_splat offset=8 (local.get $at)))
    (local.set $rk1 (v128.load32_splat offset=12 (local.get $at)))
    (local.set $i2 (v128.load32_splat offset=16 (local.get $at)))
    (local.set $rk2 (v128.load32_splat offset=20 (local.get $at)))
    (local.set $i3 (v128.load32_splat offset=24 (local.get $at)))
    (local.set $rk3 (v128.load32_splat offset=28 (local.get $at)))
    (local.set $group (global.get $GROUPS))
    (loop $groups
      (local.set $x1 (v128.load offset=16 (local.get $group)))
      (local.set $x0 (call $even (v128.load offset=0 (local.get $group)) (local.get $x1) (local.get $i0) (local.get $rk0)))
      (v128.store offset=0 (local.get $group) (local.get $x0))
      (local.set $x2 (v128.load offset=32 (local.get $group)))
      (v128.store offset=16 (local.get $group) (call $odd (local.get $x1) (local.get $x2) (local.get $i1) (local.get $rk1)))
      (local.set $x3 (v128.load offset=48 (local.get $group)))
      (v128.store offset=32 (local.get $group) (call $even (local.get $x2) (local.get $x3) (local.get $i2) (local.get $rk2)))
      (v128.store offset=48 (local.get $group) (call $odd (local.get $x3) (local.get $x0) (local.get $i3) (local.get $rk3)))
      (br_if $groups (i32.ne (local.tee $group (i32.add (local.get $group) (global.get $GROUP_SIZE))) (local.get $end)))))

  ;; XORs the blocks of the groups up to $end into the data.
  (func $xor_groups (param $data i32) (param $end i32)
    (local $group i32) (local $x0 v128) (local $x1 v128) (local $x2 v128) (local $x3 v128)
    (local.set $group (global.get $GROUPS))
    (loop $groups
      (local.set $x0 (v128.load offset=0 (local.get $group)))
      (local.set $x1 (v128.load offset=16 (local.get $group)))
      (local.set $x2 (v128.load offset=32 (local.get $group)))
      (local.set $x3 (v128.load offset=48 (local.get $group)))
      (call $xor_half (local.get $data)
        (call $zip_low (local.get $x0) (local.get $x2)) (call $zip_low (local.get $x1) (local.get $x3)))
      (call $xor_half (i32.add (local.get $data) (i32.const 32))
        (call $zip_high (local.get $x0) (local.get $x2)) (call $zip_high (local.get $x1) (local.get $x3)))
      (local.set $data (i32.add (local.get $data) (global.get $GROUP_SIZE)))
      (br_if $groups (i32.ne (local.tee $group (i32.add (local.get $group) (global.get $GROUP_SIZE))) (local.get $end)))))

  ;; Encrypts or decrypts in place, and moves the counter on. $length is a positive multiple of GROUP_SIZE.
  (func $ctr (export "_ctr")
    (param $rounds i32) (param $key_words i32) (param $key i32) (param $counter i32) (param $data i32) (param $length i32)
    (local $schedule_end i32) (local $at i32) (local $size i32) (local $end i32)
    (call $expand (local.get $key) (local.get $key_words))
    (local.set $schedule_end (call $schedule (local.get $rounds) (local.get $key_words)))
    (call $read_counter (local.get $counter))
    (loop $batches
      (local.set $size (select (local.get $length) (global.get $BATCH_SIZE) (i32.lt_u (local.get $length) (global.get $BATCH_SIZE))))
      (local.set $end (i32.add (global.get $GROUPS) (local.get $size)))
      (call $count (local.get $end))
      (local.set $at (global.get $SCHEDULE))
      (loop $all_rounds
        (call $four_rounds (local.get $at) (local.get $end))
        (br_if $all_rounds (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 32))) (local.get $schedule_end))))
      (call $xor_groups (local.get $data) (local.get $end))
      (local.set $data (i32.add (local.get $data) (local.get $size)))
      (br_if $batches (local.tee $length (i32.sub (local.get $length) (local.get $size)))))
    (call $write_counter (local.get $counter))
    (call $wipe))
)
