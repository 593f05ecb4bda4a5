// JSON Web Keys of type AKP, whose `priv` is the seed, for `keys` and `subtle`.
import { rowOfAlg } from './algorithms.js';
import { fromBase64Url, toBase64Url } from './base64.js';
import { foreign, MOST_FIELDS, quoted, refusal, refuseLarge, refuseMany } from './refuse.js';

/** @typedef {{ kty: 'AKP', alg: string, pub: string, priv?: string }} Jwk */

/** @param {unknown} value @param {string} name */
function readMember(value, name) {
  if (typeof value !== 'string') throw refusal(`the JWK needs a string as "${name}"`);
  refuseLarge(value);
  return fromBase64Url(value, `the JWK's "${name}"`);
}

/** The name "priv" with one letter changed or lost. */
const MISSPELT = /^(.?riv|p.?iv|pr.?v|pri.?)$/s;
/** The digits of the shortest seed. A shorter value, under a name such as "prev" or "prio", is an extension. */
const SEED_DIGITS = 43;

/** A secret under another name would be taken for a public key, and passed on as one. @param {any} jwk */
function refuseMisplacedSecret(jwk) {
  const members = Object.keys(jwk);
  refuseMany(members.length, MOST_FIELDS, 'members in one JWK');
  const misspelt = members.filter((name) => MISSPELT.test(name) && jwk[name]?.length >= SEED_DIGITS);
  const member = ['d', 'seed', ...misspelt].find((name) => jwk[name]);
  if (member) throw refusal(`the JWK has a secret as "${member}": the seed belongs in "priv"`);
}

/** @param {any} jwk @param {string} [only] @returns {import('./types.js').KeyParts} */
export function readJwk(jwk, only) {
  const { kty, alg, pub, priv, ciphertext } = jwk ?? {};
  if (kty === undefined && ciphertext) throw refusal('the JWK is encrypted, as a JWE: decrypt it first');
  if (kty === undefined) throw refusal('the object has no "kty": it is not a JWK');
  if (kty !== 'AKP') throw foreign(`a JWK whose "kty" is ${quoted(kty)}, not "AKP"`, only, !!priv);
  if (alg === undefined) throw refusal('the JWK has no "alg"');
  const algorithm = rowOfAlg(alg, only, !!priv).name;
  if (priv === undefined) refuseMisplacedSecret(jwk);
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
