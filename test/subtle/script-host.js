// The parts of script.js in which the KEMs meet the host's own algorithms and keys.
import { flipBit, fromHex } from '../support/bytes.js';

const SECRET = Uint8Array.from({ length: 32 }, (_, i) => 11 * i + 3);
const BLOCK = SECRET.slice(0, 16);
const GCM = { name: 'AES-GCM', iv: SECRET.slice(0, 12), additionalData: BLOCK };
const HMAC = { name: 'HMAC', hash: 'SHA-256' };
const HKDF = { name: 'HKDF', hash: 'SHA-256', salt: BLOCK, info: BLOCK };
const ECDH = { name: 'ECDH', namedCurve: 'P-256' };
const RSA = {
  name: 'RSA-OAEP',
  hash: 'SHA-256',
  modulusLength: 2048,
  publicExponent: Uint8Array.of(1, 0, 1),
};
const X25519_PKCS8 = Uint8Array.of(...fromHex('302e020100300506032b656e04220420'), ...SECRET);
const WRAP = ['wrapKey', 'unwrapKey'];

export async function wrapping({ subtle, name, data, publicKey, privateKey, call }) {
  const aes = (algorithm, usages) => subtle.importKey('raw', SECRET, algorithm, false, usages);
  const contents = async (key) => ({ key, jwk: await subtle.exportKey('jwk', key) });
  for (const cipher of [
    GCM,
    { name: 'AES-CBC', iv: BLOCK },
    { name: 'AES-CTR', counter: BLOCK, length: 64 },
    'AES-KW',
  ]) {
    const wrapper = await aes(cipher, WRAP);
    for (const key of [publicKey, privateKey]) {
      for (const format of [...Object.keys(data[key.type]), 'raw']) {
        const label = `${key.type} ${format} under ${cipher.name ?? cipher}`;
        await call(label, 'wrapKey', [format, key, wrapper, cipher], async (wrapped) => ({
          // A JWK's members may come in any order.
          wrapped: format === 'jwk' ? wrapped.byteLength : wrapped,
          back: await contents(
            await subtle.unwrapKey(format, wrapped, wrapper, cipher, name, true, key.usages),
          ),
        }));
      }
    }
  }

  const [wrapper, encrypter] = [await aes(GCM, WRAP), await aes(GCM, ['encrypt', 'decrypt'])];
  const { usages } = privateKey;
  const sealed = await subtle.importKey('raw-seed', data.seed, name, false, usages);
  for (const [label, args] of Object.entries({
    sealed: ['raw-seed', sealed, wrapper, GCM],
    'sealed, no nonce': ['raw-seed', sealed, wrapper, { name: 'AES-GCM', iv: 5 }],
    'sealed, unknown cipher': ['raw-seed', sealed, wrapper, 'ROT13'],
    'without the usage': ['raw-seed', privateKey, encrypter, GCM],
    'without the usage, bad format': ['raw', privateKey, encrypter, GCM],
    'another cipher': ['raw-seed', privateKey, wrapper, 'AES-KW'],
    'unknown format': ['pem', privateKey, wrapper, GCM],
    'no wrapping key': ['raw-seed', privateKey, null, GCM],
    'three arguments': ['raw-seed', privateKey, wrapper],
  })) {
    await call(label, 'wrapKey', args);
  }

  const encrypt = (bytes) => subtle.encrypt(GCM, encrypter, bytes);
  const text = (source) => encrypt(new TextEncoder().encode(source));
  const good = new Uint8Array(await encrypt(data.seed));
  const jwk = (more) => JSON.stringify({ ...data.private.jwk, ...more });
  const args = ['raw-seed', good, wrapper, GCM, name, false, usages];
  for (const [label, changes] of Object.entries({
    sealed: {},
    tampered: { 1: flipBit(good, 3) },
    short: { 1: await encrypt(BLOCK) },
    'without the usage': { 2: encrypter },
    'no usages': { 6: [] },
    'wrong usage': { 6: ['sign'] },
    'unknown usage': { 6: ['x'] },
    'unknown algorithm': { 4: 'Kyber768' },
    raw: { 0: 'raw' },
    'seed as JWK': { 0: 'jwk' },
    'JWK null': { 0: 'jwk', 1: await text('null') },
    'JWK empty': { 0: 'jwk', 1: await text('{}'), 6: ['sign'] },
    'JWK with a mark and a name': { 0: 'jwk', 1: await text(`\ufeff${jwk({ kid: 'cl\u00e9' })}`) },
    'JWK with bad key_ops': { 0: 'jwk', 1: await text(jwk({ key_ops: 5 })) },
    'JWK not extractable': { 0: 'jwk', 1: await text(jwk({ ext: false })), 5: true },
  })) {
    await call(label, 'unwrapKey', Object.assign([...args], changes));
  }
}

