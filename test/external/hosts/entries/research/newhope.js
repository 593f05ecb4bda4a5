import { newhope512, newhope1024 } from 'mlkem-wat/research/newhope';
import { expectBytes, expectRoundTrip } from '../../inside/expect.js';

/** From model/research/newhope.js. A shared key depends on every byte of the public key and the ciphertext. */
const SHARED_KEYS = {
  newhope512: '77852ff4339c0f67037d4a7094fb8c5d2c0bbd5c3f88510daa3d598c70d1ddfb',
  newhope1024: '65c2860edda1ec52323afb0bc283b4124544e71750d4c80cccfdb31df0042fc2',
};

export default function check() {
  const seed = Uint8Array.from({ length: 64 }, (_, i) => i);
  for (const [name, expected] of Object.entries(SHARED_KEYS)) {
    const kem = { newhope512, newhope1024 }[name];
    const { ciphertext, sharedKey } = kem.hazmat.encapsulate(kem.getPublicKey(seed), seed.subarray(32));
    expectBytes(sharedKey, expected, `${name} encapsulation`);
    expectBytes(kem.decapsulate(seed, ciphertext), expected, `${name} decapsulation`);
    expectRoundTrip(kem);
  }
}
