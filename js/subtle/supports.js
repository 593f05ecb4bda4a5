// `supports`: we answer for our KEMs, and the host for the rest if it can.
import { isLoadFailure } from '../internal/errors.js';
import { METHODS, nameOf } from './arguments.js';
import { isAlgorithm, SYMMETRIC, supportsClassic } from './classic.js';
import { isKemError } from './errors.js';
import { fitsSharedKey } from './shared-key.js';

/** @typedef {import('../internal/types.js').Kem} Kem */

const PLAIN = ['generateKey', 'importKey', 'exportKey', 'getPublicKey', 'encapsulateBits', 'decapsulateBits'];
const TAKE_A_SECRET = [...SYMMETRIC, 'AES-OCB', 'CHACHA20-POLY1305', 'KMAC128', 'KMAC256'];

/** @type {WeakSet<Kem>} */
const loaded = new WeakSet();

/** Does the KEM's binary load in this host? @param {Kem} kem */
function works(kem) {
  try {
    if (!loaded.has(kem)) kem.getPublicKey(new Uint8Array(kem.sizes.privateKey));
  } catch (error) {
    if (isKemError(error) && isLoadFailure(error)) return false;
    throw error;
  }
  loaded.add(kem);
  return true;
}

/** @param {Map<string, Kem>} kems @param {import('./host.js').Host} host @param {any[]} args @returns {boolean} */
export function supports(kems, host, args) {
  if (args.length < 2) throw new TypeError('supports needs an operation and an algorithm');
  const [operation, algorithm, third] = [`${args[0]}`, args[1], args[2]];
  if (!METHODS.includes(operation)) return false;
  const hasHost = !!host('importKey');
  const hostSupports = host('supports') ?? (hasHost ? supportsClassic : () => false);

  const kem = kems.get(nameOf(algorithm));
  if (kem && operation.endsWith('capsulateKey')) {
    const fits = isAlgorithm(third)
      ? TAKE_A_SECRET.includes(nameOf(third)) && fitsSharedKey(third) && hostSupports('importKey', third)
      : hasHost;
    return fits && works(kem);
  }
  if (kem) return PLAIN.includes(operation) && works(kem);

  const wrapped = operation.endsWith('wrapKey') && isAlgorithm(third) && kems.get(nameOf(third));
  // Our keys are wrapped as HMAC keys.
  if (wrapped) return hostSupports(operation, algorithm, { name: 'HMAC', hash: 'SHA-256' }) && works(wrapped);
  return hostSupports(operation, algorithm, third);
}
