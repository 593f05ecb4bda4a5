// One script of good and bad calls for any implementation of WebCrypto's ML-KEM methods. It reports
// each outcome as plain data, so that two implementations can be compared.
import { createHash } from 'node:crypto';
import { runInNewContext } from 'node:vm';
import { mlkem512, mlkem768, mlkem1024 } from 'mlkem-wat';
import { flipBit, toHex } from './bytes.js';

export const ENCAPSULATE = ['encapsulateKey', 'encapsulateBits'];
export const DECAPSULATE = ['decapsulateKey', 'decapsulateBits'];
export const USAGES = [...ENCAPSULATE, ...DECAPSULATE];
export const FORMATS = { public: ['raw-public', 'spki', 'jwk'], private: ['raw-seed', 'pkcs8', 'jwk'] };

const SEED = Uint8Array.from({ length: 64 }, (_, i) => 37 * i + 251);
const OTHER_FORMATS = ['raw', 'raw-secret', 'raw-private', 'pem', 'SPKI', undefined];
const ALL_FORMATS = ['raw-public', 'raw-seed', 'spki', 'pkcs8', 'jwk', ...OTHER_FORMATS];
const USAGE_LISTS = {
  none: [],
  encapsulate: ENCAPSULATE,
  decapsulate: DECAPSULATE,
  all: USAGES,
  reversed: USAGES.toReversed(),
  'public reversed': ENCAPSULATE.toReversed(),
  'private reversed': DECAPSULATE.toReversed(),
  'public twice': ['encapsulateBits', 'encapsulateBits'],
  'private twice': ['decapsulateKey', 'decapsulateKey'],
  set: new Set(DECAPSULATE),
  sign: ['decapsulateBits', 'sign'],
  unknown: ['decapsulate'],
  string: 'decapsulateBits',
  arrayLike: { 0: 'decapsulateBits', length: 1 },
  null: null,
  undefined,
};

const base64url = (bytes) => Buffer.from(bytes).toString('base64url');

function der(tag, ...parts) {
  const body = Buffer.concat(parts.map((part) => Uint8Array.from(part)));
  const { length } = body;
  return Uint8Array.of(tag, ...(length < 128 ? [length] : [0x82, length >> 8, length & 255]), ...body);
}

/** The encodings of SEED's key pair, and the means to write others. */
function fixtures(kem, arc) {
  const publicKey = kem.getPublicKey(SEED);
  const oid = der(6, [96, 134, 72, 1, 101, 3, 4, 4, arc]);
  const spki = (bits, ...parameters) => der(0x30, der(0x30, oid, ...parameters), der(3, bits));
  const pkcs8 = (key, { version = 0, parameters = [], after = [] } = {}) =>
    der(0x30, der(2, [version]), der(0x30, oid, parameters), der(4, key), after);
  const jwk = { kty: 'AKP', alg: kem.name, pub: base64url(publicKey) };
  return {
    spki,
    pkcs8,
    ciphertext: kem.hazmat.encapsulate(publicKey, SEED.subarray(32)).ciphertext,
    public: { 'raw-public': publicKey, spki: spki([0, ...publicKey]), jwk },
    private: { 'raw-seed': SEED, pkcs8: pkcs8(der(0x80, SEED)), jwk: { ...jwk, priv: base64url(SEED) } },
  };
}

