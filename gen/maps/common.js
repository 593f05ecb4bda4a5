// The regions of the modules in wat/common/ and wat/keccak/.
import { region } from './layout.js';

const ODD = 'the same after an odd number of rounds';

/** For constant-time.wat. */
export const VERDICT = region(
  'DECLASSIFIED_VERDICT',
  1,
  'the outcome of a check: the status tells it, or it is about a public key',
  1,
);

/** For permute1.wat and the sponge. Its words need a multiple of 8. */
export const oneState = ({ size = 200, purpose = "the sponge's Keccak state", align = 8 } = {}) => [
  region('STATE', size, purpose, Math.max(align, 16)),
  region('STATE_ODD', 200, ODD, align),
];

/** For permute3.wat. */
export const TWO_STATES = [
  region('PAIR', 400, 'two Keccak states, word by word'),
  region('PAIR_ODD', 400, ODD),
];

/** With the third. Addresses that differ by multiples of 128 share a byte in the code, which then gzips smaller. */
export const THREE_STATES = [
  ...TWO_STATES,
  ...oneState({ purpose: "the third Keccak state, and the sponge's" }),
].map((state) => ({ ...state, align: 128 }));
