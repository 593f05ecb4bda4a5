// Wraps and unwraps our keys under the host's. A wrapping key need not have the usage `encrypt`, and AES-KW has no
// such operation, so the bytes pass through the host's own wrapKey and unwrapKey, as an HMAC key: that may be of
// any length.
import { fromHost } from '../internal/host-subtle.js';
import { kindOf } from '../internal/input.js';
import { fromCodes } from '../keys/base64.js';
import { refuseLarge } from '../keys/refuse.js';
import { nameOf, toFormat, toJwk, toUsages, toView } from './arguments.js';
import { domError } from './errors.js';
import { callHost, failAfter } from './host.js';
import { exportKey, importKey } from './kem-methods.js';

/** @typedef {import('./host.js').Host} Host */

const CARRIER = [{ name: 'HMAC', hash: 'SHA-256' }, true, ['sign']];

/** The host reads a cipher's parameters only after a wait, by when the caller may have changed its nonce. @param {any} algorithm */
function snapshot(algorithm) {
  if (Object(algorithm) !== algorithm) return algorithm;
  const members = ['name', 'iv', 'counter', 'length', 'additionalData', 'tagLength', 'label'].map(
    (member) => {
      const value = algorithm[member];
      const isBytes = ArrayBuffer.isView(value) || kindOf(value) === 'ArrayBuffer';
      return [member, isBytes ? toView(value, member).slice() : value];
    },
  );
  return Object.fromEntries(members.filter(([, value]) => value !== undefined));
}

/** Our JWKs are ASCII. AES-KW takes only multiples of 8 bytes, so spaces fill the last. @param {object} jwk @param {unknown} algorithm */
function jwkToBytes(jwk, algorithm) {
  const text = JSON.stringify(jwk);
  const padding = nameOf(algorithm) === 'AES-KW' ? -text.length & 7 : 0;
  const bytes = new Uint8Array(text.length + padding).fill(0x20);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** Only members that are ignored can be other than ASCII, so UTF-8 needs no decoding. @param {Uint8Array} bytes */
function bytesToJwk(bytes) {
  try {
    refuseLarge(bytes);
    const jwk = toJwk(JSON.parse(fromCodes(bytes).replace(/^\xef\xbb\xbf/, '')));
    if (jwk.kty !== undefined) return jwk;
  } catch {
    // The parser's message would quote the key.
  }
  throw domError('DataError', 'the unwrapped data is not a JWK');
}

/** @param {Host} host @param {unknown} format @param {import('./types.js').KemKey} key @param {unknown} wrappingKey @param {unknown} wrapAlgorithm */
export function wrapKey(host, format, key, wrappingKey, wrapAlgorithm) {
  const isJwk = toFormat(format) === 'jwk';
  const algorithm = snapshot(wrapAlgorithm);
  /** @param {Uint8Array} bytes */
  async function wrap(bytes) {
    try {
      const carrier = await callHost(host, 'importKey', ['raw', bytes, ...CARRIER]);
      return callHost(host, 'wrapKey', ['raw', carrier, wrappingKey, algorithm]);
    } finally {
      bytes.fill(0);
    }
  }
  try {
    const data = exportKey(format, key);
    const bytes = isJwk ? jwkToBytes(data, algorithm) : new Uint8Array(/** @type {ArrayBuffer} */ (data));
    if (bytes.length % 8 === 0 || nameOf(algorithm) !== 'AES-KW') return wrap(bytes);
    bytes.fill(0);
    throw domError(
      'OperationError',
      `AES-KW takes only multiples of 8 bytes, which ${format} is not: use a raw format or jwk`,
    );
  } catch (error) {
    return failAfter(error, wrap(new Uint8Array(32)), 'InvalidAccessError');
  }
}

/** @param {Host} host @param {import('../internal/types.js').Kem} kem @param {any[]} args */
export async function unwrapKey(
  host,
  kem,
  [keyFormat, wrapped, unwrappingKey, algorithm, , extractable, keyUsages],
) {
  const format = toFormat(keyFormat);
  const usages = toUsages(keyUsages);
  const carrier = await callHost(host, 'unwrapKey', ['raw', wrapped, unwrappingKey, algorithm, ...CARRIER]);
  const bytes = fromHost(await callHost(host, 'exportKey', ['raw', carrier]));
  try {
    return importKey(kem, format, format === 'jwk' ? bytesToJwk(bytes) : bytes, extractable, usages);
  } finally {
    bytes.fill(0);
  }
}
