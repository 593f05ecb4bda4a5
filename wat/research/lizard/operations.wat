;; What js/research/internal/pke.js calls. $id is 0 for Lizard and 1 for ring-Lizard; the other arguments
;; are addresses, which are trusted. Each operation wipes, and returns a status.
(module
  (import "bulk" "wipe" (func $wipe))
  (import "lizard" "keygen" (func $lizard_keygen (param i32 i32 i32)))
  (import "lizard" "encrypt" (func $lizard_encrypt (param i32 i32 i32 i32)))
  (import "lizard" "decrypt" (func $lizard_decrypt (param i32 i32 i32)))
  (import "ring" "keygen" (func $ring_keygen (param i32 i32 i32)))
  (import "ring" "encrypt" (func $ring_encrypt (param i32 i32 i32 i32)))
  (import "ring" "decrypt" (func $ring_decrypt (param i32 i32 i32)))
  (import "ring" "is_bad_key" (func $is_bad_key (param i32) (result i32)))
  (import "status" "DONE" (global $DONE i32))
  (import "status" "BAD_PRIVATE_KEY" (global $BAD_PRIVATE_KEY i32))

  (func $finish (param $status i32) (result i32)
    (call $wipe)
    (local.get $status))

  (func $keygen (export "_keygen") (param $id i32) (param $seed i32) (param $pk i32) (param $sk i32) (result i32)
    (if (local.get $id)
      (then (call $ring_keygen (local.get $seed) (local.get $pk) (local.get $sk)))
      (else (call $lizard_keygen (local.get $seed) (local.get $pk) (local.get $sk))))
    (call $finish (global.get $DONE)))

  (func $encrypt (export "_encrypt") (param $id i32) (param $pk i32) (param $message i32) (param $randomness i32) (param $c i32) (result i32)
    (if (local.get $id)
      (then (call $ring_encrypt (local.get $pk) (local.get $message) (local.get $randomness) (local.get $c)))
      (else (call $lizard_encrypt (local.get $pk) (local.get $message) (local.get $randomness) (local.get $c))))
    (call $finish (global.get $DONE)))

  (func $decrypt (export "_decrypt") (param $id i32) (param $sk i32) (param $c i32) (param $message i32) (result i32)
    (if (local.get $id)
      (then
        (if (call $is_bad_key (local.get $sk)) (then (return (call $finish (global.get $BAD_PRIVATE_KEY)))))
        (call $ring_decrypt (local.get $sk) (local.get $c) (local.get $message)))
      (else (call $lizard_decrypt (local.get $sk) (local.get $c) (local.get $message))))
    (call $finish (global.get $DONE)))
)
