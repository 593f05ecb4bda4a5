// JSON Web Keys of type AKP, whose `priv` is the seed, for `keys` and `subtle`.
import { rowOfAlg } from './algorithms.js';
import { fromBase64Url, toBase64Url } from './base64.js';
import { foreign, quoted, refusal, refuseLarge } from './refuse.js';

/** @typedef {{ kty: 'AKP', alg: string, pub: string, priv?: string }} Jwk */

/** @param {unknown} value @param {string} name */
function readMember(value, name) {
  if (typeof value !== 'string') throw refusal(`the JWK needs a string as "${name}"`);
  refuseLarge(value);
  return fromBase64Url(value, `the JWK's "${name}"`);
}

/** @param {any} jwk @param {string} [only] @returns {import('./types.js').KeyParts} */
export function readJwk(jwk, only) {
  const { kty, alg, pub, priv, ciphertext } = jwk ?? {};
  if (kty === undefined && ciphertext) throw refusal('the JWK is encrypted, as a JWE: decrypt it first');
  if (kty === undefined) throw refusal('the object has no "kty": it is not a JWK');
  if (kty !== 'AKP') throw foreign(`a JWK whose "kty" is ${quoted(kty)}, not "AKP"`, only);
  if (alg === undefined) throw refusal('the JWK has no "alg"');
  const algorithm = rowOfAlg(alg, only).name;
  // Read as a public key, it would be passed on as one.
  const misplaced = priv === undefined && ['d', 'seed'].find((member) => jwk[member]);
  if (misplaced) throw refusal(`the JWK has a secret as "${misplaced}": the seed belongs in "priv"`);
  const publicKey = readMember(pub, 'pub');
  return { algorithm, publicKey, seed: priv === undefined ? undefined : readMember(priv, 'priv') };
}

/** @param {string} alg @param {Uint8Array} publicKey @param {Uint8Array} [seed] @returns {Jwk} */
export const writeJwk = (alg, publicKey, seed) => ({
  kty: 'AKP',
  alg,
  pub: toBase64Url(publicKey),
  ...(seed && { priv: toBase64Url(seed) }),
});
