// One key exchange, then how long each step takes once the engine has warmed up.
import { mlkem768 } from 'mlkem-wat';

/** @param {Uint8Array} bytes */
const show = (bytes) => `${Buffer.from(bytes.subarray(0, 12)).toString('hex')}… (${bytes.length} bytes)`;

const { publicKey, privateKey } = mlkem768.generateKeyPair();
const { ciphertext, sharedKey } = mlkem768.encapsulate(publicKey);
const received = mlkem768.decapsulate(privateKey, ciphertext);

console.log(`${mlkem768.name} key exchange
  Alice sends her public key  ${show(publicKey)}
  Bob sends a ciphertext      ${show(ciphertext)}
  Bob's shared key            ${show(sharedKey)}
  Alice's shared key          ${show(received)}`);
if (Buffer.compare(sharedKey, received) !== 0) throw new Error('The shared keys differ');

/** The fastest of 50 batches, in microseconds a call. @param {() => unknown} operation */
function time(operation) {
  let best = Number.POSITIVE_INFINITY;
  for (let batch = 0; batch < 50; batch++) {
    const start = performance.now();
    for (let i = 0; i < 200; i++) operation();
    best = Math.min(best, ((performance.now() - start) * 1000) / 200);
  }
  return `${best.toFixed(1)} µs`;
}

const expanded = mlkem768.expandPrivateKey(privateKey);
console.log(`Timings on this machine (best of 50 batches)
  generateKeyPair, which returns a seed  ${time(() => mlkem768.generateKeyPair())}
  encapsulate                            ${time(() => mlkem768.encapsulate(publicKey))}
  decapsulate, from the seed             ${time(() => mlkem768.decapsulate(privateKey, ciphertext))}
  decapsulate, from an expanded key      ${time(() => mlkem768.decapsulate(expanded, ciphertext))}`);
