// One script of good and bad calls for any implementation of WebCrypto's KEMs, in any host. It reports
// each outcome as plain data, so that two implementations can be compared.
import { mlkem512, mlkem768, mlkem1024 } from 'mlkem-wat';
import { mlkem768p256, mlkem1024p384, xwing } from 'mlkem-wat/hybrid';
import { sha256 } from 'mlkem-wat/sha256';
import { flipBit, toHex } from '../support/bytes.js';
import { hostCalls, misplacedKeys, supportQueries, wrapping } from './script-host.js';

export const ENCAPSULATE = ['encapsulateKey', 'encapsulateBits'];
export const DECAPSULATE = ['decapsulateKey', 'decapsulateBits'];
export const USAGES = [...ENCAPSULATE, ...DECAPSULATE];
export const FORMATS = { public: ['raw-public', 'spki', 'jwk'], private: ['raw-seed', 'pkcs8', 'jwk'] };

export const formatsOf = (name) =>
  name.startsWith('ML-KEM') ? FORMATS : { public: ['raw-public', 'jwk'], private: ['raw-seed', 'jwk'] };
export const KEMS = [mlkem512, mlkem768, mlkem1024, xwing, mlkem768p256, mlkem1024p384];

const pattern = (length) => Uint8Array.from({ length }, (_, i) => 37 * i + 251);
const SEED = pattern(64);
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

const base64url = (bytes) =>
  btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

function der(tag, ...parts) {
  const body = parts.flatMap((part) => [...part]);
  const { length } = body;
  return Uint8Array.of(tag, ...(length < 128 ? [length] : [0x82, length >> 8, length & 255]), ...body);
}

/** The encodings of one key pair, and the means to write others. */
function fixtures(kem, arc) {
  const seed = pattern(kem.sizes.privateKey);
  const publicKey = kem.getPublicKey(seed);
  const oid = der(6, [96, 134, 72, 1, 101, 3, 4, 4, arc]);
  const spki = (bits, ...parameters) => der(0x30, der(0x30, oid, ...parameters), der(3, bits));
  const pkcs8 = (key, { version = 0, parameters = [], after = [] } = {}) =>
    der(0x30, der(2, [version]), der(0x30, oid, parameters), der(4, key), after);
  const jwk = { kty: 'AKP', alg: kem.name, pub: base64url(publicKey) };
  return {
    spki,
    pkcs8,
    seed,
    ciphertext: kem.hazmat.encapsulate(publicKey, pattern(kem.sizes.randomness)).ciphertext,
    public: { 'raw-public': publicKey, spki: spki([0, ...publicKey]), jwk },
    private: { 'raw-seed': seed, pkcs8: pkcs8(der(0x80, seed)), jwk: { ...jwk, priv: base64url(seed) } },
  };
}

/** The same bytes as each kind of BufferSource, and as things that are none. */
function sources(bytes, realm) {
  const padded = Uint8Array.of(1, 2, 3, 4, ...bytes, 5, 6, 7, 8).buffer;
  const filled = (buffer) => {
    new Uint8Array(buffer).set(bytes);
    return buffer;
  };
  const detached = Uint8Array.from(bytes);
  structuredClone(detached.buffer, { transfer: [detached.buffer] });
  return {
    ArrayBuffer: Uint8Array.from(bytes).buffer,
    subclass: (globalThis.Buffer ?? class extends Uint8Array {}).from(bytes),
    DataView: new DataView(padded, 4, bytes.length),
    Uint32Array: new Uint32Array(padded, 4, bytes.length / 4),
    'foreign buffer': filled(new realm.ArrayBuffer(bytes.length)),
    'foreign view': new realm.Int8Array(bytes),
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
    return `${value.byteLength} bytes ${toHex(sha256(value))}`;
  }
  if (typeof value !== 'object' || Array.isArray(value)) return value;
  const isKey = value instanceof CryptoKey && value[Symbol.toStringTag] === 'CryptoKey';
  if (isKey && value.type === 'secret')
    return {
      algorithm: summary(value.algorithm),
      extractable: value.extractable,
      usages: value.usages.toSorted(),
    };
  const fields = isKey ? ['type', 'extractable', 'algorithm', 'usages'] : Object.keys(value).sort();
  return Object.fromEntries(fields.map((field) => [field, summary(value[field])]));
}

