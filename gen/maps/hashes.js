import { oneState } from './common.js';
import { mapModule, region } from './layout.js';

export default () => ({
  'wat/hashes/sha3/map.wat': mapModule({
    about: ['The memory of sha3.wasm.'],
    tableRoom: 256,
    secrets: oneState({ size: 224, purpose: 'the Keccak state, padded to a length that $copy takes' }),
  }),
  'wat/hashes/sha256/map.wat': mapModule({
    about: ['The memory of sha256.wasm. A stream is the four regions from KEY to BITS, in this order.'],
    tableRoom: 480,
    secrets: [
      region('KEY', 64, "HMAC's key, padded with zeros"),
      region('H', 32, 'the hash value, as eight words'),
      region('BLOCK', 64, 'input that is not yet a whole block'),
      region('BITS', 32, "uint64: the input's length, padded for $copy"),
      region('INNER', 32, "HMAC's inner digest"),
      region('ADDENDS', 32, 'K_t + W_t for eight rounds'),
    ],
  }),
});
