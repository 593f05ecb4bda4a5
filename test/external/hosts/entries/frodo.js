import * as library from 'mlkem-wat/frodo';
import { expectBytes, expectError, expectRoundTrip } from '../inside/expect.js';

/** The shared keys of model/frodo.js, for the seed 0, 1, ... and the randomness 128, 129, ... */
const ANSWERS = {
  frodo640: 'fafae333ea2ffe64fb608e62f10b3c27',
  frodo976: '42a51d4a320a21a7b3ef3996b03a916dde2a32f164a26c28',
  frodo1344: 'ca4a0fda74fd78fc64c10d2dc92cd22a263c72c90fd93e90b85eee4760ea4827',
};

const counting = (length, first) => Uint8Array.from({ length }, (_, i) => first + i);

export default function check() {
  const { frodo640, frodo976, frodo1344 } = library;
  for (const [name, kem] of Object.entries({ frodo640, frodo976, frodo1344 })) {
    const answer = ANSWERS[name];
    const seed = counting(kem.sizes.privateKey, 0);
    const sent = kem.hazmat.encapsulate(kem.getPublicKey(seed), counting(kem.sizes.randomness, 128));
    expectBytes(sent.sharedKey, answer, `${name} encapsulation`);
    expectBytes(kem.decapsulate(seed, sent.ciphertext), answer, `${name} decapsulation`);
    expectError(() => kem.encapsulate(seed), 'ERR_LENGTH');
  }
  expectRoundTrip(frodo640);
}
