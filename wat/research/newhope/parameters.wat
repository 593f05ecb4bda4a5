;; Sizes in bytes, and the parts of keys and ciphertexts, for n = 512 or 1024. All are public.
;;
;;   ek = b || publicseed        dk = s || ek || SHAKE256(ek) || z        ciphertext = u || h || d
(module
  ;; A polynomial in memory, and encoded at 14 bits a coefficient.
  (func (export "poly_size") (param $n i32) (result i32) (i32.shl (local.get $n) (i32.const 1)))
  (func $encoded_size (param $n i32) (result i32) (i32.mul (i32.shr_u (local.get $n) (i32.const 2)) (i32.const 7)))

  ;; What follows the encoded polynomial at $at: the seed in ek, ek in dk, or h in a ciphertext.
  (func $after_poly (export "after_poly") (param $n i32) (param $at i32) (result i32)
    (i32.add (local.get $at) (call $encoded_size (local.get $n))))

  (func $ek_size (export "ek_size") (param $n i32) (result i32)
    (i32.add (call $encoded_size (local.get $n)) (i32.const 32)))

  (func $hash_in (export "hash_in") (param $n i32) (param $dk i32) (result i32)
    (i32.add (call $after_poly (local.get $n) (local.get $dk)) (call $ek_size (local.get $n))))

  (func (export "z_in") (param $n i32) (param $dk i32) (result i32)
    (i32.add (call $hash_in (local.get $n) (local.get $dk)) (i32.const 32)))

  ;; u and h take 14 + 3 bits a coefficient.
  (func $d_in (export "d_in") (param $n i32) (param $c i32) (result i32)
    (i32.add (local.get $c) (i32.mul (i32.shr_u (local.get $n) (i32.const 3)) (i32.const 17))))

  (func (export "ciphertext_size") (param $n i32) (result i32)
    (call $d_in (local.get $n) (i32.const 32)))
)
