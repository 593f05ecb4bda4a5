import { KemError } from 'mlkem-wat';
import { p256, p384, x25519 } from 'mlkem-wat/ecdh';
import { fromHex } from '../../../support/bytes.js';
import { expectBytes, expectEqual, expectError } from '../inside/expect.js';
import vectors from '../inside/vectors/hybrid.js';
import { EDGE_ANSWER, edgeAnswerOf, LOW_ORDER } from '../inside/x25519-edges.js';

/** A TLS group's vector holds a plain exchange on its curve. `half` cuts that out of the hex. */
function checkCurve(curve, [vector], half, ekSize = 1184, ciphertextSize = 1088) {
  const receiver = fromHex(vector.seed).subarray(64);
  const sender = fromHex(vector.randomness).subarray(32, 32 + receiver.length);
  const [publicKey, ephemeral] = [receiver, sender].map((key) => curve.getPublicKey(key));
  expectBytes(publicKey, half(vector.publicKey, ekSize), 'public key');
  expectBytes(ephemeral, half(vector.ciphertext, ciphertextSize), 'ephemeral key');
  expectBytes(curve.sharedSecret(receiver, ephemeral), half(vector.sharedKey, 32), 'shared secret');

  const pair = curve.generateKeyPair();
  expectBytes(
    curve.sharedSecret(pair.privateKey, ephemeral),
    curve.sharedSecret(sender, pair.publicKey),
    'round trip',
  );
  const error = expectError(
    () => curve.sharedSecret(sender, new Uint8Array(publicKey.length)),
    'ERR_PUBLIC_KEY',
  );
  expectEqual(error instanceof KemError, true, 'instanceof KemError');
}

export default function check() {
  checkCurve(x25519, vectors.X25519MLKEM768, (hex, latticeSize) => hex.slice(2 * latticeSize));
  expectBytes(edgeAnswerOf(x25519), EDGE_ANSWER, 'X25519 on edge inputs');
  for (const point of LOW_ORDER)
    expectError(() => x25519.sharedSecret(new Uint8Array(32), point), 'ERR_PUBLIC_KEY');
  const firstHalf = (hex, latticeSize) => hex.slice(0, -2 * latticeSize);
  checkCurve(p256, vectors.SecP256r1MLKEM768, firstHalf);
  checkCurve(p384, vectors.SecP384r1MLKEM1024, firstHalf, 1568, 1568);
}