/** A KEM's key where a classic one belongs, and the reverse. */
export async function misplacedKeys({ subtle, name, data, publicKey, privateKey, call }) {
  const aes = await subtle.importKey('raw', SECRET, 'AES-GCM', true, ['encrypt']);
  const curve = await subtle.generateKey('X25519', false, ['deriveBits']);
  for (const [label, method, ...args] of [
    ['with our key', 'encrypt', GCM, publicKey, BLOCK],
    ['with our key and algorithm', 'encrypt', name, publicKey, BLOCK],
    ['with our key, no data', 'encrypt', GCM, publicKey, 5],
    ['with our key', 'decrypt', GCM, privateKey, SECRET],
    ['with our key', 'sign', 'HMAC', privateKey, BLOCK],
    ['with our key', 'verify', 'HMAC', publicKey, SECRET, BLOCK],
    ['with our key', 'deriveBits', HKDF, privateKey, 256],
    ['with our key as the peer', 'deriveBits', { name: 'X25519', public: publicKey }, curve.privateKey, 256],
    ['with our key', 'deriveKey', HKDF, privateKey, HMAC, true, ['sign']],
    ['under our key', 'wrapKey', 'raw', aes, publicKey, GCM],
    ['under itself', 'wrapKey', 'raw-public', publicKey, publicKey, GCM],
    ['under our key', 'unwrapKey', 'raw', SECRET, privateKey, GCM, 'AES-GCM', true, ['encrypt']],
    ['with an AES key', 'encapsulateBits', name, aes],
    ['with AES', 'encapsulateBits', 'AES-GCM', aes],
    ['with an AES key', 'encapsulateKey', name, aes, 'AES-GCM', true, ['encrypt']],
    ['with an X25519 key', 'decapsulateBits', name, curve.privateKey, data.ciphertext],
  ]) {
    await call(label, method, args);
  }
}

/** Calls that involve no KEM. */
export async function hostCalls({ subtle, call }) {
  const secret = (algorithm, usages) =>
    subtle.importKey('raw-secret', SECRET, algorithm, algorithm !== 'HKDF', usages);
  const aes = await secret('AES-GCM', ['encrypt', 'decrypt', ...WRAP]);
  const mac = await secret(HMAC, ['sign', 'verify']);
  const kdf = await secret('HKDF', ['deriveBits', 'deriveKey']);
  const curve = await subtle.importKey('pkcs8', X25519_PKCS8, 'X25519', false, ['deriveBits']);
  const point = await subtle.getPublicKey(curve, []);
  const wrapped = await subtle.wrapKey('raw-secret', mac, aes, GCM);
  for (const [label, method, ...args] of [
    ['SHA-256', 'digest', 'SHA-256', SECRET],
    ['AES', 'generateKey', { name: 'AES-GCM', length: 128 }, false, ['encrypt']],
    ['AES', 'encrypt', GCM, aes, BLOCK],
    ['AES, forged', 'decrypt', GCM, aes, SECRET],
    ['HMAC', 'sign', 'HMAC', mac, BLOCK],
    ['HMAC', 'verify', 'HMAC', mac, SECRET, BLOCK],
    ['HKDF', 'deriveBits', HKDF, kdf, 128],
    ['HKDF', 'deriveKey', HKDF, kdf, HMAC, true, ['sign']],
    ['HKDF to a KEM', 'deriveKey', HKDF, kdf, 'ML-KEM-768', true, ['decapsulateBits']],
    ['X25519', 'deriveBits', { name: 'X25519', public: point }, curve, 256],
    ['X25519 raw-public', 'importKey', 'raw-public', SECRET, 'X25519', true, []],
    ['X25519 raw-secret', 'importKey', 'raw-secret', SECRET, 'X25519', true, []],
    ['AES raw-seed', 'importKey', 'raw-seed', SECRET, 'AES-GCM', true, ['encrypt']],
    ['X25519 raw-public', 'exportKey', 'raw-public', point],
    ['X25519 raw-secret', 'exportKey', 'raw-secret', point],
    ['X25519 sealed', 'exportKey', 'pkcs8', curve],
    ['AES raw-secret', 'exportKey', 'raw-secret', aes],
    ['AES raw-public', 'exportKey', 'raw-public', aes],
    ['HMAC', 'wrapKey', 'raw', mac, aes, GCM],
    ['HMAC', 'unwrapKey', 'raw-secret', wrapped, aes, GCM, HMAC, true, ['sign']],
    ['AES', 'getPublicKey', aes, []],
    ['X25519 public', 'getPublicKey', point, []],
    ['X25519, wrong usage', 'getPublicKey', curve, ['verify']],
  ]) {
    await call(label, method, args);
  }

  for (const [algorithm, use, publicUsages] of [
    [ECDH, 'deriveBits', []],
    [{ name: 'ECDSA', namedCurve: 'P-384' }, 'sign', ['verify']],
    [{ name: 'Ed25519' }, 'sign', ['verify']],
    [RSA, 'decrypt', ['encrypt']],
  ]) {
    const spki = async (key) => `${new Uint8Array(await subtle.exportKey('spki', key))}`;
    const pair = await subtle.generateKey(algorithm, true, [use]);
    const pairs = { extractable: pair };
    if (algorithm !== RSA) pairs.generated = await subtle.generateKey(algorithm, false, [use]);
    for (const format of ['pkcs8', 'jwk']) {
      const exported = await subtle.exportKey(format, pair.privateKey);
      pairs[format] = {
        ...pair,
        privateKey: await subtle.importKey(format, exported, algorithm, false, [use]),
      };
    }
    for (const [origin, { publicKey, privateKey }] of Object.entries(pairs)) {
      await call(`${algorithm.name} ${origin}`, 'getPublicKey', [privateKey, publicUsages], async (key) => ({
        usages: key.usages,
        same: (await spki(key)) === (await spki(publicKey)),
      }));
    }
  }
}

