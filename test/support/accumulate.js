import { createHash } from 'node:crypto';

/**
 * The accumulated digest of `rounds` exchanges, in hex, as vectors/README.md defines it. Without
 * `expandedKey`, that key is left out of the digest and the seed does the decapsulating.
 */
export function accumulate(kem, rounds, { expandedKey }) {
  const roundBytes = 96 + kem.sizes.ciphertext;
  const input = createHash('shake128', { outputLength: rounds * roundBytes }).digest();
  const output = createHash('shake128', { outputLength: 32 });
  for (let start = 0; start < input.length; start += roundBytes) {
    const seed = input.subarray(start, start + 64);
    const m = input.subarray(start + 64, start + 96);
    const randomCiphertext = input.subarray(start + 96, start + roundBytes);

    const publicKey = kem.getPublicKey(seed);
    const privateKey = expandedKey ? kem.expandPrivateKey(seed) : seed;
    const { ciphertext, sharedKey } = kem.hazmat.encapsulate(publicKey, m);
    if (Buffer.compare(kem.decapsulate(privateKey, ciphertext), sharedKey) !== 0) {
      throw new Error(`the shared keys differ in round ${start / roundBytes}`);
    }

    output.update(publicKey);
    if (expandedKey) output.update(privateKey);
    output.update(ciphertext).update(sharedKey).update(kem.decapsulate(privateKey, randomCiphertext));
  }
  return output.digest('hex');
}
