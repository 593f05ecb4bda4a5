// Mutants that no test can tell from the source, by the ids that run.js prints.
export const EQUIVALENT = [
  {
    reason: 'The operands have no set bit in common, so OR and XOR agree.',
    mutants: [
      'wat/mlkem/scalar/codec.wat $byte_encode: (local.set $bits ({i32.or -> i32.xor} (local.get $bits) (i32.shl (call $get (local.get $f) (local.get $i)) (local.get $count))))',
      'wat/mlkem/simd/jobs.wat $prepend_byte: ({i32.or -> i32.xor} (local.get $byte) (i32.shl (local.get $rest) (i32.const 8))))',
      'wat/curves/x25519/encoding.wat $fe_encode: ({i64.or -> i64.xor} (i64.shr_u (local.get $word) (i64.const 48))',
      'wat/hybrid/xwing.wat $outside: ({i32.or -> i32.xor} (i32.lt_u (local.get $buffer) (global.get $io_start))',
    ],
  },
  {
    reason: 'The operand is never large enough to set its sign bit.',
    mutants: [
      'wat/mlkem/scalar/sample.wat $sample_ntt: ({i32.shr_u -> i32.shr_s} (i32.load16_u offset=1 align=1 (local.get $at)) (i32.const 4))))',
      'wat/mlkem/simd/codec.wat $byte_encode: (local.set $half ({i64.extend_i32_u -> i64.extend_i32_s} (i32.shl (local.get $d) (i32.const 2))))',
      'wat/mlkem/simd/sample.wat $sample_ntt: (local.set $to (call $keep (local.get $to) (local.get $y) ({i32.shr_u -> i32.shr_s} (local.get $kept) (i32.const 8))))',
      'wat/mlkem/scalar/sample.wat $sample_cbd: (call $bit_sum ({i32.shr_u -> i32.shr_s} (local.get $bits) (local.get $eta)))))',
      'wat/curves/x25519/carry.wat $carry_of: (func $carry_of (param $column v128) (result v128) ({i64x2.shr_u -> i64x2.shr_s} (local.get $column) (i32.const 51)))',
      'wat/curves/x25519/ladder.wat $ladder: ({i32.shr_u -> i32.shr_s} (i32.load8_u offset=1 (i32.add (global.get $SCALAR) (i32.shr_u (local.get $t) (i32.const 3))))',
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
      'wat/mlkem/simd/jobs.wat $eta1: (global $eta1 (mut i32) (i32.const {0 -> -1}))',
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
  {
    reason: 'Speed only: the left state never gets a job, and the other two do them all.',
    mutants: [
      'wat/mlkem/simd/scheduler.wat $step: (if ({i32.eqz -> i32.popcnt} (call $busy (global.get $LEFT_JOB)))',
    ],
  },
  {
    reason: 'Speed only: it derives the same rejection key a second time.',
    mutants: ['wat/mlkem/mlkem.wat $decaps_internal: (if ({i32.eqz -> i32.clz} (local.get $started))'],
  },
  {
    reason: 'No result reads the bytes that change.',
    mutants: [
      'wat/curves/nist/multiples.wat $build_table: (memory.fill (i32.add (global.get $Z1) (global.get $ELEMENT)) (i32.const {0 -> 1})',
      'wat/curves/x25519/ladder.wat $ladder: (call $copy_pairs (local.get $fraction) (global.get $X2_Z2) (i32.const {1 -> 2})))',
    ],
  },
];
