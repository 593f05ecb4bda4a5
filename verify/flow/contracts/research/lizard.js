import { byExport, input, output, WHOLE_WORDS } from '../common.js';

const seed = input(32);

/** @param {number} id @param {number[]} sizes @param {number} verdicts */
function calls(id, sizes, verdicts) {
  const [pk, sk, c, message] = sizes.map(input);
  return {
    _keygen: { args: [id, seed, output(pk.size), output(sk.size)] },
    _encrypt: { args: [id, pk, message, seed, output(c.size)] },
    _decrypt: { args: [id, sk, c, output(message.size)], declassifies: { VERDICT: verdicts } },
  };
}

export default {
  exports: byExport([calls(0, [1036800, 38912, 864, 32], 0), calls(1, [2560, 256, 2048, 128], 1)]),
  dead: WHOLE_WORDS,
  remember: ['permute1', 'multiply_tiles', 'ring_product'],
};
