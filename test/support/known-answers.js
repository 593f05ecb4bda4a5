// Checks a `Kem` against vectors/ml-kem.json or kyber.json. It needs nothing from Node, so any host can run it.
import { flipBit, fromHex, toHex } from './bytes.js';

/** Throws at the first output of `kem` that differs from `vector`. */
export function checkKnownAnswer(kem, vector) {
  function expect(field, bytes) {
    if (toHex(bytes) !== vector[field]) throw new Error(`${vector.name}: wrong ${field}`);
  }

  const seed = fromHex(vector.seed);
  const publicKey = kem.getPublicKey(seed);
  const expandedPrivateKey = kem.expandPrivateKey(seed);
  const { ciphertext, sharedKey } = kem.hazmat.encapsulate(publicKey, fromHex(vector.randomness));
  if ('publicKey' in vector) {
    expect('publicKey', publicKey);
    expect('expandedPrivateKey', expandedPrivateKey);
    expect('ciphertext', ciphertext);
  }
  expect('sharedKey', sharedKey);

  const damaged = flipBit(ciphertext, 0);
  for (const privateKey of [seed, expandedPrivateKey]) {
    const prepared = kem.preparePrivateKey(privateKey);
    expect('sharedKey', kem.decapsulate(privateKey, ciphertext));
    expect('sharedKey', prepared.decapsulate(ciphertext));
    expect('rejectionKey', kem.decapsulate(privateKey, damaged));
    expect('rejectionKey', prepared.decapsulate(damaged));
  }
}
