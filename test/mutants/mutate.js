// Lists every single change to an opcode, a constant or an offset in the sources of ML-KEM, Keccak, the curves and the hybrids.
import { readSources } from '../../tools/build/assemble.js';
import { TARGETS } from '../../tools/build/targets.js';

export const LATTICES = ['mlkem', 'mlkem-scalar', 'kyber'];
export const CURVES = ['xwing', 'xwing-scalar', 'hybrid-p256', 'hybrid-p384', 'x25519', 'p256', 'p384'];

export const SOURCES = Object.fromEntries(
  [...LATTICES, ...CURVES].map((target) => [target, readSources(TARGETS[target])]),
);

// Tables and the release number are generated. A map has no instructions: any layout without an overlap
// is as good as another, and map.test.js checks that.
const LEFT_OUT = /[/-](tables|release|map)\.wat$/;

/** An operation becomes each other one of its group. Those that a type lacks do not assemble. */
const GROUPS = [
  'add sub mul',
  'and or xor',
  'andnot and',
  'shl shr_u',
  'shr_u shr_s',
  'rotl rotr',
  'eq ne',
  'lt_u le_u gt_u',
  'gt_u ge_u',
  'ge_u lt_u',
  'lt_s le_s gt_s',
  'eqz popcnt clz',
  'not abs neg',
  'min_u max_u min_s',
  'max_u max_s',
  'q15mulr_sat_s mul',
  'dot_i16x8_s extmul_low_i16x8_s',
  'bitmask all_true',
  'any_true all_true',
  'swizzle and',
  'load load8_u',
  'load8_u load8_s',
  'load16_s load16_u',
  'load load64_splat load64_zero',
  'load32_splat load32_zero',
  'store store8 store16',
  'load32_s load32_u',
  'extmul_low_i32x4_s extmul_low_i32x4_u extmul_high_i32x4_s',
  'extend_i32_u extend_i32_s',
  'narrow_i16x8_s narrow_i16x8_u',
  'narrow_i32x4_s narrow_i32x4_u',
  'extend_low_i8x16_s extend_low_i8x16_u extend_high_i8x16_s',
].map((group) => group.split(' '));

function otherOpcodes(opcode) {
  const [type, operation] = opcode.split('.');
  const others = new Set(GROUPS.filter((group) => group.includes(operation)).flat());
  others.delete(operation);
  return [...others].map((other) => `${type}.${other}`);
}

/** One more and one less, in the same base. */
function neighbours(number) {
  const value = number.startsWith('-') ? -BigInt(number.slice(1)) : BigInt(number);
  return [value + 1n, value - 1n].map((n) =>
    number.startsWith('0x') && n >= 0 ? `0x${n.toString(16)}` : `${n}`,
  );
}

/** What a token may become. A bare number is a constant or a lane index. */
function replacements(token) {
  if (/^[iv]\d+(x\d+)?\./.test(token)) return otherOpcodes(token);
  if (/^-?(0x[\da-f]+|\d+)$/.test(token)) return neighbours(token);
  if (token.startsWith('offset=')) return neighbours(token.slice(7)).map((n) => `offset=${n}`);
  return [];
}

/** A mutant's `id` is its file, its function and its line's code, so that edits elsewhere leave it alone. */
function mutantsOf({ path, text }) {
  const mutants = [];
  const seen = new Map();
  let scope;
  let next = 0;
  for (const line of text.split('\n')) {
    const start = next;
    next += line.length + 1;
    const code = line.split(';;')[0];
    if (/^\s*\((import|memory) /.test(code)) continue;
    scope = code.match(/^\s*\((?:func|global) (?:\(export ")?(\$?\w+)/)?.[1] ?? scope;
    for (const { 0: from, index } of code.matchAll(/[^\s()]+/g)) {
      for (const to of replacements(from)) {
        const marked = `${code.slice(0, index)}{${from} -> ${to}}${code.slice(index + from.length)}`;
        const id = `${path} ${scope}: ${marked.trim().replace(/\s+/g, ' ')}`;
        const count = (seen.get(id) ?? 0) + 1;
        seen.set(id, count);
        const edit = () => text.slice(0, start + index) + to + text.slice(start + index + from.length);
        mutants.push({ id: count > 1 ? `${id} #${count}` : id, path, edit });
      }
    }
  }
  return mutants;
}

export function allMutants() {
  const files = new Map(
    Object.values(SOURCES).flatMap((list) => list.map((source) => [source.path, source])),
  );
  return [...files.values()].filter(({ path }) => !LEFT_OUT.test(path)).flatMap(mutantsOf);
}
