;; Lizard (Yuan et al., section 2.5): m = 960, n = 608, l = p = 256, q = 1024, t = 2.
;;
;;   public key    m rows: a row of A, then the same row of B, at 10 bits an entry
;;   private key   the n rows of S, at 2 bits an entry
;;   ciphertext    c1, then c2, at a byte an entry
(module
  (import "map" "memory" (memory 1))
  (import "map" "CODES" (global $CODES i32))
  (import "map" "SMALL" (global $SMALL i32))
  (import "map" "SUMS" (global $SUMS i32))
  (import "map" "FACTOR" (global $FACTOR i32))
  (import "map" "TILE_A" (global $TILE_A i32))
  (import "map" "TILE_S" (global $TILE_S i32))
  (import "map" "TILE_B" (global $TILE_B i32))
  (import "tables" "LIZARD_GAUSSIAN" (global $GAUSSIAN i32))
  (import "sponge" "squeeze" (func $squeeze (param i32 i32)))
  (import "sample" "open_uniform" (func $open_uniform (param i32 i32)))
  (import "sample" "open_secrets" (func $open_secrets (param i32 i32)))
  (import "sample" "open_ephemeral" (func $open_ephemeral (param i32 i32)))
  (import "sample" "gaussian" (func $gaussian (param i32 i32 i32)))
  (import "sample" "fixed_weight" (func $fixed_weight (param i32 i32)))
  (import "codec" "spread" (func $spread (param i32) (result v128)))
  (import "codec" "align" (func $align (param v128) (result v128)))
  (import "codec" "pack" (func $pack (param i32 i32 i32)))
  (import "codec" "unpack" (func $unpack (param i32 i32 i32)))
  (import "codec" "unpack_ternary" (func $unpack_ternary (param i32 i32 i32)))
  (import "codec" "unpack_bytes" (func $unpack_bytes (param i32 i32 i32)))
  (import "codec" "round" (func $round (param i32 i32 i32)))
  (import "codec" "add_message" (func $add_message (param i32 i32 i32)))
  (import "codec" "recover_message" (func $recover_message (param i32 i32 i32 i32)))
  (import "product" "combine" (func $combine (param i32 i32 i32 i32 i32)))
  (import "product" "clear_sums" (func $clear_sums))

  (global $ID i32 (i32.const 0))
  (global $M i32 (i32.const 960))
  (global $N i32 (i32.const 608))
  (global $L i32 (i32.const 256))
  (global $A_ROW_SIZE i32 (i32.const 760))         ;; = 608 * 10 / 8
  (global $ROW_SIZE i32 (i32.const 1080))          ;; = (608 + 256) * 10 / 8
  (global $S_ROW_SIZE i32 (i32.const 64))          ;; = 256 * 2 / 8
  (global $PRIVATE_KEY_SIZE i32 (i32.const 38912)) ;; = 608 * 64
  ;; Products go a tile at a time, so that their operands stay in the first cache.
  (global $SIDE i32 (i32.const 64))
  (global $DEPTH i32 (i32.const 152))              ;; = 608 / 4

  ;; The address of entry $j, a multiple of 4, in row $i of the public key.
  (func $key_entry (param $pk i32) (param $i i32) (param $j i32) (result i32)
    (i32.add (i32.add (local.get $pk) (i32.mul (local.get $i) (global.get $ROW_SIZE)))
      (i32.add (local.get $j) (i32.shr_u (local.get $j) (i32.const 2)))))

  ;; The address of coefficient $i of a vector.
  (func $element (param $vector i32) (param $i i32) (result i32)
    (i32.add (local.get $vector) (i32.shl (local.get $i) (i32.const 1))))

  (func $tile_row (param $tile i32) (param $i i32) (param $width i32) (result i32)
    (call $element (local.get $tile) (i32.mul (local.get $i) (local.get $width))))

  ;; Unpacks SIDE rows of $width entries of the public key.
  (func $load_tile (param $tile i32) (param $corner i32) (param $width i32)
    (local $i i32)
    (loop $rows
      (call $unpack (call $tile_row (local.get $tile) (local.get $i) (local.get $width))
        (call $key_entry (local.get $corner) (local.get $i) (i32.const 0)) (local.get $width))
      (br_if $rows (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (global.get $SIDE)))))

  (func $store_tile_b (param $corner i32)
    (local $i i32)
    (loop $rows
      (call $pack (call $key_entry (local.get $corner) (local.get $i) (i32.const 0))
        (call $tile_row (global.get $TILE_B) (local.get $i) (global.get $SIDE)) (global.get $SIDE))
      (br_if $rows (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (global.get $SIDE)))))

  ;; Unpacks the tile of S that begins at row $k and column $j.
  (func $load_tile_s (param $sk i32) (param $k i32) (param $j i32)
    (local $i i32) (local $from i32)
    (local.set $from (i32.add (i32.add (local.get $sk) (i32.mul (local.get $k) (global.get $S_ROW_SIZE)))
      (i32.shr_u (local.get $j) (i32.const 2))))
    (loop $rows
      (call $unpack_ternary (call $tile_row (global.get $TILE_S) (local.get $i) (global.get $SIDE)) (local.get $from) (global.get $SIDE))
      (local.set $from (i32.add (local.get $from) (global.get $S_ROW_SIZE)))
      (br_if $rows (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (global.get $DEPTH)))))

  ;; to += vector TILE_S
  (func $times_tile_s (param $to i32) (param $vector i32)
    (call $combine (local.get $to) (global.get $TILE_S) (i32.shl (global.get $SIDE) (i32.const 1)) (local.get $vector) (global.get $DEPTH)))

  ;; TILE_B += TILE_A TILE_S
  (func $multiply_tiles
    (local $i i32)
    (loop $rows
      (call $times_tile_s (call $tile_row (global.get $TILE_B) (local.get $i) (global.get $SIDE))
        (call $tile_row (global.get $TILE_A) (local.get $i) (global.get $DEPTH)))
      (br_if $rows (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (global.get $SIDE)))))

  ;; Adds A S to the tile of B that begins at row $i and column $j.
  (func $add_product (param $pk i32) (param $sk i32) (param $i i32) (param $j i32)
    (local $k i32) (local $corner i32)
    (local.set $corner (call $key_entry (local.get $pk) (local.get $i) (i32.add (global.get $N) (local.get $j))))
    (call $load_tile (global.get $TILE_B) (local.get $corner) (global.get $SIDE))
    (loop $tiles
      (call $load_tile (global.get $TILE_A) (call $key_entry (local.get $pk) (local.get $i) (local.get $k)) (global.get $DEPTH))
      (call $load_tile_s (local.get $sk) (local.get $k) (local.get $j))
      (call $multiply_tiles)
      (br_if $tiles (i32.ne (local.tee $k (i32.add (local.get $k) (global.get $DEPTH))) (global.get $N))))
    (call $store_tile_b (local.get $corner)))

  ;; B = A S + E. Random bytes are already a packed uniform A, and a packed S from ZO(1/2).
  (func $lizard_keygen (export "keygen") (param $seed i32) (param $pk i32) (param $sk i32)
    (local $i i32) (local $j i32)
    (call $open_uniform (local.get $seed) (global.get $ID))
    (loop $rows_of_a
      (call $squeeze (call $key_entry (local.get $pk) (local.get $i) (i32.const 0)) (global.get $A_ROW_SIZE))
      (br_if $rows_of_a (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (global.get $M))))

    (call $open_secrets (local.get $seed) (global.get $ID))
    (call $squeeze (local.get $sk) (global.get $PRIVATE_KEY_SIZE))
    ;; E, which is secret, waits in B's place.
    (local.set $i (i32.const 0))
    (loop $rows_of_e
      (call $gaussian (global.get $SUMS) (global.get $GAUSSIAN) (global.get $L))
      (call $pack (call $key_entry (local.get $pk) (local.get $i) (global.get $N)) (global.get $SUMS) (global.get $L))
      (br_if $rows_of_e (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (global.get $M))))

    (local.set $i (i32.const 0))
    (loop $rows_of_b
      (local.set $j (i32.const 0))
      (loop $columns
        (call $add_product (local.get $pk) (local.get $sk) (local.get $i) (local.get $j))
        (br_if $columns (i32.ne (local.tee $j (i32.add (local.get $j) (global.get $SIDE))) (global.get $L))))
      (br_if $rows_of_b (i32.ne (local.tee $i (i32.add (local.get $i) (global.get $SIDE))) (global.get $M)))))

  (func $term (param $at i32) (param $i i32) (param $r v128) (result v128)
    (i16x8.mul (call $spread (call $key_entry (local.get $at) (local.get $i) (i32.const 0))) (local.get $r)))

  ;; Adds four rows of the public key, times four entries of r, to SUMS, in the form of $spread.
  (func $add_four_rows (param $at i32) (param $r i32)
    (local $to i32) (local $r0 v128) (local $r1 v128) (local $r2 v128) (local $r3 v128)
    (local.set $r0 (v128.load16_splat offset=0 (local.get $r)))
    (local.set $r1 (v128.load16_splat offset=2 (local.get $r)))
    (local.set $r2 (v128.load16_splat offset=4 (local.get $r)))
    (local.set $r3 (v128.load16_splat offset=6 (local.get $r)))
    (local.set $to (global.get $SUMS))
    (loop $vectors
      (v128.store (local.get $to) (i16x8.add (v128.load (local.get $to)) (i16x8.add
        (i16x8.add (call $term (local.get $at) (i32.const 0) (local.get $r0)) (call $term (local.get $at) (i32.const 1) (local.get $r1)))
        (i16x8.add (call $term (local.get $at) (i32.const 2) (local.get $r2)) (call $term (local.get $at) (i32.const 3) (local.get $r3))))))
      (local.set $at (i32.add (local.get $at) (i32.const 10)))
      (br_if $vectors (i32.ne (local.tee $to (i32.add (local.get $to) (i32.const 16))) (call $sums_end)))))

  (func $sums_end (result i32)
    (call $element (global.get $SUMS) (i32.add (global.get $N) (global.get $L))))

  ;; (c1, c2) = round((p/q) (A^T r, B^T r + (q/2) message))
  (func $lizard_encrypt (export "encrypt") (param $pk i32) (param $message i32) (param $randomness i32) (param $c i32)
    (local $i i32) (local $at i32)
    (call $open_ephemeral (local.get $randomness) (global.get $ID))
    (call $fixed_weight (global.get $CODES) (global.get $M))
    (call $unpack_ternary (global.get $SMALL) (global.get $CODES) (global.get $M))
    (call $clear_sums)
    (loop $rows
      (call $add_four_rows (call $key_entry (local.get $pk) (local.get $i) (i32.const 0)) (call $element (global.get $SMALL) (local.get $i)))
      (br_if $rows (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 4))) (global.get $M))))
    (local.set $at (global.get $SUMS))
    (loop $vectors
      (v128.store (local.get $at) (call $align (v128.load (local.get $at))))
      (br_if $vectors (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 16))) (call $sums_end))))
    (call $add_message (call $element (global.get $SUMS) (global.get $N)) (local.get $message) (global.get $L))
    (call $round (local.get $c) (global.get $SUMS) (i32.add (global.get $N) (global.get $L))))

  ;; message = round((2/p) (c2 - S^T c1))
  (func $lizard_decrypt (export "decrypt") (param $sk i32) (param $c i32) (param $message i32)
    (local $k i32) (local $j i32)
    (call $unpack_bytes (global.get $FACTOR) (local.get $c) (global.get $N))
    (call $clear_sums)
    (loop $rows
      (local.set $j (i32.const 0))
      (loop $columns
        (call $load_tile_s (local.get $sk) (local.get $k) (local.get $j))
        (call $times_tile_s (call $element (global.get $SUMS) (local.get $j)) (call $element (global.get $FACTOR) (local.get $k)))
        (br_if $columns (i32.ne (local.tee $j (i32.add (local.get $j) (global.get $SIDE))) (global.get $L))))
      (br_if $rows (i32.ne (local.tee $k (i32.add (local.get $k) (global.get $DEPTH))) (global.get $N))))
    (call $recover_message (local.get $message) (i32.add (local.get $c) (global.get $N)) (global.get $SUMS) (global.get $L)))
)
