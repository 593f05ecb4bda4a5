/**
 * Writes tables as a data-only WAT module.
 *
 * @typedef {object} Table
 * @property {string} name The global that holds its address.
 * @property {string} formula What it holds, for the comment above it.
 * @property {1 | 2 | 4 | 8} width Bytes a value.
 * @property {(number | bigint)[]} values
 */

/**
 * Where each kind of file puts its tables. A file has the same addresses in every binary that links it.
 * One kind may run over the room of another that is never linked with it. A test checks each binary for overlaps.
 */
const STARTS = { keccak: 0, scheme: 192, label: 704, curve: 720, simd: 1312, sampler: 2480 };

const LINE_BYTES = 32;

/** @param {Table} table @returns {string[]} its bytes, little-endian, as WAT escapes */
function escapes({ width, values }) {
  return values.flatMap((value) =>
    Array.from({ length: width }, (_, i) => {
      const byte = BigInt.asUintN(8, BigInt(value) >> BigInt(8 * i));
      return `\\${byte.toString(16).padStart(2, '0')}`;
    }),
  );
}

/** Lays the tables out in order, each at a multiple of 16. @param {keyof typeof STARTS} kind @param {Table[]} tables */
export function tablesModule(kind, tables) {
  const lines = [';; Data only, written by `npm run gen`. Do not edit.', '(module'];
  lines.push('  (import "map" "memory" (memory 1))');
  let address = STARTS[kind];
  for (const table of tables) {
    const bytes = escapes(table);
    lines.push('', `  ;; ${table.formula}`);
    lines.push(`  (global (export "${table.name}") i32 (i32.const ${address})) ;; [${bytes.length}]`);
    lines.push(`  (data (i32.const ${address})`);
    for (let i = 0; i < bytes.length; i += LINE_BYTES) {
      lines.push(`    "${bytes.slice(i, i + LINE_BYTES).join('')}"`);
    }
    lines.push('  )');
    address += Math.ceil(bytes.length / 16) * 16;
  }
  return `${lines.join('\n')}\n)\n`;
}

/** @param {number} length @returns {number[]} 0, 1, ..., length - 1 */
export const range = (length) => Array.from({ length }, (_, i) => i);