export async function supportQueries({ subtle, name, ask }) {
  const peer = async (algorithm) => (await subtle.generateKey(algorithm, false, ['deriveBits'])).publicKey;
  const algorithms = {
    ...Object.fromEntries(
      [
        name,
        'mlkem768-x25519',
        'MLKEM1024-P384',
        'Kyber768',
        'SHA-256',
        'MD5',
        'AES-GCM',
        'AES-KW',
        'HMAC',
        'HKDF',
      ]
        .concat('ECDH', 'ECDSA', 'X25519', 'Ed25519', 'RSA-OAEP', 'RSASSA-PKCS1-v1_5')
        .map((text) => [text, text]),
    ),
    nameless: {},
    null: null,
    'full GCM': { ...GCM, length: 128 },
    'GCM with a bad tag': { ...GCM, tagLength: 100, length: 100 },
    CBC: { name: 'AES-CBC', iv: BLOCK, length: 256 },
    'CBC with a short iv': { name: 'AES-CBC', iv: GCM.iv },
    CTR: { name: 'AES-CTR', counter: BLOCK, length: 128 },
    'CTR with no counter bits': { name: 'AES-CTR', counter: BLOCK, length: 0 },
    'full HMAC': HMAC,
    'short HMAC': { ...HMAC, length: 128 },
    'HMAC-MD5': { ...HMAC, hash: 'MD5' },
    'full HKDF': HKDF,
    PBKDF2: { ...HKDF, name: 'PBKDF2', iterations: 1 },
    'idle PBKDF2': { ...HKDF, name: 'PBKDF2', iterations: 0 },
    'full ECDH': { ...ECDH, public: await peer(ECDH) },
    'full X25519': { name: 'X25519', public: await peer('X25519') },
    'full ECDSA': { name: 'ECDSA', namedCurve: 'P-521', hash: 'SHA-512' },
    'ECDSA on no curve': { name: 'ECDSA', namedCurve: 'P-1' },
    'full RSA-OAEP': RSA,
    'RSA-PSS': { ...RSA, name: 'RSA-PSS', saltLength: 32 },
  };
  const plain = ['encrypt', 'decrypt', 'sign', 'verify', 'digest', 'generateKey', 'importKey', 'exportKey'];
  for (const [label, algorithm] of Object.entries(algorithms)) {
    for (const operation of [...plain, 'getPublicKey', 'encapsulateBits', 'decapsulateBits', 'toString']) {
      await ask(`${operation} ${label}`, [operation, algorithm]);
    }
    for (const length of [undefined, 7, 256, 512]) {
      await ask(`deriveBits ${label} ${length}`, ['deriveBits', algorithm, length]);
    }
    for (const operation of ['encapsulateKey', 'decapsulateKey']) {
      await ask(`${operation} to ${label}`, [operation, name, algorithm]);
      await ask(`${operation} by ${label}`, [operation, algorithm, 'AES-GCM']);
    }
    for (const operation of WRAP) {
      await ask(`${operation} of ${label}`, [operation, GCM, algorithm]);
      await ask(`${operation} under ${label}`, [operation, algorithm, name]);
    }
    await ask(`deriveKey to ${label}`, ['deriveKey', HKDF, algorithm]);
    await ask(`deriveKey by ${label}`, ['deriveKey', algorithm, { name: 'AES-GCM', length: 256 }]);
  }
  await ask('encapsulateKey alone', ['encapsulateKey', name]);
  await ask('wrapKey alone', ['wrapKey', 'AES-KW']);
  await ask('one argument', ['generateKey']);
  await ask('a negative length', ['deriveBits', HKDF, -8]);
}
