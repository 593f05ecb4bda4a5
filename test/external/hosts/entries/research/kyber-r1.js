import { kyberR1, kyberR1Kronecker16, kyberR1Kronecker64 } from 'mlkem-wat/research/kyber-r1';
import { expectBytes, expectError } from '../../inside/expect.js';

const [seed, message, randomness] = [0, 32, 64].map((first) =>
  Uint8Array.from({ length: 32 }, (_, i) => first + i),
);
// From model/research/kyber-r1.js: the end of t, and the bytes where u meets v.
const T = 'e3bb97a7208e0a21fbe817b837c1f4f794bcd81d35c99631f41706e346c19ba0';
const U_V = '1e033619de83ce923b62baf2012b23c6a243d6746ed885685f727efebf2f3ec4';

export default function check() {
  for (const pke of [kyberR1, kyberR1Kronecker64, kyberR1Kronecker16]) {
    const { publicKey, privateKey } = pke.hazmat.generateKeyPair(seed);
    const ciphertext = pke.hazmat.encrypt(publicKey, message, randomness);
    expectBytes(publicKey.subarray(1024, 1056), T, `${pke.name} public key`);
    expectBytes(ciphertext.subarray(1040, 1072), U_V, `${pke.name} ciphertext`);
    expectBytes(pke.decrypt(privateKey, ciphertext), message, `${pke.name} message`);
    expectError(() => pke.decrypt(privateKey.fill(255), ciphertext), 'ERR_PRIVATE_KEY');
  }
}
