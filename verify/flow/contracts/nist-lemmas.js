// The lemmas of P-256 and P-384, for every binary that holds one.
import { arrayAt, between, requireWithin, wraps } from '../bounds.js';
import { split } from '../values.js';

/**
 * @param {number} limbs In an element.
 * @param {number} bits In a limb.
 * @param {number} topBits Of p, in the last limb.
 * @param {number} pointSize In a row.
 * @param {number} rows In a table.
 * @returns {import('./curves.js').Curve & { TABLE: import('./curves.js').Table }}
 */
function curve(limbs, bits, topBits, pointSize, rows) {
  const low = between(0, 2 ** bits - 1);
  const top = between(-(2 ** (topBits - 3)), 2 ** topBits + 2 ** (topBits - 3));
  /** @param {number} i */
  const limitOf = (i) => (i % limbs === limbs - 1 ? top : low);

  /** @param {import('../machine.js').FlowMachine} machine @param {number} at */
  function requirePoint(machine, at) {
    for (const [i, limb] of arrayAt(machine, at, 3 * limbs, 32).entries())
      requireWithin([limb], 32, limitOf(i).low, limitOf(i).high, 'a point is tight');
  }

  /** @param {import('../machine.js').FlowMachine} machine @param {number} at */
  function assumePoint(machine, at) {
    for (let i = 0; i < 3 * limbs; i++) split(limitOf(i), machine.memory, at + 4 * i, 4);
  }

  return {
    LEMMAS: {
      /** The result is one of the row's points: test/curves/nist-kernels.test.js tries every index. */
      read_row: wraps((machine, [out, row, index]) => {
        requireWithin([index], 32, 0, 15, 'the index is in the row');
        for (let i = 0; i < 16; i++) requirePoint(machine, row + pointSize * i);
        assumePoint(machine, out);
      }),
    },
    REMEMBER: ['build_base_table'],
    LOOPS: ['build_table', 'multiply_by_comb', 'multiply_by_windows', 'invert_z'],
    FIELD: ['field_multiply', 'field_square', 'field_combine', 'point_double', 'point_add_affine'],
    TABLE: {
      size: rows * 16 * pointSize,
      assume(machine, at) {
        for (let i = 0; i < rows * 16; i++) assumePoint(machine, at + pointSize * i);
      },
    },
  };
}

export const p256 = curve(9, 29, 24, 112, 13);
export const p384 = curve(14, 28, 20, 176, 11);
