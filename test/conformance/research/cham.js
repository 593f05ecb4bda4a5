// CHAM's published vectors. The revised ones run on the library. The original edition differs only in its
// numbers of rounds, so its vectors run on the model that the library is tested against.
import { join } from 'node:path';
import { cham64_128, cham128_128, cham128_256 } from 'mlkem-wat/research/cham';
import { chamModel, PARAMETERS } from '../../../model/research/cham.js';
import { fromHex } from '../../support/bytes.js';
import { same } from '../ml-kem-checks.js';
import { readJson } from '../read.js';

const CIPHERS = { cham64_128, cham128_128, cham128_256 };

const fromWords = (text) => Uint8Array.from(text.split(' ').flatMap((word) => [...fromHex(word).reverse()]));

const chamSet = (edition, minimum, name, check) => ({
  name: `cham/${edition}`,
  minimum,
  implementations: [{ name }],
  read: (dir) =>
    readJson(join(dir, 'cham', 'cham.json'))
      .filter((record) => record.edition === edition)
      .map(({ cipher, rounds, key, plaintext, ciphertext }, i) => ({
        name: `${cipher} ${i}`,
        check: () =>
          check(
            cipher.replace('CHAM-', 'cham').replace('/', '_'),
            [key, plaintext, ciphertext].map(fromWords),
            rounds,
          ),
      })),
});

export default [
  chamSet('revised', 3, 'research/cham', (id, [key, plaintext, ciphertext]) => {
    same(CIPHERS[id].encryptBlock(key, plaintext), ciphertext, 'ciphertext');
    same(CIPHERS[id].decryptBlock(key, ciphertext), plaintext, 'plaintext');
    same(CIPHERS[id].ctr(key, plaintext, new Uint8Array(plaintext.length)), ciphertext, 'key stream');
  }),
  chamSet('original', 30, 'model', (id, [key, plaintext, ciphertext], rounds) =>
    same(chamModel({ ...PARAMETERS[id], rounds }).encryptBlock(key, plaintext), ciphertext, 'ciphertext'),
  ),
];
