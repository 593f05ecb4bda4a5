;; K-PKE, the encryption scheme inside ML-KEM (FIPS 203, section 5), in Wasm 1.0.
;;
;; The matrix and the noise are first announced, then used. In between, a back end is free to compute
;; them, and the SIMD one does so inside the permutations of whatever hash runs meanwhile.
;;
;; A product has one "operand": the vector of k polynomials that $set_operand was given. F and E are
;; the two polynomials being worked on. $byte_encode may spoil the 16 bytes after its output, so
;; outputs are written in ascending order, and what follows one is written later or is spare.
;; Everything is secret except k and rho.
(module
  (import "map" "F" (global $F i32))
  (import "map" "E" (global $E i32))
  (import "map" "DECLASSIFIED_RHO" (global $DECLASSIFIED_RHO i32))
  (import "parameters" "eta1" (func $eta1 (param i32) (result i32)))
  (import "parameters" "du" (func $du (param i32) (result i32)))
  (import "parameters" "dv" (func $dv (param i32) (result i32)))
  (import "parameters" "after" (func $after (param i32 i32 i32) (result i32)))
  (import "parameters" "rho_in" (func $rho_in (param i32 i32) (result i32)))
  (import "bulk" "copy" (func $copy (param i32 i32 i32)))
  (import "expand" "announce_matrix" (func $announce_matrix (param i32)))
  (import "expand" "announce_noise" (func $announce_noise (param i32 i32 i32 i32)))
  (import "expand" "noise" (func $noise (param i32 i32)))
  (import "product" "set_operand" (func $set_operand (param i32 i32)))
  (import "product" "row_times_operand" (func $row_times_operand (param i32 i32 i32)))
  (import "product" "column_times_operand" (func $column_times_operand (param i32 i32 i32)))
  (import "product" "encoded_times_operand" (func $encoded_times_operand (param i32 i32 i32)))
  (import "ntt" "ntt" (func $ntt (param i32)))
  (import "ntt" "inverse_ntt" (func $inverse_ntt (param i32)))
  (import "poly" "add" (func $add (param i32 i32)))
  (import "poly" "subtract" (func $subtract (param i32 i32)))
  (import "poly" "normalize" (func $normalize (param i32)))
  (import "codec" "byte_encode" (func $byte_encode (param i32 i32 i32)))
  (import "codec" "byte_decode" (func $byte_decode (param i32 i32 i32)))
  (import "codec" "compress" (func $compress (param i32 i32)))
  (import "codec" "decompress" (func $decompress (param i32 i32)))

  ;; Announces the matrix of the 32-byte seed at $rho. This DECLASSIFIES rho: it is part of the
  ;; public key, and sampling the matrix branches on what is derived from it.
  (func $announce_rho (param $k i32) (param $rho i32)
    (call $copy (global.get $DECLASSIFIED_RHO) (local.get $rho) (i32.const 32))
    (call $announce_matrix (local.get $k)))

  ;; Algorithm 14, lines 3-8.
  (func $announce_public_key (export "announce_public_key") (param $k i32) (param $ek i32)
    (call $announce_rho (local.get $k) (call $rho_in (local.get $k) (local.get $ek))))

  ;; Polynomial $i at $bytes = ByteEncode_12(f).
  (func $encode (param $bytes i32) (param $i i32) (param $f i32)
    (call $normalize (local.get $f))
    (call $byte_encode (call $after (local.get $bytes) (local.get $i) (i32.const 12)) (local.get $f) (i32.const 12)))

  ;; $bytes = ByteEncode_d(Compress_d(f)).
  (func $pack (param $bytes i32) (param $f i32) (param $d i32)
    (call $compress (local.get $f) (local.get $d))
    (call $byte_encode (local.get $bytes) (local.get $f) (local.get $d)))

  ;; f = Decompress_d(ByteDecode_d($bytes)).
  (func $unpack (param $f i32) (param $bytes i32) (param $d i32)
    (call $byte_decode (local.get $f) (local.get $bytes) (local.get $d))
    (call $decompress (local.get $f) (local.get $d)))

  ;; Algorithm 13, K-PKE.KeyGen, lines 2-15: $seeds holds rho || sigma, which must stay there.
  (func $announce_seeds (export "announce_seeds") (param $k i32) (param $seeds i32)
    (call $announce_rho (local.get $k) (local.get $seeds))                          ;; 3-7: A
    (call $announce_noise (i32.add (local.get $seeds) (i32.const 32))               ;; 8-15: s, e
      (i32.add (local.get $k) (local.get $k)) (call $eta1 (local.get $k)) (i32.const 0)))

  ;; The rest of Algorithm 13, once its seeds have been announced.
  ;; Writes ek, and dk unless $dk is 0. The matrix stays announced.
  (func $pke_keygen (export "keygen") (param $k i32) (param $ek i32) (param $dk i32)
    (local $i i32)
    (loop $each_s
      (call $noise (global.get $F) (local.get $i))
      (call $ntt (global.get $F))                                                   ;; 16
      (call $set_operand (local.get $i) (global.get $F))
      (if (local.get $dk)
        (then (call $encode (local.get $dk) (local.get $i) (global.get $F))))       ;; 20
      (br_if $each_s (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (local.get $k))))
    (local.set $i (i32.const 0))
    (loop $each_t
      (call $noise (global.get $E) (i32.add (local.get $k) (local.get $i)))
      (call $ntt (global.get $E))                                                   ;; 17
      (call $row_times_operand (global.get $F) (local.get $k) (local.get $i))       ;; 18: t = A s + e
      (call $add (global.get $F) (global.get $E))
      (call $encode (local.get $ek) (local.get $i) (global.get $F))                 ;; 19
      (br_if $each_t (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (local.get $k))))
    (call $copy (call $rho_in (local.get $k) (local.get $ek)) (global.get $DECLASSIFIED_RHO) (i32.const 32)))

  ;; Algorithm 14, lines 9-17: y (k polynomials with eta1), then e1 and e2 (k + 1 with eta2).
  (func $announce_randomness (export "announce_randomness") (param $k i32) (param $r i32)
    (call $announce_noise (local.get $r)
      (local.get $k) (call $eta1 (local.get $k)) (i32.add (local.get $k) (i32.const 1))))

  ;; Algorithm 14, K-PKE.Encrypt, once its public key and its randomness have been announced.
  (func $encrypt (export "encrypt") (param $k i32) (param $ek i32) (param $m i32) (param $c i32)
    (local $i i32)
    (loop $each_y
      (call $noise (global.get $F) (local.get $i))
      (call $ntt (global.get $F))                                                   ;; 18
      (call $set_operand (local.get $i) (global.get $F))
      (br_if $each_y (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (local.get $k))))
    (local.set $i (i32.const 0))
    (loop $each_u
      (call $column_times_operand (global.get $F) (local.get $k) (local.get $i))    ;; 19: u = A^T y + e1
      (call $inverse_ntt (global.get $F))
      (call $noise (global.get $E) (i32.add (local.get $k) (local.get $i)))
      (call $add (global.get $F) (global.get $E))
      (call $pack (local.get $c) (global.get $F) (call $du (local.get $k)))         ;; 22
      (local.set $c (call $after (local.get $c) (i32.const 1) (call $du (local.get $k))))
      (br_if $each_u (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (local.get $k))))
    (call $encoded_times_operand (global.get $F) (local.get $k) (local.get $ek))    ;; 2, 21: v = t y + e2 + mu
    (call $inverse_ntt (global.get $F))
    (call $noise (global.get $E) (i32.add (local.get $k) (local.get $k)))
    (call $add (global.get $F) (global.get $E))
    (call $unpack (global.get $E) (local.get $m) (i32.const 1))                     ;; 20
    (call $add (global.get $F) (global.get $E))
    (call $pack (local.get $c) (global.get $F) (call $dv (local.get $k))))          ;; 23

  ;; Algorithm 15, K-PKE.Decrypt.
  (func $decrypt (export "decrypt") (param $k i32) (param $dk i32) (param $c i32) (param $m i32)
    (local $i i32)
    (loop $each_u
      (call $unpack (global.get $F) (local.get $c) (call $du (local.get $k)))       ;; 3
      (call $ntt (global.get $F))
      (call $set_operand (local.get $i) (global.get $F))
      (local.set $c (call $after (local.get $c) (i32.const 1) (call $du (local.get $k))))
      (br_if $each_u (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (local.get $k))))
    (call $encoded_times_operand (global.get $E) (local.get $k) (local.get $dk))    ;; 5, 6: w = v - s u
    (call $inverse_ntt (global.get $E))
    (call $unpack (global.get $F) (local.get $c) (call $dv (local.get $k)))         ;; 4
    (call $subtract (global.get $F) (global.get $E))
    (call $pack (local.get $m) (global.get $F) (i32.const 1)))                      ;; 7
)