/** The same bytes as each kind of BufferSource, and as things that are none. */
function sources(bytes) {
  const padded = Uint8Array.of(1, 2, 3, 4, ...bytes, 5, 6, 7, 8).buffer;
  const filled = (buffer) => {
    new Uint8Array(buffer).set(bytes);
    return buffer;
  };
  const detached = Uint8Array.from(bytes);
  structuredClone(detached.buffer, { transfer: [detached.buffer] });
  return {
    ArrayBuffer: Uint8Array.from(bytes).buffer,
    Buffer: Buffer.from(bytes),
    DataView: new DataView(padded, 4, bytes.length),
    Uint32Array: new Uint32Array(padded, 4, bytes.length / 4),
    'foreign buffer': filled(runInNewContext(`new ArrayBuffer(${bytes.length})`)),
    'foreign view': runInNewContext('new Int8Array(bytes)', { bytes }),
    'shared buffer': filled(new SharedArrayBuffer(bytes.length)),
    'shared view': new Uint8Array(filled(new SharedArrayBuffer(bytes.length))),
    'detached view': detached,
    'detached buffer': detached.buffer,
    empty: new Uint8Array(),
    short: bytes.subarray(1),
    long: Uint8Array.of(...bytes, 0),
    array: [...bytes],
    string: toHex(bytes),
    number: bytes.length,
    null: null,
  };
}

function summary(value) {
  if (value instanceof ArrayBuffer) {
    return `${value.byteLength} bytes ${createHash('sha256').update(new Uint8Array(value)).digest('hex')}`;
  }
  if (typeof value !== 'object' || Array.isArray(value)) return value;
  const isKey = value[Symbol.toStringTag] === 'CryptoKey';
  const fields = isKey ? ['type', 'extractable', 'algorithm', 'usages'] : Object.keys(value).sort();
  return Object.fromEntries(fields.map((field) => [field, summary(value[field])]));
}

/** @returns For each call's label, `{ result }` or `{ error }`. A call that throws at once fails the run. */
export async function runScript(subtle) {
  const outcomes = {};
  const record = async (label, promise, digest = (result) => result) => {
    if (label in outcomes) throw new Error(`two calls are labelled ${label}`);
    outcomes[label] = await promise.then(
      async (result) => ({ result: summary(await digest(result)) }),
      (error) => ({ error: error instanceof DOMException ? `DOMException ${error.name}` : error.name }),
    );
  };
  const withContents = async (key) => ({ key, jwk: key.extractable && (await subtle.exportKey('jwk', key)) });

  for (const [i, kem] of [mlkem512, mlkem768, mlkem1024].entries()) {
    const { name } = kem;
    const data = fixtures(kem, i + 1);
    const context = {
      subtle,
      kem,
      name,
      data,
      other: i ? 'ML-KEM-512' : 'ML-KEM-1024',
      publicKey: await subtle.importKey('spki', data.public.spki, name, true, ENCAPSULATE),
      privateKey: await subtle.importKey('raw-seed', SEED, name, true, DECAPSULATE),
      call: (label, method, args, digest) =>
        record(`${name} ${method} ${label}`, subtle[method](...args), digest),
      tryImport: (label, format, keyData, usages, extractable = true, algorithm = name) =>
        record(
          `${name} importKey ${format} ${label}`,
          subtle.importKey(format, keyData, algorithm, extractable, usages),
          withContents,
        ),
    };
    const parts = [formats, derFaults, exchange];
    if (kem === mlkem768) parts.push(jwkFaults, usageLists, argumentFaults, sharedKeys);
    for (const part of parts) await part(context);
  }
  return outcomes;
}

async function formats({ subtle, name, other, data, publicKey, privateKey, call, tryImport }) {
  const sealed = await subtle.importKey('raw-seed', SEED, name, false, DECAPSULATE);
  for (const format of ALL_FORMATS) {
    for (const [label, key] of Object.entries({ publicKey, privateKey, sealed })) {
      await call(`${format} ${label}`, 'exportKey', [format, key]);
    }
  }
  for (const [type, usages] of Object.entries({ public: ENCAPSULATE, private: DECAPSULATE })) {
    for (const [format, keyData] of Object.entries(data[type])) {
      await tryImport(type, format, keyData, usages);
      await tryImport(`${type} sealed`, format, keyData, usages, false);
      await tryImport(`${type} as another set`, format, keyData, usages, true, other);
      for (const wrong of FORMATS[type]) {
        if (wrong !== format) await tryImport(`given ${type} ${format}`, wrong, keyData, usages);
      }
    }
    for (const format of OTHER_FORMATS) await tryImport(type, format, data[type][FORMATS[type][0]], usages);
  }
}

