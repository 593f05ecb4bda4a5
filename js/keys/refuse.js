import { KemError } from '../internal/errors.js';

/** @param {string} cause It must hold nothing of the key. */
export const refusal = (cause) => new KemError('ERR_FORMAT', cause);

/** @param {string} what @param {string} [expected] */
export const unsupported = (what, expected = 'ML-KEM or hybrid') =>
  refusal(`expected an ${expected} key, got ${what}`);

/** Whether each foreign item is suspect. @type {WeakMap<object, boolean>} */
const foreigners = /* @__PURE__ */ new WeakMap();

/**
 * Refuses a key of another algorithm, which may stand beside one of ours. A private key is `suspect` if it may
 * belong to a public key of ours, as one of an unknown algorithm may: its OID or its name could be damaged.
 * @param {string} what @param {string} [expected]
 */
export function foreign(what, expected, suspect = false) {
  const error = unsupported(what, expected);
  foreigners.set(error, suspect);
  return error;
}

/** @param {object} item */
export const isSuspect = (item) => foreigners.get(item);

/** Reads one item of a file. The refusal of a foreign one is returned. @template T @param {() => T} read @returns {T | KemError} */
export function orForeign(read) {
  try {
    return read();
  } catch (/** @type {any} */ error) {
    if (foreigners.has(error)) return error;
    throw error;
  }
}

/** Types of JWK, algorithms and PEM labels. The list is closed, because a few digits of a secret can have any shape. */
const NAMES = [
  /^(RSA|EC|OKP|oct|ML-DSA-(44|65|87))$/,
  /^(X25519)?(ML-?KEM|Kyber)-?(512|768|1024)(-X25519|-P256|-P384)?$/i,
  /^((RSA|DSA|EC|DH|OPENSSH|PGP|KYBER|ML-?KEM(-?(512|768|1024))?|X509) )?((PRIVATE|PUBLIC) KEY( BLOCK)?|PARAMETERS|CRL)$/,
];

/** A name from the input, if it is a known one. Damage can move a secret to where a name belongs. @param {unknown} name */
export const quoted = (name) =>
  typeof name === 'string' && NAMES.some((known) => known.test(name)) ? `"${name}"` : 'an unknown value';

/** The most that is read, in bytes or characters. */
const LIMIT = 1 << 20;

/** The most items in a file. A bundle of root certificates has about 150. */
const MOST_ITEMS = 1000;

/** The most fields in a DER structure or a JWK. A foreign item's error keeps its fields alive, so the limits multiply. */
export const MOST_FIELDS = 64;

/** @param {number} count */
export function refuseMany(count, most = MOST_ITEMS, what = 'keys and certificates') {
  if (count > most) throw refusal(`the input has more than ${most} ${what}`);
}

/** @param {{ length: number }} input */
export function refuseLarge({ length }) {
  if (length > LIMIT) throw refusal(`a key must be at most 1 MiB, got a length of ${length}`);
}
