// Inputs made to cost a reader much, each with a maker, and the refusal that it must get.
import { mlkem768 } from 'mlkem-wat';
import { importEncryptedKey, importKey } from 'mlkem-wat/keys';
import { subtle } from 'mlkem-wat/subtle';
import { ageFilesOf, filesOf, hex, pem } from './key-files.js';

const MIB = 2 ** 20;
const { id, publicJwk, seedDer } = filesOf(mlkem768);
const { identity } = ageFilesOf({ privateKey: new Uint8Array(32), publicKey: [0] });
const TINY = hex('300402000200');
const WIDE = hex(`308180${'0200'.repeat(64)}`);

const repeated = (bytes, length) => Buffer.alloc(length - (length % bytes.length), bytes);
const filled = (text, length = MIB) => text.repeat(length / text.length);

/** An element with a length of three bytes. */
function long(tag, ...parts) {
  const element = Buffer.concat([Buffer.of(tag, 0x83, 0, 0, 0), ...parts]);
  element.writeUIntBE(element.length - 5, 2, 3);
  return element;
}
const fields = (length) => repeated(hex('0200'), length);

/** Encodes again and again, for as long as the text stays within the limit on size. */
function nested(inner, encoding) {
  const outer = Buffer.from(inner).toString(encoding);
  return outer.length > MIB ? inner : nested(outer, encoding);
}

const ITEMS = /more than 1000 keys and certificates/;
const BRACKETS = /more than 10000 objects and arrays/;
const FIELDS = /more than 64 fields/;

const FILES = {
  'DER structures': [() => repeated(TINY, MIB), ITEMS],
  'fields of a structure': [() => long(0x30, fields(MIB - 8)), FIELDS],
  'fields of an algorithm': [() => long(0x30, long(0x30, fields(MIB - 16)), hex('030100')), FIELDS],
  'fields of a private key': [() => long(0x30, hex('020100'), id, long(4, fields(MIB - 32))), FIELDS],
  'structures of many fields': [() => repeated(WIDE, MIB), ITEMS],
  'PEM blocks of such structures': [
    () => pem('CERTIFICATE', repeated(WIDE, 1000 * WIDE.length)).repeat(5),
    ITEMS,
  ],
  'PEM blocks': [() => filled(pem('EC PARAMETERS', hex(''))), ITEMS],
  'PEM markers': [() => filled('-----END'), ITEMS],
  'structures in a PEM block': [() => pem('CERTIFICATE', repeated(TINY, 700_000)), ITEMS],
  'structures in many PEM blocks': [() => filled(pem('CERTIFICATE', repeated(TINY, 3000))), ITEMS],
  'structures in base64': [() => repeated(TINY, 786_000).toString('base64'), ITEMS],
  'structures in hex': [() => repeated(TINY, MIB / 2).toString('hex'), ITEMS],
  'nested base64': [() => nested(repeated(TINY, 6006), 'base64'), ITEMS],
  'nested hex': [() => nested(repeated(TINY, 8000), 'hex'), ITEMS],
  'base64 nested deeply': [() => nested(pem('PRIVATE KEY', seedDer).slice(0, 90), 'base64'), /truncated/],
  'age identities': [() => filled(`${identity}\n`), ITEMS],
  'age comments': [() => `${filled('#\n', MIB - 80)}#${identity}`, /comments/],
  'spaces in an age key': [() => `age1pq1${filled(' ', MIB - 20)}q`, /truncated/],
  'blank lines after a comment': [() => `#${filled('\n', MIB - 20)}x`, /no key in it/],
  hyphens: [() => filled('-'), /five hyphens/],
  lines: [() => `${filled('\n', MIB - 20)}-----END KEY-----`, /truncated/],
  'a JWK Set as text': [() => `{"keys":[${filled('{},', MIB - 20)}{}]}`, BRACKETS],
  'a JWK Set of numbers': [() => `{"keys":[${filled('0.5,', MIB - 20)}0]}`, ITEMS],
  'nested JSON': [() => `{"keys":${filled('[', MIB / 2 - 8)}${filled(']', MIB / 2 - 8)}}`, BRACKETS],
  'a JWK Set': [() => ({ keys: Array(MIB).fill({ kty: 'RSA' }) }), ITEMS],
  'a sparse JWK Set': [() => ({ keys: Array(2 ** 32 - 1) }), ITEMS],
  'a JWK Set of large members': [
    () => ({ keys: Array(1000).fill({ ...publicJwk, priv: filled('AAAA', MIB / 2) }) }),
    /1 MiB/,
  ],
  'members of a JWK': [
    () => ({ ...publicJwk, ...Object.fromEntries(Array.from({ length: 50_000 }, (_, i) => [`m${i}`, 0])) }),
    /more than 64 members/,
  ],
};

const withSubtle = (format, usage) => (data) => subtle.importKey(format, data, mlkem768.name, true, [usage]);

export const LARGE_INPUTS = [
  ...Object.entries(FILES).flatMap(([name, [make, message]]) => [
    { name: `importKey: ${name}`, make, message, read: importKey },
    { name: `importEncryptedKey: ${name}`, make, message, read: (file) => importEncryptedKey(file, 'test') },
  ]),
  ...[
    ['spki', 'encapsulateBits', () => long(0x30, fields(15 * MIB)), FIELDS],
    ['pkcs8', 'decapsulateBits', () => long(0x30, hex('020100'), id, long(4, fields(15 * MIB))), FIELDS],
    ['jwk', 'encapsulateBits', () => ({ ...publicJwk, pub: filled('A', 15 * MIB) }), /1 MiB/],
  ].map(([format, usage, make, message]) => ({
    name: `subtle: ${format}`,
    make,
    message,
    read: withSubtle(format, usage),
  })),
];
