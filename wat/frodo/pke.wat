;; The public-key encryption inside FrodoKEM: the lattice steps of KeyGen, Encaps and Decaps.
(module
  (import "map" "memory" (memory 1))
  (import "map" "S" (global $S i32))
  (import "map" "B" (global $B i32))
  (import "map" "C" (global $C i32))
  (import "map" "SEED_SE" (global $SEED_SE i32))
  (import "parameters" "n" (func $n (result i32)))
  (import "parameters" "row_size" (func $row_size (result i32)))
  (import "parameters" "salt_size" (func $salt_size (result i32)))
  (import "parameters" "hash_rate" (func $hash_rate (result i32)))
  (import "parameters" "b_in" (func $b_in (param i32) (result i32)))
  (import "bulk" "copy" (func $copy (param i32 i32 i32)))
  (import "modes" "SHAKE_DOMAIN" (global $SHAKE_DOMAIN i32))
  (import "sponge" "begin" (func $begin (param i32)))
  (import "sponge" "absorb" (func $absorb (param i32 i32)))
  (import "sponge" "absorb_byte" (func $absorb_byte (param i32)))
  (import "sponge" "pad" (func $pad (param i32)))
  (import "noise" "draw" (func $draw (param i32 i32)))
  (import "noise" "draw_rows" (func $draw_rows (param i32)))
  (import "matrix" "row" (func $row (param i32 i32) (result i32)))
  (import "matrix" "add_a_times_s" (func $add_a_times_s (param i32)))
  (import "matrix" "add_s_times_a" (func $add_s_times_a (param i32)))
  (import "matrix" "add_s_times_b" (func $add_s_times_b))
  (import "matrix" "subtract_b_times_s" (func $subtract_b_times_s))
  (import "codec" "pack" (func $pack (param i32 i32 i32) (result i32)))
  (import "codec" "unpack" (func $unpack (param i32 i32 i32) (result i32)))
  (import "codec" "add_message" (func $add_message))
  (import "codec" "decode" (func $decode))

  (global $KEY_NOISE i32 (i32.const 0x5f))
  (global $ENCRYPTION_NOISE i32 (i32.const 0x96))

  (func $begin_noise (param $domain i32) (param $seed i32)
    (call $begin (call $hash_rate))
    (call $absorb_byte (local.get $domain))
    (call $absorb (local.get $seed) (call $salt_size))
    (call $pad (global.get $SHAKE_DOMAIN)))

  (func $row_vectors (result i32) (i32.shr_u (call $n) (i32.const 3)))

  ;; Row k of the transpose of S, as an expanded key stores it.
  (func $stored_row (param $matrix i32) (param $k i32) (result i32)
    (i32.add (local.get $matrix) (i32.mul (local.get $k) (call $row_size))))

  ;; Completes a public key that has its seedA: b = Pack(A S + E). S stays in its region.
  (func $generate (export "generate") (param $seed_se i32) (param $pk i32)
    (call $begin_noise (global.get $KEY_NOISE) (local.get $seed_se))
    (call $draw_rows (global.get $S))
    (call $draw (global.get $B) (i32.shl (call $row_size) (i32.const 3)))
    (call $add_a_times_s (local.get $pk))
    (drop (call $pack (call $b_in (local.get $pk)) (global.get $B) (call $n))))

  (func $store_s (export "store_s") (param $matrix i32)
    (local $k i32)
    (loop $rows
      (call $copy (call $stored_row (local.get $matrix) (local.get $k)) (call $row (global.get $S) (local.get $k)) (call $row_size))
      (br_if $rows (i32.ne (local.tee $k (i32.add (local.get $k) (i32.const 1))) (i32.const 8)))))

  ;; Encrypts MESSAGE with the noise of SEED_SE: c1 = Pack(S' A + E'), c2 = Pack(S' B + E'' + Encode(u)).
  (func $encrypt (export "encrypt") (param $pk i32) (param $c i32)
    (local $k i32)
    (call $begin_noise (global.get $ENCRYPTION_NOISE) (global.get $SEED_SE))
    (call $draw_rows (global.get $S))
    (call $draw_rows (global.get $B))
    (call $draw (global.get $C) (i32.const 128))
    (call $add_s_times_a (local.get $pk))
    (loop $rows
      (local.set $c (call $pack (local.get $c) (call $row (global.get $B) (local.get $k)) (call $row_vectors)))
      (br_if $rows (i32.ne (local.tee $k (i32.add (local.get $k) (i32.const 1))) (i32.const 8))))
    (drop (call $unpack (global.get $B) (call $b_in (local.get $pk)) (call $n)))
    (call $add_s_times_b)
    (call $add_message)
    (drop (call $pack (local.get $c) (global.get $C) (i32.const 8))))

  ;; MESSAGE = Decode(C - B' S), for the stored S at $matrix.
  (func $decrypt (export "decrypt") (param $matrix i32) (param $c i32)
    (local $k i32)
    (loop $rows
      (call $copy (call $row (global.get $S) (local.get $k)) (call $stored_row (local.get $matrix) (local.get $k)) (call $row_size))
      (local.set $c (call $unpack (call $row (global.get $B) (local.get $k)) (local.get $c) (call $row_vectors)))
      (br_if $rows (i32.ne (local.tee $k (i32.add (local.get $k) (i32.const 1))) (i32.const 8))))
    (drop (call $unpack (global.get $C) (local.get $c) (i32.const 8)))
    (call $subtract_b_times_s)
    (call $decode))
)
