import { byExport, input, KECCAK, kemCalls, WHOLE_WORDS } from '../common.js';

const verdicts = { _check: 2, _encaps: 1, _decaps: 2, _prepare: 1 };

const sets = [
  { n: 512, publicKey: 928, dk: 1888, ciphertext: 1120 },
  { n: 1024, publicKey: 1824, dk: 3680, ciphertext: 2208 },
].map(({ n, ...sizes }) =>
  kemCalls(
    n,
    { ...sizes, privateKey: 64, randomness: 32, sharedKey: 32 },
    { loading: { RHO: 32 }, verdicts, cache: input(32 + 2 * n) },
  ),
);

export default {
  exports: byExport(sets),
  remember: KECCAK,
  dead: WHOLE_WORDS,
  open: ['seeds of a other than one, which needs no second block'],
};
