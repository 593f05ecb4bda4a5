// Mutants that no test can tell from the source, by the ids that run.js prints.
export const EQUIVALENT = [
  {
    reason: 'The operands have no set bit in common, so OR and XOR agree.',
    mutants: [
      'wat/mlkem/scalar/codec.wat $byte_encode: (local.set $bits ({i32.or -> i32.xor} (local.get $bits) (i32.shl (call $get (local.get $f) (local.get $i)) (local.get $count))))',
      'wat/mlkem/simd/jobs.wat $prepend_byte: ({i32.or -> i32.xor} (local.get $byte) (i32.shl (local.get $rest) (i32.const 8))))',
    ],
  },
  {
    reason: 'The operand is below 2^16, so its sign bit is clear.',
    mutants: [
      'wat/mlkem/scalar/sample.wat $sample_ntt: ({i32.shr_u -> i32.shr_s} (i32.load16_u offset=1 align=1 (local.get $at)) (i32.const 4))))',
      'wat/mlkem/simd/codec.wat $byte_encode: (local.set $half ({i64.extend_i32_u -> i64.extend_i32_s} (i32.shl (local.get $d) (i32.const 2))))',
      'wat/mlkem/simd/sample.wat $sample_ntt: (local.set $to (call $keep (local.get $to) (local.get $y) ({i32.shr_u -> i32.shr_s} (local.get $kept) (i32.const 8))))',
      'wat/mlkem/scalar/sample.wat $sample_cbd: (call $bit_sum ({i32.shr_u -> i32.shr_s} (local.get $bits) (local.get $eta)))))',
    ],
  },
  {
    reason: 'The mask drops the bits that sign extension sets.',
    mutants: [
      'wat/mlkem/scalar/sample.wat $sample_ntt: (i32.and ({i32.load16_u -> i32.load16_s} align=1 (local.get $at)) (i32.const 0xfff))))',
    ],
  },
  {
    reason: 'A pair starts at an even bit, so the swizzle picks only bytes 0, 2, 4 and 6 of this table.',
    mutants: [
      'wat/mlkem/simd/codec.wat $byte_decode: (i8x16.swizzle (v128.const i8x16 64 0 16 0 4 0 1 {0 -> 1} 0 0 0 0 0 0 0 0)',
      'wat/mlkem/simd/codec.wat $byte_decode: (i8x16.swizzle (v128.const i8x16 64 0 16 0 4 0 1 0 0 0 0 0 0 0 {0 -> 1} 0)',
      'wat/mlkem/simd/codec.wat $byte_decode: (i8x16.swizzle (v128.const i8x16 64 0 16 0 4 {0 -> 1} 1 0 0 0 0 0 0 0 0 0)',
    ],
  },
  {
    reason:
      'Speed only: it finishes the jobs before every noise polynomial, and after the first none is left.',
    mutants: [
      'wat/mlkem/simd/expand.wat $noise: (if ({i32.eqz -> i32.clz} (local.get $n)) (then (call $complete)))',
    ],
  },
  {
    reason: 'An announcement sets the global before anything reads it.',
    mutants: [
      'wat/mlkem/simd/jobs.wat $noise_seed: (global $noise_seed (mut i32) (i32.const {0 -> -1}))',
      'wat/mlkem/simd/expand.wat $matrix: (global $matrix (mut i32) (i32.const {0 -> -1}))',
      'wat/mlkem/simd/jobs.wat $eta1_count: (global $eta1_count (mut i32) (i32.const {0 -> -1}))',
    ],
  },
  {
    reason: 'The flag is only compared with zero.',
    mutants: [
      'wat/curves/nist/curve.wat $multiply_base: (i32.store8 (global.get $READY) (i32.const {1 -> 2}))))',
      'wat/curves/x25519/curve.wat $own_fraction: (i32.store8 (global.get $READY) (i32.const {1 -> 2}))))',
    ],
  },
  {
    reason: 'The mask keeps only bits that both forms give.',
    mutants: [
      'wat/curves/x25519-scalar/curve.wat $clamp: (i32.store8 (global.get $SCALAR) (i32.and ({i32.load8_u -> i32.load} (local.get $scalar)) (i32.const 248)))',
      'wat/curves/nist/encoding.wat $is_zero: (i32.and ({i32.shr_s -> i32.shr_u} (i32.sub (local.get $any) (i32.const 1)) (i32.const 8)) (i32.const 1)))',
    ],
  },
];