/**
 * @param realm Another realm's global object.
 * @returns For each call's label, `{ result }` or `{ error }`. A method that throws at once fails the run.
 */
export async function runScript(subtle, supports, realm) {
  const outcomes = {};
  const record = async (label, promise, digest = (result) => result) => {
    if (label in outcomes) throw new Error(`two calls are labelled ${label}`);
    const read = async (result) => ({ result: summary(await digest(result)) });
    outcomes[label] = await promise.then(
      (result) => read(result).catch((error) => ({ error: `a result whose use is a ${error.name}` })),
      (error) => ({ error: error instanceof DOMException ? `DOMException ${error.name}` : error.name }),
    );
  };
  const withContents = async (key) => ({ key, jwk: key.extractable && (await subtle.exportKey('jwk', key)) });

  for (const [i, kem] of KEMS.entries()) {
    const { name } = kem;
    const data = fixtures(kem, i + 1);
    const context = {
      subtle,
      realm,
      kem,
      name,
      data,
      other: i ? 'ML-KEM-512' : 'ML-KEM-1024',
      publicKey: await subtle.importKey('raw-public', data.public['raw-public'], name, true, ENCAPSULATE),
      ask: (label, args) => record(`${name} supports ${label}`, (async () => supports(...args))()),
      privateKey: await subtle.importKey('raw-seed', data.seed, name, true, DECAPSULATE),
      call: (label, method, args, digest) =>
        record(`${name} ${method} ${label}`, subtle[method](...args), digest),
      tryImport: (label, format, keyData, usages, extractable = true, algorithm = name) =>
        record(
          `${name} importKey ${format} ${label}`,
          subtle.importKey(format, keyData, algorithm, extractable, usages),
          withContents,
        ),
    };
    const parts = [formats, kem.expandPrivateKey ? derFaults : curveFaults, exchange];
    if (kem === mlkem768 || kem === xwing) parts.push(jwkFaults, usageLists, sharedKeys, wrapping);
    if (kem === mlkem768) parts.push(argumentFaults, misplacedKeys, hostCalls, supportQueries);
    for (const part of parts) await part(context);
  }
  return outcomes;
}

