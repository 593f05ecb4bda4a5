// JSON Web Keys of type AKP, whose `priv` is the seed.
import { OIDS } from './algorithms.js';
import { fromBase64Url, toBase64Url } from './base64.js';
import { encrypted, quoted, refusal, refuseLarge, unsupported } from './refuse.js';

/** @typedef {{ kty: 'AKP', alg: string, pub: string, priv?: string }} Jwk */

/** @param {unknown} value @param {string} name */
function readMember(value, name) {
  if (typeof value !== 'string') throw refusal(`the JWK needs a string as "${name}"`);
  refuseLarge(value);
  return fromBase64Url(value, `the JWK's "${name}"`);
}

/** @param {any} jwk @returns {import('./algorithms.js').KeyParts} */
function readKey(jwk) {
  const { kty, alg, pub, priv, ciphertext } = jwk ?? {};
  if (kty === undefined) throw ciphertext ? encrypted() : refusal('the object has no "kty": it is not a JWK');
  if (kty !== 'AKP') throw unsupported(`a JWK whose "kty" is ${quoted(kty)}, not "AKP"`);
  if (alg === undefined) throw refusal('the JWK has no "alg"');
  if (!Object.keys(OIDS).includes(alg)) throw unsupported(`a JWK whose "alg" is ${quoted(alg)}`);
  const seed = priv === undefined ? undefined : readMember(priv, 'priv');
  return { algorithm: alg, publicKey: readMember(pub, 'pub'), seed };
}

/** The keys of a JWK or a JWK Set. @param {any} object */
export function readJwk(object) {
  if (object.kty !== undefined || !Array.isArray(object.keys)) return [readKey(object)];
  if (object.keys.length === 0) throw refusal('the JWK Set is empty');
  return Array.from(object.keys, readKey);
}

/** @param {string} alg @param {Uint8Array} publicKey @param {Uint8Array} [seed] @returns {Jwk} */
export const writeJwk = (alg, publicKey, seed) => ({
  kty: 'AKP',
  alg,
  pub: toBase64Url(publicKey),
  ...(seed && { priv: toBase64Url(seed) }),
});
