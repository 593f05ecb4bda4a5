// The algorithms of WebCrypto from before the draft, and what its specification lets each do with which
// parameters. It stands in for `supports` in a host that has none.

import { kindOf } from '../internal/input.js';
import { bytesOfView } from '../internal/views.js';
import { nameOf } from './arguments.js';

/** @typedef {(parameters: any, length: number | null) => boolean} Rule */

export const SYMMETRIC = ['AES-CBC', 'AES-CTR', 'AES-GCM', 'AES-KW', 'HKDF', 'HMAC', 'PBKDF2'];
export const CURVES = ['ECDH', 'ECDSA', 'ED25519', 'ED448', 'X25519', 'X448'];
export const RSA = ['RSA-OAEP', 'RSA-PSS', 'RSASSA-PKCS1-V1_5'];

/** In bits. @type {Record<string, { block: number, output: number }>} */
const HASHES = {
  'SHA-1': { block: 512, output: 160 },
  'SHA-256': { block: 512, output: 256 },
  'SHA-384': { block: 1024, output: 384 },
  'SHA-512': { block: 1024, output: 512 },
};
/** The bits of a shared secret. */
const SECRETS = /** @type {Record<string, number>} */ ({ 'P-256': 256, 'P-384': 384, 'P-521': 528 });

/** The length of a `BufferSource`, or -1. @param {any} value @returns {number} */
const sizeOf = (value) =>
  bytesOfView(value)?.length ?? (kindOf(value) === 'ArrayBuffer' ? value.byteLength : -1);
/** @param {unknown} value */
const isBytes = (value) => sizeOf(value) >= 0;

/** Does Web IDL take it as an `unsigned long` of at least `least`? @param {any} value @param {number} least */
const isCount = (value, least) => Math.trunc(value) >= least && value < 2 ** 32;

const always = () => true;
/** @param {any} parameters */
const hashed = ({ hash }) => !!HASHES[nameOf(hash)];
/** @type {Rule} */
const onCurve = ({ namedCurve }) => Object.hasOwn(SECRETS, namedCurve);
/** @param {any} parameters */
const aesKey = ({ length }) => [128, 192, 256].includes(+length);
/** @param {any} parameters */
const hmacKey = ({ hash, length = 8 }) => hashed({ hash }) && isCount(length, 1);
/** @type {Rule} */
const salted = (parameters, length) =>
  hashed(parameters) && isBytes(parameters.salt) && length !== null && length % 8 === 0;
/** @type {Rule} */
const expanded = (parameters, length) =>
  salted(parameters, length) &&
  isBytes(parameters.info) &&
  Number(length) <= 255 * HASHES[nameOf(parameters.hash)].output;
/** @type {Rule} */
const agreed = ({ name, public: key }, length) =>
  key?.type === 'public' &&
  nameOf(key.algorithm) === nameOf(name) &&
  (length ?? 0) <= (SECRETS[key.algorithm.namedCurve] ?? 256);

/** The exponent must be odd, at least 3, and below 2^modulusLength - 1. @param {any} parameters */
function rsaKey({ hash, modulusLength, publicExponent }) {
  if (!hashed({ hash }) || !isCount(modulusLength, 4) || kindOf(publicExponent) !== 'Uint8Array')
    return false;
  const digits = Array.from(publicExponent, (byte) => byte.toString(2).padStart(8, '0'));
  const bits = digits.join('').replace(/^0+/, '');
  const fits = bits.length < modulusLength || (bits.length === +modulusLength && bits.includes('0'));
  return bits.endsWith('1') && bits !== '1' && fits;
}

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
const rsa = pair(hashed, rsaKey);

/** X448 and Ed448 are left out, because few hosts have them. @type {Record<string, Record<string, Rule | undefined> | undefined>} */
const RULES = {
  'AES-CBC': { ...aes, ...cipher(({ iv }) => sizeOf(iv) === 16) },
  'AES-CTR': {
    ...aes,
    ...cipher(({ counter, length }) => sizeOf(counter) === 16 && isCount(length, 1) && length < 129),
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
  HKDF: { importKey: always, deriveBits: expanded },
  PBKDF2: { importKey: always, deriveBits: (p, length) => salted(p, length) && isCount(p.iterations, 1) },
  ECDH: { ...pair(onCurve), deriveBits: agreed },
  X25519: { ...pair(always), deriveBits: agreed },
  ECDSA: { ...pair(onCurve), ...signature(hashed) },
  ED25519: { ...pair(always), ...signature(always) },
  'RSA-OAEP': { ...rsa, ...cipher(({ label }) => label === undefined || isBytes(label)) },
  'RSA-PSS': { ...rsa, ...signature(({ saltLength }) => isCount(saltLength, 0)) },
  'RSASSA-PKCS1-V1_5': { ...rsa, ...signature(always) },
};

/** @param {any} algorithm */
export const parametersOf = (algorithm) =>
  Object(algorithm) === algorithm ? algorithm : { name: algorithm };

/** @param {string} operation @param {unknown} algorithm @param {number | null} [length] */
function allows(operation, algorithm, length = null) {
  const name = nameOf(algorithm);
  if (operation === 'digest') return !!HASHES[name];
  return RULES[name]?.[operation]?.(parametersOf(algorithm), length) ?? false;
}

/** The bits that `deriveKey` needs for a key: null for all there are, undefined if it cannot make one. @param {unknown} algorithm */
function keyLength(algorithm) {
  const [name, parameters] = [nameOf(algorithm), parametersOf(algorithm)];
  if (!SYMMETRIC.includes(name) || !allows('importKey', algorithm)) return undefined;
  if (name === 'HMAC') return parameters.length ?? HASHES[nameOf(parameters.hash)].block;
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
