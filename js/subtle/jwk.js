// What WebCrypto adds to a JWK: `use`, `key_ops` and `ext`.
import { readJwk, writeJwk } from '../keys/jwk.js';
import { domError } from './errors.js';
import { checkUsages, USAGES_OF } from './key.js';
import { fromParts } from './material.js';

/** @typedef {import('./key.js').Material} Material */
/** @typedef {import('./types.js').Jwk} Jwk */

/** @param {boolean} condition @param {string} message */
function demand(condition, message) {
  if (!condition) throw domError('DataError', `the JWK's ${message}`);
}

/** @param {Material['kem']} kem @param {Jwk} jwk @param {boolean} extractable @param {string[]} usages */
export function importJwk(kem, jwk, extractable, usages) {
  const { alg, use, key_ops, ext, priv } = jwk;
  checkUsages(usages, USAGES_OF[priv === undefined ? 'public' : 'private']);
  demand(!usages.length || use === undefined || use === 'enc', 'use must be "enc"');
  if (key_ops) {
    demand(new Set(key_ops).size === key_ops.length, 'key_ops must not repeat a value');
    demand(
      usages.every((usage) => key_ops.includes(usage)),
      `key_ops must include ${usages.join(' and ')}`,
    );
  }
  demand(ext !== false || !extractable, 'ext is false, so the key cannot be extractable');
  // WebCrypto knows a KEM by none of the other names that key files give it.
  demand(alg?.split('+')[0] === kem.name, `alg must be ${kem.name}`);

  const parts = readJwk(jwk, kem.name);
  try {
    return fromParts(kem, parts);
  } finally {
    parts.seed?.fill(0);
  }
}

/** @param {Material} material @param {import('./types.js').KemKey} key @returns {Jwk} */
export const exportJwk = ({ kem, publicKey, seed }, { usages, extractable }) => ({
  ...writeJwk(kem.name, publicKey, seed),
  key_ops: [...usages],
  ext: extractable,
});
