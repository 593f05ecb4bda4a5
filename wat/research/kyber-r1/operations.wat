;; Kyber's CPA encryption of round 1 (Yuan et al., section 2.6), with k = 3, q = 7681 and eta = 4.
;; $method is that of product.wat, and changes no byte. Each operation returns a status, and wipes.
;;
;;   public key  1088 bytes: t in 11 bits a coefficient, then rho
;;   private key 1248 bytes: NTT(s) in 13 bits
;;   ciphertext  1152 bytes: u in 11 bits, then v in 3
;;
;; The codec is ML-KEM's, on this binary's constants. Its lanes just hold the 13-bit encoding.
(module
  (import "map" "DECLASSIFIED_RHO" (global $DECLASSIFIED_RHO i32))
  (import "map" "G_OUT" (global $G_OUT i32))
  (import "map" "ENCODED" (global $ENCODED i32))
  (import "map" "F" (global $F i32))
  (import "map" "G" (global $G i32))
  (import "map" "SECRET" (global $SECRET i32))
  (import "map" "VECTOR" (global $VECTOR i32))
  (import "map" "MATRIX" (global $MATRIX i32))
  (import "bulk" "copy" (func $copy (param i32 i32 i32)))
  (import "bulk" "wipe" (func $wipe))
  (import "constant-time" "declassify" (func $declassify (param i32) (result i32)))
  (import "modes" "SHA3_512_RATE" (global $SHA3_512_RATE i32))
  (import "modes" "SHA3_DOMAIN" (global $SHA3_DOMAIN i32))
  (import "sponge" "begin" (func $begin (param i32)))
  (import "sponge" "absorb" (func $absorb (param i32 i32)))
  (import "sponge" "pad" (func $pad (param i32)))
  (import "sponge" "squeeze" (func $squeeze (param i32 i32)))
  (import "codec" "compress" (func $compress (param i32 i32)))
  (import "codec" "decompress" (func $decompress (param i32 i32)))
  (import "codec" "byte_encode" (func $byte_encode (param i32 i32 i32)))
  (import "codec" "byte_decode" (func $byte_decode (param i32 i32 i32)))
  (import "secret-codec" "encode13" (func $encode13 (param i32 i32)))
  (import "secret-codec" "decode13" (func $decode13 (param i32 i32)))
  (import "poly" "nth" (func $nth (param i32 i32) (result i32)))
  (import "poly" "add" (func $add (param i32 i32)))
  (import "poly" "subtract" (func $subtract (param i32 i32)))
  (import "expand" "matrix" (func $matrix (param i32)))
  (import "expand" "noise" (func $noise (param i32 i32 i32)))
  (import "expand" "noise_row" (func $noise_row (param i32 i32 i32)))
  (import "product" "transform_secret" (func $transform_secret))
  (import "product" "ready_noise" (func $ready_noise (param i32)))
  (import "product" "ready_key" (func $ready_key (param i32) (result i32)))
  (import "product" "ready_matrix" (func $ready_matrix (param i32)))
  (import "product" "ready" (func $ready (param i32 i32)))
  (import "product" "times_secret" (func $times_secret (param i32 i32)))
  (import "product" "multiply" (func $product (param i32 i32 i32)))
  (import "status" "DONE" (global $DONE i32))
  (import "status" "BAD_PRIVATE_KEY" (global $BAD_PRIVATE_KEY i32))

  (global $K i32 (i32.const 3))
  ;; Bits a coefficient: of t and u, of v, of the private key, and of the message.
  (global $DU i32 (i32.const 11))
  (global $DV i32 (i32.const 3))
  (global $DS i32 (i32.const 13))
  (global $DM i32 (i32.const 1))

  (func $finish (param $status i32) (result i32)
    (call $wipe)
    (local.get $status))

  ;; The address after $n polynomials of $d bits a coefficient.
  (func $after (param $bytes i32) (param $n i32) (param $d i32) (result i32)
    (i32.add (local.get $bytes) (i32.shl (i32.mul (local.get $n) (local.get $d)) (i32.const 5))))

  ;; Encoding goes through ENCODED, so that it spoils nothing of the caller's.
  (func $deliver (param $bytes i32) (param $d i32)
    (call $copy (local.get $bytes) (global.get $ENCODED) (i32.shl (local.get $d) (i32.const 5))))

  (func $pack (param $bytes i32) (param $f i32) (param $d i32)
    (call $compress (local.get $f) (local.get $d))
    (call $byte_encode (global.get $ENCODED) (local.get $f) (local.get $d))
    (call $deliver (local.get $bytes) (local.get $d)))

  (func $unpack (param $f i32) (param $bytes i32) (param $d i32)
    (call $byte_decode (local.get $f) (local.get $bytes) (local.get $d))
    (call $decompress (local.get $f) (local.get $d)))

  ;; Writes Compress(A s + e), or Compress(A^T r + e1) if $transposed is 1, with the noise of $seed.
  ;; Leaves s or r readied at SECRET.
  (func $noisy_product (param $method i32) (param $bytes i32) (param $seed i32) (param $transposed i32)
    (local $i i32)
    (call $matrix (local.get $transposed))
    (call $ready_matrix (local.get $method))
    (call $noise_row (global.get $SECRET) (local.get $seed) (i32.const 0))
    (call $ready_noise (local.get $method))
    (call $noise_row (global.get $VECTOR) (local.get $seed) (global.get $K))
    (loop $rows
      (call $times_secret (local.get $method) (call $nth (global.get $MATRIX) (i32.mul (local.get $i) (global.get $K))))
      (call $add (global.get $F) (call $nth (global.get $VECTOR) (local.get $i)))
      (call $pack (call $after (local.get $bytes) (local.get $i) (global.get $DU)) (global.get $F) (global.get $DU))
      (br_if $rows (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (global.get $K)))))

  ;; F = the inner product of SECRET and the vector, t or u, that is compressed at $bytes.
  (func $compressed_times_secret (param $method i32) (param $bytes i32)
    (local $i i32)
    (loop $polynomials
      (call $unpack (call $nth (global.get $VECTOR) (local.get $i))
        (call $after (local.get $bytes) (local.get $i) (global.get $DU)) (global.get $DU))
      (call $ready (local.get $method) (call $nth (global.get $VECTOR) (local.get $i)))
      (br_if $polynomials (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (global.get $K))))
    (call $times_secret (local.get $method) (global.get $VECTOR)))

  (func $keygen (export "_keygen") (param $method i32) (param $seed i32) (param $pk i32) (param $sk i32) (result i32)
    (local $i i32)
    ;; rho || sigma = SHA3-512(seed)
    (call $begin (global.get $SHA3_512_RATE))
    (call $absorb (local.get $seed) (i32.const 32))
    (call $pad (global.get $SHA3_DOMAIN))
    (call $squeeze (global.get $G_OUT) (i32.const 64))
    (call $copy (global.get $DECLASSIFIED_RHO) (global.get $G_OUT) (i32.const 32))  ;; DECLASSIFIES rho
    (call $noisy_product (local.get $method) (local.get $pk) (i32.add (global.get $G_OUT) (i32.const 32)) (i32.const 0))
    (call $copy (call $after (local.get $pk) (global.get $K) (global.get $DU)) (global.get $DECLASSIFIED_RHO) (i32.const 32))
    (if (local.get $method) (then (call $transform_secret)))  ;; the NTT has done so already
    (loop $polynomials
      (call $encode13 (global.get $ENCODED) (call $nth (global.get $SECRET) (local.get $i)))
      (call $deliver (call $after (local.get $sk) (local.get $i) (global.get $DS)) (global.get $DS))
      (br_if $polynomials (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (global.get $K))))
    (call $finish (global.get $DONE)))

  ;; Any 1088 bytes are a public key.
  (func $encrypt (export "_encrypt")
    (param $method i32) (param $pk i32) (param $message i32) (param $randomness i32) (param $c i32) (result i32)
    ;; DECLASSIFIES rho
    (call $copy (global.get $DECLASSIFIED_RHO) (call $after (local.get $pk) (global.get $K) (global.get $DU)) (i32.const 32))
    (call $noisy_product (local.get $method) (local.get $c) (local.get $randomness) (i32.const 1))
    ;; v = t r + e2 + Decompress(message), at most 3q + 4 + 3841 in magnitude
    (call $compressed_times_secret (local.get $method) (local.get $pk))
    (call $noise (global.get $G) (local.get $randomness) (i32.shl (global.get $K) (i32.const 1)))
    (call $add (global.get $F) (global.get $G))
    (call $unpack (global.get $G) (local.get $message) (global.get $DM))
    (call $add (global.get $F) (global.get $G))
    (call $pack (call $after (local.get $c) (global.get $K) (global.get $DU)) (global.get $F) (global.get $DV))
    (call $finish (global.get $DONE)))

  ;; Any 1152 bytes are a ciphertext.
  (func $decrypt (export "_decrypt") (param $method i32) (param $sk i32) (param $c i32) (param $message i32) (result i32)
    (local $i i32)
    (loop $polynomials
      (call $decode13 (call $nth (global.get $SECRET) (local.get $i))
        (call $after (local.get $sk) (local.get $i) (global.get $DS)))
      (br_if $polynomials (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (global.get $K))))
    (if (call $declassify (call $ready_key (local.get $method)))
      (then (return (call $finish (global.get $BAD_PRIVATE_KEY)))))
    ;; message = Compress(v - s u)
    (call $compressed_times_secret (local.get $method) (local.get $c))
    (call $unpack (global.get $G) (call $after (local.get $c) (global.get $K) (global.get $DU)) (global.get $DV))
    (call $subtract (global.get $G) (global.get $F))
    (call $pack (local.get $message) (global.get $G) (global.get $DM))
    (call $finish (global.get $DONE)))

  ;; h = f g by the NTT, to compare with Kronecker multiplication. Each is 256 int16, at a multiple of 16.
  (func $multiply (export "_multiply") (param $h i32) (param $f i32) (param $g i32)
    (call $product (local.get $h) (local.get $f) (local.get $g))
    (call $wipe))
)
