// The algorithms of WebCrypto from before the draft, and what its specification lets each do with which
// parameters. It stands in for `supports` in a host that has none.
import { bytesOfView, kindOf } from '../internal/input.js';
import { nameOf } from './arguments.js';

/** @typedef {(parameters: any, length: number | null) => boolean} Rule */

export const SYMMETRIC = ['AES-CBC', 'AES-CTR', 'AES-GCM', 'AES-KW', 'HKDF', 'HMAC', 'PBKDF2'];
export const CURVES = ['ECDH', 'ECDSA', 'ED25519', 'ED448', 'X25519', 'X448'];
export const RSA = ['RSA-OAEP', 'RSA-PSS', 'RSASSA-PKCS1-V1_5'];

/** Each hash's block, in bits. */
const BLOCKS = /** @type {Record<string, number | undefined>} */ ({
  'SHA-1': 512,
  'SHA-256': 512,
  'SHA-384': 1024,
  'SHA-512': 1024,
});
/** The bits of a shared secret. */
const SECRETS = /** @type {Record<string, number>} */ ({ 'P-256': 256, 'P-384': 384, 'P-521': 528 });

/** The length of a `BufferSource`, or -1. @param {any} value @returns {number} */
const sizeOf = (value) =>
  bytesOfView(value)?.length ?? (kindOf(value) === 'ArrayBuffer' ? value.byteLength : -1);
/** @param {unknown} value */
const isBytes = (value) => sizeOf(value) >= 0;

const always = () => true;
/** @param {any} parameters */
const hashed = ({ hash }) => !!BLOCKS[nameOf(hash)];
/** @type {Rule} */
const onCurve = ({ namedCurve }) => Object.hasOwn(SECRETS, namedCurve);
/** @param {any} parameters */
const aesKey = ({ length }) => [128, 192, 256].includes(+length);
/** @param {any} parameters */
const hmacKey = (parameters) => hashed(parameters) && (parameters.length ?? 8) > 0;
/** @type {Rule} */
const salted = (parameters, length) =>
  hashed(parameters) && isBytes(parameters.salt) && length !== null && length % 8 === 0;
/** @type {Rule} */
const agreed = ({ name, public: key }, length) =>
  key?.type === 'public' &&
  nameOf(key.algorithm) === nameOf(name) &&
  (length ?? 0) <= (SECRETS[key.algorithm.namedCurve] ?? 256);

/** @param {Rule} rule */
const cipher = (rule) => ({ encrypt: rule, decrypt: rule, wrapKey: rule, unwrapKey: rule });
/** @param {Rule} rule */
const signature = (rule) => ({ sign: rule, verify: rule });
/** @param {Rule} importKey @param {Rule} [generateKey] */
const pair = (importKey, generateKey = importKey) => ({
  generateKey,
  importKey,
  exportKey: always,
  getPublicKey: always,
});

const aes = { generateKey: aesKey, importKey: always, exportKey: always };
const rsa = pair(hashed, (p) => hashed(p) && p.modulusLength > 0 && sizeOf(p.publicExponent) > 0);

/** X448 and Ed448 are left out, because few hosts have them. @type {Record<string, Record<string, Rule | undefined> | undefined>} */
const RULES = {
  'AES-CBC': { ...aes, ...cipher(({ iv }) => sizeOf(iv) === 16) },
  'AES-CTR': {
    ...aes,
    ...cipher(({ counter, length }) => sizeOf(counter) === 16 && length > 0 && length <= 128),
  },
  'AES-GCM': {
    ...aes,
    ...cipher(
      ({ iv, additionalData = iv, tagLength = 128 }) =>
        sizeOf(iv) > 0 && isBytes(additionalData) && [32, 64, 96, 104, 112, 120, 128].includes(+tagLength),
    ),
  },
  'AES-KW': { ...aes, wrapKey: always, unwrapKey: always },
  HMAC: { generateKey: hmacKey, importKey: hmacKey, exportKey: always, ...signature(always) },
  HKDF: { importKey: always, deriveBits: (p, length) => salted(p, length) && isBytes(p.info) },
  PBKDF2: { importKey: always, deriveBits: (p, length) => salted(p, length) && p.iterations > 0 },
  ECDH: { ...pair(onCurve), deriveBits: agreed },
  X25519: { ...pair(always), deriveBits: agreed },
  ECDSA: { ...pair(onCurve), ...signature(hashed) },
  ED25519: { ...pair(always), ...signature(always) },
  'RSA-OAEP': { ...rsa, ...cipher(({ label }) => label === undefined || isBytes(label)) },
  'RSA-PSS': { ...rsa, ...signature(({ saltLength }) => saltLength >= 0) },
  'RSASSA-PKCS1-V1_5': { ...rsa, ...signature(always) },
};

/** @param {any} algorithm */
export const parametersOf = (algorithm) =>
  Object(algorithm) === algorithm ? algorithm : { name: algorithm };

/** @param {string} operation @param {unknown} algorithm @param {number | null} [length] */
function allows(operation, algorithm, length = null) {
  const name = nameOf(algorithm);
  if (operation === 'digest') return !!BLOCKS[name];
  return RULES[name]?.[operation]?.(parametersOf(algorithm), length) ?? false;
}

/** The bits that `deriveKey` needs for a key: null for all there are, undefined if it cannot make one. @param {unknown} algorithm */
function keyLength(algorithm) {
  const [name, parameters] = [nameOf(algorithm), parametersOf(algorithm)];
  if (!SYMMETRIC.includes(name) || !allows('importKey', algorithm)) return undefined;
  if (name === 'HMAC') return parameters.length ?? BLOCKS[nameOf(parameters.hash)];
  if (name.startsWith('AES')) return aesKey(parameters) ? parameters.length : undefined;
  return null;
}

/** Is the third argument of `supports` an algorithm, and not a length? @param {unknown} third */
export const isAlgorithm = (third) => third != null && typeof third !== 'number';

/** @param {string} operation @param {unknown} algorithm @param {any} [third] */
export function supportsClassic(operation, algorithm, third) {
  if (!isAlgorithm(third)) {
    if (third != null && !(third >= 0 && third < 2 ** 32))
      throw new TypeError('length must be from 0 to 2^32 - 1');
    return allows(operation, algorithm, third);
  }
  if (operation === 'wrapKey' && !allows('exportKey', third)) return false;
  if (operation === 'unwrapKey' && !allows('importKey', third)) return false;
  if (operation !== 'deriveKey') return allows(operation, algorithm);
  const length = keyLength(third);
  return length !== undefined && allows('deriveBits', algorithm, length);
}
