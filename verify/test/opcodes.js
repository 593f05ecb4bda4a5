// The instructions that the table accepts, found by asking it about every opcode.
import loadWabt from 'wabt';
import { meaningOf } from '../kernel/instructions.js';
import { times } from '../kernel/terms/bits.js';
import { attempt, REFUSED } from './assignment.js';

const wabt = await loadWabt();

/** What wabt calls an opcode whose immediates are zeros. Those left over read as `unreachable`. */
function wordsOf(opcode) {
  const body = [0, ...opcode, ...Array(18).fill(0), 0x0b];
  const head = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0, 5, 3, 1, 0, 1];
  let module;
  try {
    module = wabt.readWasm(Uint8Array.of(...head, 10, body.length + 2, 1, body.length, ...body), {
      check: false,
    });
    return module
      .toText({})
      .split(/\(func .*\n/)[1]
      .split('\n')[0]
      .trim()
      .split(' ');
  } catch {
    return undefined; // It is no opcode, or it opens a block.
  } finally {
    module?.destroy();
  }
}

const prefixed = (prefix, count) =>
  times(count, (n) => (n < 128 ? [prefix, n] : [prefix, n | 128, n >> 7].map((x) => x & 255)));
export const INSTRUCTIONS = [...times(0xfb, (n) => [n]), ...prefixed(0xfc, 32), ...prefixed(0xfd, 288)]
  .map(wordsOf)
  .filter(Boolean);

const isAccepted = ([op, ...args]) => attempt(() => meaningOf({ op, args, index: 0, offset: 0 })) !== REFUSED;
export const ACCEPTED = [...new Set(INSTRUCTIONS.filter(isAccepted).map(([op]) => op))];
