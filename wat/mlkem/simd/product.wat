;; The products that K-PKE asks for: a row or a column of the stored matrix, or an encoded vector,
;; times the operand. Every coefficient may be secret.
(module
  (import "map" "DECODED" (global $DECODED i32))
  (import "codec" "byte_decode" (func $byte_decode (param i32 i32 i32)))
  (import "expand" "ENTRY_SIZE" (global $ENTRY_SIZE i32))
  (import "expand" "entry" (func $entry (param i32) (result i32)))
  (import "basemul" "set_operand" (func $set_operand (param i32 i32)))
  (import "basemul" "inner_product" (func $inner_product (param i32 i32 i32 i32)))

  (export "set_operand" (func $set_operand))

  ;; f = row $i of the announced matrix, times the operand.
  (func $row_times_operand (export "row_times_operand") (param $f i32) (param $k i32) (param $i i32)
    (call $inner_product (local.get $f) (local.get $k)
      (call $entry (i32.mul (local.get $i) (local.get $k))) (global.get $ENTRY_SIZE)))

  ;; f = column $j of the announced matrix, times the operand.
  (func $column_times_operand (export "column_times_operand") (param $f i32) (param $k i32) (param $j i32)
    (call $inner_product (local.get $f) (local.get $k)
      (call $entry (local.get $j)) (i32.mul (global.get $ENTRY_SIZE) (local.get $k))))

  ;; f = ByteDecode_12 of the k polynomials at $bytes, times the operand.
  (func $encoded_times_operand (export "encoded_times_operand") (param $f i32) (param $k i32) (param $bytes i32)
    (local $j i32)
    (loop $polynomials
      (call $byte_decode (i32.add (global.get $DECODED) (i32.mul (local.get $j) (i32.const 512)))
        (i32.add (local.get $bytes) (i32.mul (local.get $j) (i32.const 384))) (i32.const 12))
      (br_if $polynomials (i32.ne (local.tee $j (i32.add (local.get $j) (i32.const 1))) (local.get $k))))
    (call $inner_product (local.get $f) (local.get $k) (global.get $DECODED) (i32.const 512)))
)