async function derFaults({ kem, data, tryImport }) {
  const { spki, pkcs8 } = data;
  const raw = data.public['raw-public'];
  const unreduced = Uint8Array.of(255, 255, ...raw.subarray(2));
  await tryImport('unreduced', 'raw-public', unreduced, ENCAPSULATE);
  await tryImport('unreduced', 'jwk', { ...data.public.jwk, pub: base64url(unreduced) }, ENCAPSULATE);
  for (const [label, bytes] of Object.entries({
    unreduced: spki([0, ...unreduced]),
    parameters: spki([0, ...raw], [5, 0]),
    'short key': spki([0, ...raw.subarray(1)]),
    'no key': spki([]),
    truncated: data.public.spki.subarray(0, -1),
    empty: new Uint8Array(),
    pkcs8: data.private.pkcs8,
    'trailing byte': Uint8Array.of(...data.public.spki, 0),
  })) {
    await tryImport(label, 'spki', bytes, ENCAPSULATE);
  }

  const seed = der(0x80, SEED);
  const expanded = kem.expandPrivateKey(SEED);
  const both = (key) => pkcs8(der(0x30, der(4, SEED), der(4, key)));
  await tryImport('expanded', 'raw-seed', expanded, DECAPSULATE);
  for (const [label, bytes] of Object.entries({
    expanded: pkcs8(der(4, expanded)),
    'short expanded': pkcs8(der(4, expanded.subarray(1))),
    both: both(expanded),
    'both, another key': both(kem.expandPrivateKey(flipBit(SEED, 0))),
    'both, another z': both(flipBit(expanded, 8 * expanded.length - 1)),
    'short seed': pkcs8(der(0x80, SEED.subarray(1))),
    'expanded as seed': pkcs8(der(0x80, expanded)),
    'bare seed': pkcs8(SEED),
    'seed as expanded': pkcs8(der(4, SEED)),
    'byte after seed': pkcs8([...seed, 0]),
    parameters: pkcs8(seed, { parameters: [5, 0] }),
    attributes: pkcs8(seed, { after: [0xa0, 0] }),
    'stray field': pkcs8(seed, { after: [5, 0] }),
    'version 3': pkcs8(seed, { version: 2 }),
    truncated: data.private.pkcs8.subarray(0, -1),
    spki: data.public.spki,
    'trailing byte': Uint8Array.of(...data.private.pkcs8, 0),
  })) {
    await tryImport(label, 'pkcs8', bytes, DECAPSULATE);
  }
}

async function jwkFaults({ kem, name, data, tryImport }) {
  for (const [type, usages] of Object.entries({ public: ENCAPSULATE, private: DECAPSULATE })) {
    const { jwk } = data[type];
    const changes = {
      kty: [undefined, 'OKP', 'akp', null],
      alg: [undefined, 'ML-KEM-512', name.toLowerCase(), `${name}+A192KW`, `${name}+A128KW`],
      use: ['enc', 'sig'],
      ext: [true, false, 0, 'false'],
      key_ops: [usages, USAGES, [], [usages[0]], [...usages, usages[0]], [...usages, 'x'], usages[0], null],
      pub: [undefined, '', '!', 5, jwk.pub.slice(4), base64url(kem.getPublicKey(flipBit(SEED, 0)))],
      priv: [undefined, '', '!', null, base64url(SEED.subarray(1)), base64url(kem.expandPrivateKey(SEED))],
      kid: ['a name'],
    };
    for (const [field, values] of Object.entries(changes)) {
      for (const [i, value] of values.entries()) {
        await tryImport(`${type} ${field} ${i}`, 'jwk', { ...jwk, [field]: value }, usages);
      }
    }
    await tryImport(`${type} ext false, sealed`, 'jwk', { ...jwk, ext: false }, usages, false);
    await tryImport(`${type} use sig, no usages`, 'jwk', { ...jwk, use: 'sig' }, []);
    await tryImport(`${type} as text`, 'jwk', JSON.stringify(jwk), usages);
  }
  for (const value of [null, undefined, {}, 1]) await tryImport(`of ${value}`, 'jwk', value, []);
}

