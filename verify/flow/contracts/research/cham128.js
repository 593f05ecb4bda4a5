import { byExport, input, output } from '../common.js';

/** The calls for one cipher. The lengths are one group, one batch, and more. @param {number} blockSize @param {number} keySize @param {number} rounds */
export function chamCalls(blockSize, keySize, rounds) {
  const args = [rounds, (4 * keySize) / blockSize, input(keySize), output(blockSize)];
  return {
    _encrypt: { args },
    _decrypt: { args },
    _ctr: [64, 2048, 2176].map((length) => ({ args: [...args, output(length), length] })),
  };
}

export default {
  exports: byExport([chamCalls(16, 16, 112), chamCalls(16, 32, 120)]),
  open: ['other lengths'],
};
