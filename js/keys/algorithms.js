import { unsupported } from './refuse.js';

export const XWING = 'MLKEM768-X25519';

/** The algorithms that have key files, each under its `Kem`'s name. @type {Record<string, string>} */
export const OIDS = {
  'ML-KEM-512': '2.16.840.1.101.3.4.4.1',
  'ML-KEM-768': '2.16.840.1.101.3.4.4.2',
  'ML-KEM-1024': '2.16.840.1.101.3.4.4.3',
  [XWING]: '1.3.6.1.4.1.62253.25722',
};

/** Keys that get mistaken for ours. @type {[RegExp, string][]} */
const OTHERS = [
  [/^1\.2\.840\.113549\.1\.1\./, 'an RSA'],
  [/^1\.2\.840\.10045\.2\.1$/, 'an elliptic-curve (EC)'],
  [/^1\.2\.840\.10040\.4\.1$/, 'a DSA'],
  [/^1\.3\.101\.110$/, 'an X25519'],
  [/^1\.3\.101\.111$/, 'an X448'],
  [/^1\.3\.101\.112$/, 'an Ed25519'],
  [/^1\.3\.101\.113$/, 'an Ed448'],
  [/^2\.16\.840\.1\.101\.3\.4\.3\.1[789]$/, 'an ML-DSA'],
  [/^2\.16\.840\.1\.101\.3\.4\.3\.(2\d|3[01])$/, 'an SLH-DSA'],
];

/** The name of one of our algorithms. @param {string} oid */
export function algorithmOf(oid) {
  const name = Object.keys(OIDS).find((candidate) => OIDS[candidate] === oid);
  if (name) return name;
  const other = OTHERS.find(([pattern]) => pattern.test(oid));
  throw unsupported(other ? `${other[1]} key` : `a key with the unknown OID ${oid}`);
}

/**
 * What a file says of one key. Nothing has checked its lengths or its values.
 * @typedef {object} KeyParts
 * @property {string} algorithm
 * @property {Uint8Array} [publicKey]
 * @property {Uint8Array} [seed]
 * @property {Uint8Array} [expanded]
 */