async function exchange({ subtle, name, other, data, publicKey, privateKey, call }) {
  const { ciphertext } = data;
  const agrees = async (sent) => ({
    ciphertext: sent.ciphertext.byteLength,
    fields: Object.keys(sent).sort(),
    agrees:
      summary(sent.sharedKey) === summary(await subtle.decapsulateBits(name, privateKey, sent.ciphertext)),
  });
  await call('good', 'generateKey', [name, false, USAGES]);
  await call('good', 'getPublicKey', [privateKey, ENCAPSULATE], (key) => subtle.exportKey('spki', key));
  await call('good', 'encapsulateBits', [name, publicKey], agrees);
  await call('good', 'decapsulateBits', [name, privateKey, ciphertext]);
  await call('tampered', 'decapsulateBits', [name, privateKey, flipBit(ciphertext, 9)]);
  await call('public key', 'getPublicKey', [publicKey, ENCAPSULATE]);

  const narrow = {};
  for (const usage of ENCAPSULATE) narrow[usage] = await subtle.getPublicKey(privateKey, [usage]);
  for (const usage of DECAPSULATE)
    narrow[usage] = await subtle.importKey('raw-seed', SEED, name, false, [usage]);
  for (const method of USAGES) {
    const rest = [...(DECAPSULATE.includes(method) ? [ciphertext] : []), 'HKDF', false, ['deriveBits']];
    await call('another set', method, [other, narrow[method], ...rest]);
    for (const usage of USAGES) {
      await call(`with a key for ${usage}`, method, [name, narrow[usage], ...rest], () => 'done');
    }
  }
}

async function usageLists({ name, data, privateKey, call, tryImport }) {
  for (const [label, usages] of Object.entries(USAGE_LISTS)) {
    await call(`usages ${label}`, 'generateKey', [name, true, usages]);
    await call(`usages ${label}`, 'getPublicKey', [privateKey, usages]);
    for (const type of ['public', 'private']) {
      for (const format of FORMATS[type]) {
        await tryImport(`${type} usages ${label}`, format, data[type][format], usages);
      }
    }
  }
  // Two faults at once: which is reported?
  for (const format of ['raw-public', 'raw-seed', 'spki', 'pkcs8', 'raw']) {
    await tryImport('bad data, bad usages', format, new Uint8Array(3), ['sign']);
    await tryImport('bad data, no usages', format, new Uint8Array(3), []);
  }
}

