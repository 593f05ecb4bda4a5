;; The parameter sets, and the layout of keys and ciphertexts. All of it is public. Lengths are in bytes.
;;
;;   seed = s | seedSE | z     pk = seedA | b     sk = s | pk | transpose of S | pkh     c = c1 | c2 | salt
;;
;; A set's id is the specification's B, the message bits in an entry: 2, 3 or 4.
(module
  (import "tables" "DIMENSIONS" (global $DIMENSIONS i32))
  (import "map" "memory" (memory 1))

  (global $id (mut i32) (i32.const 0))

  ;; Every operation begins with this.
  (func $choose (export "choose") (param $id i32) (global.set $id (local.get $id)))

  (func $message_bits (export "message_bits") (result i32) (global.get $id))

  ;; 0, 1 or 2: the set's place in a table.
  (func $set_index (export "set_index") (result i32) (i32.sub (global.get $id) (i32.const 2)))

  (func $n (export "n") (result i32)
    (i32.load16_u (i32.add (global.get $DIMENSIONS) (i32.shl (call $set_index) (i32.const 1)))))

  ;; A row of n entries, unpacked.
  (func $row_size (export "row_size") (result i32) (i32.shl (call $n) (i32.const 1)))

  ;; D, with q = 2^D: 15 for FrodoKEM-640, else 16. It is also the size of a packed vector.
  (func $log_q (export "log_q") (result i32)
    (i32.sub (i32.const 16) (i32.eqz (call $set_index))))

  ;; SHAKE128's for FrodoKEM-640, else SHAKE256's.
  (func $hash_rate (export "hash_rate") (result i32)
    (i32.add (i32.const 136) (i32.shl (i32.eqz (call $set_index)) (i32.const 5))))

  ;; Of s, u, k, pkh and the shared key.
  (func $secret_size (export "secret_size") (result i32) (i32.shl (global.get $id) (i32.const 3)))

  ;; Of the salt and of seedSE.
  (func $salt_size (export "salt_size") (result i32) (i32.shl (global.get $id) (i32.const 4)))

  ;; Of b and of c1.
  (func $packed_size (export "packed_size") (result i32) (i32.mul (call $n) (call $log_q)))

  ;; Of c1 and c2 together.
  (func $encrypted_size (export "encrypted_size") (result i32)
    (i32.add (call $packed_size) (i32.shl (call $log_q) (i32.const 3))))

  (func $pk_size (export "pk_size") (result i32) (i32.add (i32.const 16) (call $packed_size)))

  (func $b_in (export "b_in") (param $pk i32) (result i32) (i32.add (local.get $pk) (i32.const 16)))

  (func $pk_in (export "pk_in") (param $sk i32) (result i32) (i32.add (local.get $sk) (call $secret_size)))

  (func $matrix_in (export "matrix_in") (param $sk i32) (result i32)
    (i32.add (call $pk_in (local.get $sk)) (call $pk_size)))

  (func $pkh_in (export "pkh_in") (param $sk i32) (result i32)
    (i32.add (call $matrix_in (local.get $sk)) (i32.shl (call $row_size) (i32.const 3))))
)