async function formats({ subtle, name, other, data, publicKey, privateKey, call, tryImport }) {
  const sealed = await subtle.importKey('raw-seed', data.seed, name, false, DECAPSULATE);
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

/** A hybrid's public key and ciphertext end in a point. */
async function curveFaults({ subtle, kem, name, data, privateKey, call, tryImport }) {
  const raw = data.public['raw-public'];
  const size = raw.length - (kem === mlkem1024p384 ? mlkem1024 : mlkem768).sizes.publicKey;
  await tryImport('unreduced', 'raw-public', Uint8Array.of(255, 255, ...raw.subarray(2)), ENCAPSULATE);
  for (const [label, change] of Object.entries({
    zero: (point) => point.fill(0),
    one: (point) => point.fill(0).fill(1, 0, 1),
    'all ones': (point) => point.fill(255, 1),
    flipped: (point) => flipBit(point, 80),
    compressed: (point) => point.fill(2, 0, 1),
    'hybrid form': (point) => point.fill(6 + (point.at(-1) & 1), 0, 1),
  })) {
    const changed = (bytes) => Uint8Array.of(...bytes.subarray(0, -size), ...change(bytes.slice(-size)));
    const use = (key) =>
      subtle.encapsulateBits(name, key).then(
        () => 'done',
        (error) => error.name,
      );
    await call(`point ${label}`, 'importKey', ['raw-public', changed(raw), name, true, ENCAPSULATE], use);
    await tryImport(
      `point ${label}`,
      'jwk',
      { ...data.public.jwk, pub: base64url(changed(raw)) },
      ENCAPSULATE,
    );
    await call(`point ${label}`, 'decapsulateBits', [name, privateKey, changed(data.ciphertext)]);
  }
  await call('short', 'decapsulateBits', [name, privateKey, data.ciphertext.subarray(1)]);
  await tryImport('long', 'raw-seed', SEED, DECAPSULATE);
  await tryImport('short', 'raw-public', raw.subarray(1), ENCAPSULATE);
  await call('lower case', 'generateKey', [name.toLowerCase(), true, USAGES]);
}

async function jwkFaults({ kem, name, data, tryImport }) {
  const { seed } = data;
  for (const [type, usages] of Object.entries({ public: ENCAPSULATE, private: DECAPSULATE })) {
    const { jwk } = data[type];
    const changes = {
      kty: [undefined, 'OKP', 'akp', null],
      alg: [undefined, 'ML-KEM-512', name.toLowerCase(), `${name}+A192KW`, `${name}+A128KW`, 'X-Wing'],
      use: ['enc', 'sig'],
      ext: [true, false, 0, 'false'],
      key_ops: [usages, USAGES, [], [usages[0]], [...usages, usages[0]], [...usages, 'x'], usages[0], null],
      pub: [undefined, '', '!', 5, jwk.pub.slice(4), base64url(kem.getPublicKey(flipBit(seed, 0)))],
      priv: [
        undefined,
        '',
        '!',
        null,
        base64url(seed.subarray(1)),
        base64url(mlkem768.expandPrivateKey(SEED)),
      ],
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
  await call('good', 'getPublicKey', [privateKey, ENCAPSULATE], (key) => subtle.exportKey('raw-public', key));
  await call('good', 'encapsulateBits', [name, publicKey], agrees);
  await call('good', 'decapsulateBits', [name, privateKey, ciphertext]);
  await call('tampered', 'decapsulateBits', [name, privateKey, flipBit(ciphertext, 9)]);
  await call('public key', 'getPublicKey', [publicKey, ENCAPSULATE]);

  const narrow = {};
  for (const usage of ENCAPSULATE) narrow[usage] = await subtle.getPublicKey(privateKey, [usage]);
  for (const usage of DECAPSULATE)
    narrow[usage] = await subtle.importKey('raw-seed', data.seed, name, false, [usage]);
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

async function argumentFaults({ realm, name, data, publicKey, privateKey, call, tryImport }) {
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

  for (const [label, source] of Object.entries(sources(SEED, realm))) {
    await tryImport(`from ${label}`, 'raw-seed', source, DECAPSULATE);
  }
  for (const [label, source] of Object.entries(sources(data.ciphertext, realm))) {
    await call(`from ${label}`, 'decapsulateBits', [name, privateKey, source]);
  }
}

async function sharedKeys({ subtle, name, data, publicKey, privateKey, call }) {
  const contents = async (key) => ({
    key,
    raw: key.extractable && (await subtle.exportKey('raw', key)),
  });
  for (const [label, rest] of Object.entries({
    'AES-GCM': ['AES-GCM', true, ['encrypt', 'decrypt']],
    'AES-GCM sealed': [{ name: 'aes-gcm', length: 256 }, false, ['decrypt']],
    'AES-GCM 128': [{ name: 'AES-GCM', length: 128 }, true, ['decrypt']],
    'AES-KW': ['AES-KW', true, new Set(['wrapKey'])],
    'ChaCha20-Poly1305': ['ChaCha20-Poly1305', false, ['encrypt']],
    HMAC: [{ name: 'HMAC', hash: 'SHA-256' }, true, ['sign']],
    'HMAC too long': [{ name: 'HMAC', hash: 'SHA-256', length: 512 }, true, ['sign']],
    'HMAC with a fraction': [{ name: 'HMAC', hash: 'SHA-256', length: 256.5 }, true, ['sign']],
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