async function argumentFaults({ name, data, publicKey, privateKey, call, tryImport }) {
  const aes = ['AES-GCM', true, ['encrypt']];
  const good = {
    generateKey: [name, true, USAGES],
    importKey: ['raw-seed', SEED, name, true, DECAPSULATE],
    exportKey: ['spki', publicKey],
    getPublicKey: [privateKey, ENCAPSULATE],
    encapsulateBits: [name, publicKey],
    decapsulateBits: [name, privateKey, data.ciphertext],
    encapsulateKey: [name, publicKey, ...aes],
    decapsulateKey: [name, privateKey, data.ciphertext, ...aes],
  };
  const algorithms = {
    object: { name, extra: 1 },
    'lower case': name.toLowerCase(),
    'Kelvin sign': name.replace('K', '\u212a'),
    unknown: 'Kyber768',
    digest: 'SHA-256',
    nameless: {},
    number: 768,
    null: null,
    undefined,
    symbol: Symbol(name),
  };
  const forgeries = (key) => ({
    lookalike: { type: key.type, extractable: true, algorithm: { name }, usages: USAGES },
    prototype: Object.create(Object.getPrototypeOf(key)),
    bytes: SEED,
    null: null,
  });
  for (const [method, args] of Object.entries(good)) {
    const attempt = (label, list) => call(label, method, list, () => 'done');
    for (const [i, argument] of args.entries()) {
      await attempt(`${i} arguments`, args.slice(0, i));
      const isKey = argument === publicKey || argument === privateKey;
      const others = argument === name ? algorithms : isKey ? forgeries(argument) : {};
      for (const [label, value] of Object.entries(others)) {
        await attempt(`argument ${i} ${label}`, args.with(i, value));
      }
    }
  }
  await call('unknown algorithm, no key', 'encapsulateBits', ['Kyber768', null]);
  await call('unknown algorithm, unknown usage', 'generateKey', ['Kyber768', true, ['x']]);
  for (const value of [0, 'no', undefined])
    await call(`extractable ${value}`, 'generateKey', [name, value, USAGES]);

  for (const [label, source] of Object.entries(sources(SEED))) {
    await tryImport(`from ${label}`, 'raw-seed', source, DECAPSULATE);
  }
  for (const [label, source] of Object.entries(sources(data.ciphertext))) {
    await call(`from ${label}`, 'decapsulateBits', [name, privateKey, source]);
  }
}

async function sharedKeys({ subtle, name, data, publicKey, privateKey, call }) {
  const contents = async (key) => ({
    key,
    raw: key.extractable && (await crypto.subtle.exportKey('raw', key)),
  });
  for (const [label, rest] of Object.entries({
    'AES-GCM': ['AES-GCM', true, ['encrypt', 'decrypt']],
    'AES-GCM sealed': [{ name: 'aes-gcm', length: 256 }, false, ['decrypt']],
    'AES-GCM 128': [{ name: 'AES-GCM', length: 128 }, true, ['decrypt']],
    'AES-KW': ['AES-KW', true, new Set(['wrapKey'])],
    'ChaCha20-Poly1305': ['ChaCha20-Poly1305', false, ['encrypt']],
    HMAC: [{ name: 'HMAC', hash: 'SHA-256' }, true, ['sign']],
    'HMAC too long': [{ name: 'HMAC', hash: 'SHA-256', length: 512 }, true, ['sign']],
    'HMAC without hash': ['HMAC', true, ['sign']],
    HKDF: ['HKDF', false, ['deriveKey']],
    'HKDF extractable': ['HKDF', true, ['deriveKey']],
    'no usages': ['AES-GCM', true, []],
    'wrong usage': ['AES-GCM', true, ['sign']],
    'KEM usage': ['AES-GCM', true, ['encapsulateKey']],
    'unknown usage': ['AES-GCM', true, ['x']],
    unknown: ['ROT13', true, ['encrypt']],
    X25519: ['X25519', true, []],
    Ed25519: ['Ed25519', true, ['verify']],
    'ML-KEM': [name, true, ENCAPSULATE],
  })) {
    await call(label, 'decapsulateKey', [name, privateKey, data.ciphertext, ...rest], contents);
    await call(label, 'encapsulateKey', [name, publicKey, ...rest], async ({ ciphertext, sharedKey }) => {
      const { key, raw } = await contents(sharedKey);
      const received = await subtle.decapsulateBits(name, privateKey, ciphertext);
      return { key, agrees: raw && summary(raw) === summary(received) };
    });
  }
  await call('short ciphertext', 'decapsulateKey', [name, privateKey, SEED, 'AES-GCM', true, ['encrypt']]);
  await call('wrong key, unknown algorithm', 'encapsulateKey', [name, privateKey, 'ROT13', true, []]);
  await call('wrong key, wrong usage', 'encapsulateKey', [name, privateKey, 'AES-GCM', true, ['sign']]);
  await call('short, unknown algorithm', 'decapsulateKey', [name, privateKey, SEED, 'ROT13', true, []]);
}
