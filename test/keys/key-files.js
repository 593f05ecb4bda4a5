// Key files for tests, made without the code under test.
import { createCipheriv, pbkdf2Sync } from 'node:crypto';
import { mlkem512, mlkem768, mlkem1024 } from 'mlkem-wat';
import { xwing } from 'mlkem-wat/hybrid';
import { seeded } from '../../tools/seeded.js';

export const hex = (text) => Buffer.from(text, 'hex');

export function der(tag, ...parts) {
  const body = Buffer.concat(parts);
  const { length } = body;
  const long = length < 256 ? [0x81, length] : [0x82, length >> 8, length & 255];
  return Buffer.concat([Buffer.from([tag, ...(length < 128 ? [length] : long)]), body]);
}

export const sequence = (...parts) => der(0x30, ...parts);
export const identifier = (oid, ...parameters) => sequence(der(6, hex(oid)), ...parameters);
export const spki = (id, key) => sequence(id, der(3, hex('00'), key));
export const pkcs8 = (id, key, ...rest) => sequence(hex('020100'), id, der(4, key), ...rest);
export const pem = (label, bytes) =>
  `-----BEGIN ${label}-----\n${bytes.toString('base64').replace(/.{1,64}/g, '$&\n')}-----END ${label}-----\n`;

export const ML_DSA = identifier('608648016503040311');

/** It has empty names and no real signature. */
export function certificate(publicKeyInfo, version = hex('a003020102')) {
  const signed = sequence(version, hex('020101'), ML_DSA, sequence(), sequence(), sequence(), publicKeyInfo);
  return sequence(signed, ML_DSA, hex('03020000'));
}

/** The certificate of an issuer with an elliptic-curve key. */
export const ISSUER = certificate(
  spki(identifier('2a8648ce3d0201', der(6, hex('2a8648ce3d030107'))), Buffer.alloc(65, 4)),
);

/** What OpenSSL appends to a trusted certificate: a use, a rejected use, an alias and an identifier. */
const use = der(6, hex('2b06010505070304'));
export const TRUST = sequence(sequence(use), der(0xa0, use), der(0x0c, Buffer.from('me')), der(4, hex('01')));

const HMACS = { sha1: '07', sha224: '08', sha256: '09', sha384: '0a', sha512: '0b' };
const CIPHERS = { 128: '02', 192: '16', 256: '2a' };
export const integer = (value) =>
  der(
    2,
    hex(
      value
        .toString(16)
        .replace(/^.(..)*$/, '0$&')
        .replace(/^[89a-f]/, '00$&'),
    ),
  );

/** Encrypted PKCS#8. `fields` may alter those of PBKDF2's parameters: salt, count and HMAC. */
export function encrypted(plain, passphrase, { hash = 'sha256', bits = 256, fields = (all) => all } = {}) {
  const [salt, iv] = [8, 16].map(seeded('encrypted key').bytes);
  const cipher = createCipheriv(`aes-${bits}-cbc`, pbkdf2Sync(passphrase, salt, 2, bits / 8, hash), iv);
  const hmac = identifier(`2a864886f70d02${HMACS[hash]}`, hex('0500'));
  const scheme = sequence(
    identifier('2a864886f70d01050c', sequence(...fields([der(4, salt), integer(2), hmac]))),
    identifier(`6086480165030401${CIPHERS[bits]}`, der(4, iv)),
  );
  return sequence(identifier('2a864886f70d01050d', scheme), der(4, cipher.update(plain), cipher.final()));
}

/** BIP 173. */
export function bech32(name, bytes) {
  const bits = [...bytes].map((byte) => byte.toString(2).padStart(8, '0')).join('');
  const digits = bits.match(/.{1,5}/g).map((five) => Number.parseInt(five.padEnd(5, '0'), 2));
  const codes = [...Buffer.from(name)];
  let sum = 1;
  for (const digit of [
    ...codes.map((c) => c >> 5),
    0,
    ...codes.map((c) => c & 31),
    ...digits,
    ...Array(6).fill(0),
  ]) {
    const terms = [0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd, 0x2a1462b3].filter(
      (_, i) => (sum >> (25 + i)) & 1,
    );
    sum = terms.reduce((a, b) => a ^ b, ((sum & 0x1ffffff) << 5) ^ digit);
  }
  const checksum = [25, 20, 15, 10, 5, 0].map((shift) => ((sum ^ 1) >> shift) & 31);
  return `${name}1${[...digits, ...checksum].map((digit) => 'qpzry9x8gf2tvdw0s3jn54khce6mua7l'[digit]).join('')}`;
}

/** An X-Wing key as age has it. `file` is what `age-keygen -pq` writes. */
export function ageFilesOf({ privateKey, publicKey }) {
  const identity = bech32('age-secret-key-pq-', privateKey).toUpperCase();
  const recipient = bech32('age1pq', publicKey);
  return {
    identity,
    recipient,
    file: `# created: 2027-01-01T00:00:00Z\n# public key: ${recipient}\n${identity}\n`,
  };
}

const OIDS = new Map([
  [mlkem512, '608648016503040401'],
  [mlkem768, '608648016503040402'],
  [mlkem1024, '608648016503040403'],
  [xwing, '2b0601040183e62d81c87a'],
]);
export const KEMS = [...OIDS.keys()];

/** A key pair, and its files in DER and as JWKs. Only the JWKs mean anything for a KEM with no OID. */
export function filesOf(kem, label = 'key files') {
  const id = identifier(OIDS.get(kem) ?? '00');
  const seed = seeded(`${label} ${kem.name}`).bytes(kem.sizes.privateKey);
  const publicKey = kem.getPublicKey(seed);
  const expanded = kem.expandPrivateKey?.(seed);
  const publicJwk = { kty: 'AKP', alg: kem.name, pub: Buffer.from(publicKey).toString('base64url') };
  return {
    id,
    seed,
    expanded,
    publicOnly: { algorithm: kem.name, publicKey },
    pair: { algorithm: kem.name, publicKey, privateKey: seed },
    publicDer: spki(id, publicKey),
    certificateDer: certificate(spki(id, publicKey)),
    seedDer: pkcs8(id, expanded ? der(0x80, seed) : seed),
    expandedDer: expanded && pkcs8(id, der(4, expanded)),
    bothDer: expanded && pkcs8(id, sequence(der(4, seed), der(4, expanded))),
    version2Der: sequence(
      hex('020101'),
      id,
      der(4, expanded ? der(0x80, seed) : seed),
      der(0x81, hex('00'), publicKey),
    ),
    // Before RFC 9935.
    oldSeedDers: expanded ? [seed, der(4, seed)].map((form) => pkcs8(id, form)) : [],
    oldExpandedDers: expanded
      ? [expanded, Buffer.concat([expanded, publicKey]), der(4, expanded, publicKey)].map((form) =>
          pkcs8(id, form),
        )
      : [],
    publicJwk,
    privateJwk: { ...publicJwk, priv: Buffer.from(seed).toString('base64url') },
  };
}
