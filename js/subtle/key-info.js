// The `spki` and `pkcs8` formats (RFC 9935). DER gives a key of known set and form one encoding, so reading
// is matching a header. Only tags and lengths are examined, never a key's bytes.
import { domError } from './errors.js';
import { equalBytes, fromPublicKey, fromSeed } from './material.js';

/** @typedef {import('./key.js').Material['kem']} Kem */

const SEQUENCE = 0x30;
const BIT_STRING = 0x03;
const OCTET_STRING = 0x04;
const SEED = 0x80;
const ATTRIBUTES = 0xa0;
const VERSION_0 = [0x02, 1, 0];

/** A tag and a length below 65536. @param {number} tag @param {number} length */
const header = (tag, length) =>
  length < 128 ? [tag, length] : length < 256 ? [tag, 0x81, length] : [tag, 0x82, length >> 8, length & 255];

/** The start of an element that holds `start` and then `rest` more bytes. @param {number} tag @param {number[]} start @param {number} rest */
const open = (tag, start, rest) => [...header(tag, start.length + rest), ...start];

/** OID 2.16.840.1.101.3.4.4.n, with no parameters. @param {Kem} kem */
function algorithmOf({ name }) {
  const n = ['ML-KEM-512', 'ML-KEM-768', 'ML-KEM-1024'].indexOf(name) + 1;
  return open(SEQUENCE, open(0x06, [96, 134, 72, 1, 101, 3, 4, 4, n], 0), 0);
}

/** All of an SPKI before its key. @param {Kem} kem */
const spkiStart = (kem, size = kem.sizes.publicKey) =>
  open(SEQUENCE, [...algorithmOf(kem), ...open(BIT_STRING, [0], size)], size);

/** The fields of a PKCS#8 whose private key is `start` and then `rest` more bytes. @param {Kem} kem @param {number[]} start @param {number} rest */
const pkcs8Fields = (kem, start, rest) => [
  ...VERSION_0,
  ...algorithmOf(kem),
  ...open(OCTET_STRING, start, rest),
];

/** What follows `start`, if the data begins with it. @param {Uint8Array | undefined} data @param {number[]} start */
const after = (data, start) =>
  data && start.every((byte, i) => data[i] === byte) ? data.subarray(start.length) : undefined;

/** The contents of the data, if it is exactly one element with this tag. @param {Uint8Array} data @param {number} tag */
function contentsOf(data, tag) {
  const size = [2, 3, 4].find((n) => data.length >= n && header(tag, data.length - n).length === n);
  return size ? after(data, header(tag, data.length - size)) : undefined;
}

/** @param {number[]} start @param {Uint8Array} key */
function join(start, key) {
  const bytes = new Uint8Array(start.length + key.length);
  bytes.set(start);
  bytes.set(key, start.length);
  return bytes;
}

/** @param {Kem} kem @param {string} what */
const malformed = (kem, what) => domError('DataError', `keyData is not the DER of an ${kem.name} ${what}`);

/** @param {Kem} kem @param {Uint8Array} publicKey */
export const writeSpki = (kem, publicKey) => join(spkiStart(kem), publicKey);

/** @param {Kem} kem @param {Uint8Array} seed */
export const writePkcs8 = (kem, seed) =>
  join(open(SEQUENCE, pkcs8Fields(kem, header(SEED, seed.length), seed.length), seed.length), seed);

/** @param {Kem} kem @param {Uint8Array} data */
export function readSpki(kem, data) {
  const publicKey = after(data, spkiStart(kem));
  if (publicKey?.length !== kem.sizes.publicKey) throw malformed(kem, 'public key (SPKI)');
  return fromPublicKey(kem, publicKey);
}

/** @param {Kem} kem @param {Uint8Array} data */
export function readPkcs8(kem, data) {
  const { privateKey: seedSize, expandedPrivateKey: expandedSize } = kem.sizes;
  const fields = contentsOf(data, SEQUENCE);
  /** The `size` bytes after `start`, if the private key has that form. Attributes are ignored. @param {number[]} start @param {number} size */
  const form = (start, size) => {
    const rest = after(fields, pkcs8Fields(kem, start, size));
    return (
      rest && (rest.length === size || contentsOf(rest.subarray(size), ATTRIBUTES)) && rest.subarray(0, size)
    );
  };

  const seed = form(header(SEED, seedSize), seedSize);
  if (seed) return fromSeed(kem, seed);

  const expandedHeader = header(OCTET_STRING, expandedSize);
  if (form(expandedHeader, expandedSize)) {
    throw domError(
      'NotSupportedError',
      "this private key has no seed, which WebCrypto needs: read it with 'mlkem-wat/keys'",
    );
  }

  const bothSize = seedSize + expandedHeader.length + expandedSize;
  const both = form(open(SEQUENCE, header(OCTET_STRING, seedSize), bothSize), bothSize);
  const expanded = after(both?.subarray(seedSize), expandedHeader);
  if (!both || !expanded) throw malformed(kem, 'private key (PKCS#8)');
  const expected = kem.expandPrivateKey(both.subarray(0, seedSize));
  const matches = equalBytes(expected, expanded);
  expected.fill(0);
  if (!matches) throw domError('DataError', "the private key's seed and its expanded key disagree");
  return fromSeed(kem, both.subarray(0, seedSize));
}
