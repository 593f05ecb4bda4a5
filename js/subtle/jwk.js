// The `jwk` format: key type AKP, with the public key and the seed in base64url.
import { fromBase64Url, toBase64Url } from '../keys/base64.js';
import { domError } from './errors.js';
import { checkUsages, USAGES_OF } from './key.js';
import { equalBytes, fromPublicKey, fromSeed } from './material.js';

/** @typedef {import('./key.js').Material} Material */
/** @typedef {import('./types.js').Jwk} Jwk */

/** The key wrap that JOSE pairs with each set, as in `ML-KEM-512+A128KW`. @type {Record<string, string>} */
const KEY_WRAP = { 'ML-KEM-512': 'A128KW', 'ML-KEM-768': 'A192KW', 'ML-KEM-1024': 'A256KW' };

/** @param {boolean} condition @param {string} message */
function demand(condition, message) {
  if (!condition) throw domError('DataError', `the JWK's ${message}`);
}

/** @param {Material['kem']} kem @param {Jwk} jwk @param {boolean} extractable @param {string[]} usages */
export function readJwk(kem, { kty, alg, use, key_ops, ext, pub = '', priv }, extractable, usages) {
  const { name } = kem;
  checkUsages(usages, USAGES_OF[priv === undefined ? 'public' : 'private']);
  demand(kty === 'AKP', 'kty must be "AKP"');
  demand(alg === name || alg === `${name}+${KEY_WRAP[name]}`, `alg must be "${name}"`);
  demand(!usages.length || use === undefined || use === 'enc', 'use must be "enc"');
  if (key_ops) {
    demand(new Set(key_ops).size === key_ops.length, 'key_ops must not repeat a value');
    demand(
      usages.every((usage) => key_ops.includes(usage)),
      `key_ops must include ${usages.join(' and ')}`,
    );
  }
  demand(ext !== false || !extractable, 'ext is false, so the key cannot be extractable');
  demand(pub !== '', 'pub is missing');

  const publicKey = fromBase64Url(pub, "the JWK's pub");
  if (priv === undefined) return fromPublicKey(kem, publicKey);
  const seed = fromBase64Url(priv, "the JWK's priv");
  try {
    const material = fromSeed(kem, seed);
    const matches = equalBytes(material.publicKey, publicKey);
    if (!matches) material.seed?.fill(0);
    demand(matches, 'pub is not the public key of its priv');
    return material;
  } finally {
    seed.fill(0);
  }
}

/** @param {Material} material @param {import('./types.js').KemKey} key @returns {Jwk} */
export const writeJwk = ({ kem, publicKey, seed }, { usages, extractable }) => ({
  kty: 'AKP',
  alg: kem.name,
  pub: toBase64Url(publicKey),
  ...(seed && { priv: toBase64Url(seed) }),
  key_ops: [...usages],
  ext: extractable,
});
