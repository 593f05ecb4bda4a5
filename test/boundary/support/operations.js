// Every public operation of every entry, with good arguments. rows.js says what a row has.
import './research/operations.js';
import { encrypted } from '../../keys/key-files.js';
import { withSubtleRestored } from '../../support/fake-crypto.js';
import { HYBRID_LIST } from '../../support/hybrid-list.js';
import {
  addKem,
  any,
  exchangeOf,
  F,
  fixed,
  G,
  LONG,
  OPERATIONS,
  random,
  reference,
  rowsOf,
  SHORT,
  text,
} from './rows.js';

export { OPERATIONS };

const ML_KEMS = ['mlkem512', 'mlkem768', 'mlkem1024'];

for (const [entry, binary, names] of [
  ['mlkem-wat', 'mlkem', ML_KEMS],
  ['mlkem-wat/nowasm', 'nowasm', ML_KEMS],
  ['mlkem-wat/nowasm/hybrid', 'nowasm/hybrid', ['xwing']],
  ['mlkem-wat/kyber', 'kyber', ['kyber512', 'kyber768', 'kyber1024']],
  ...HYBRID_LIST.map(({ entry, binary, label }) => [`mlkem-wat/${entry}`, binary, [label]]),
  ['mlkem-wat/frodo', 'frodo', ['frodo640', 'frodo976', 'frodo1344']],
]) {
  for (const name of names) addKem(rowsOf(entry, name, [binary]), reference[entry][name]);
}

{
  /** Each call makes an instance, so a host keeps the first. */
  const createOnce = ({ createMlKem }, host) => {
    host.core ??= createMlKem(host.scalarModule());
    return host.core;
  };
  rowsOf('mlkem-wat/core', '', ['mlkem-scalar'])('createMlKem', [], {
    method: (exports, host) => () => createOnce(exports, host),
  });
  for (const name of ML_KEMS) {
    const find = (exports, host) => createOnce(exports, host)[name];
    addKem(
      rowsOf('mlkem-wat/core', `createMlKem().${name}`, ['mlkem-scalar'], find),
      reference['mlkem-wat'][name],
    );
  }
}

for (const [name, size] of Object.entries({ x25519: 32, p256: 32, p384: 48 })) {
  const row = rowsOf('mlkem-wat/ecdh', name, [name]);
  const publicKey = reference['mlkem-wat/ecdh'][name].getPublicKey(random.bytes(size));
  const privateKey = fixed(random.bytes(size), 'privateKey');
  row('generateKeyPair', [], { extras: 'options' });
  row('getPublicKey', [privateKey]);
  row('sharedSecret', [privateKey, fixed(publicKey, 'publicKey')]);
}

{
  const row = rowsOf('mlkem-wat/poly', '', ['poly']);
  for (const name of ['ntt', 'inverseNtt']) row(name, [F]);
  for (const name of ['multiplyNtts', 'multiply']) row(name, [F, G]);
}

/** The hashes also take a string as their data. */
const [SHORT_DATA, LONG_DATA] = [SHORT, LONG].map((bytes) => text(bytes, 'data'));

for (const [entry, name, keys, lengths] of [
  ['sha3', 'sha3_256', [], []],
  ['sha3', 'sha3_512', [], []],
  ['sha3', 'shake128', [], [400]],
  ['sha3', 'shake256', [], [400]],
  ['sha256', 'sha256', [], []],
  ['sha256', 'hmacSha256', [any(random.bytes(64), 'key')], []],
]) {
  const row = rowsOf(`mlkem-wat/${entry}`, name, [entry]);
  const extras = 'data';
  const start = (hash) => hash.create(...keys.map(({ bytes }) => bytes)).update('begun');
  const finish = (stream) => (stream.squeeze ? stream.squeeze(400) : stream.digest());
  row('create', keys, { extras, read: (stream) => finish(stream.update('begun')) });
  for (const data of [SHORT_DATA, LONG_DATA]) {
    row('', [...keys, data, ...lengths], { extras });
    row('create().update', [data], { extras, method: (hash) => start(hash).update, read: finish });
  }
  if (lengths.length) row('create().squeeze', [70_000], { extras, method: (hash) => start(hash).squeeze });
  else row('create().digest', [], { extras, method: (hash) => start(hash).digest });
}

{
  const row = rowsOf('mlkem-wat/sha256', '', ['sha256']);
  row('hmacSha256', [any(random.bytes(200), 'key'), SHORT_DATA], { extras: 'data' });
  const [ikm, salt] = [any(random.bytes(32), 'ikm'), any(random.bytes(40), 'salt')];
  row('hkdfSha256', [ikm, salt, text(SHORT, 'info'), 100], { extras: 'data' });
}

for (const name of ML_KEMS) {
  const { seed, coins, publicKey, ciphertext, expanded } = exchangeOf(reference['mlkem-wat'][name]);
  const row = rowsOf('mlkem-wat/noble', name.replace('ml', 'ml_'), ['mlkem']);
  const prepared = (member) => ({ method: (kem) => kem.prepare(publicKey)[member] });
  row('keygen', []);
  row('keygen', [fixed(seed)]);
  row('getPublicKey', [fixed(expanded)], { binaries: [] });
  row('encapsulate', [fixed(publicKey)]);
  row('encapsulate', [fixed(publicKey), fixed(coins)]);
  row('decapsulate', [fixed(ciphertext), fixed(expanded)]);
  row('prepare', [fixed(publicKey)], { read: (key) => [key.publicKey, key.encapsulate()] });
  row('prepare().encapsulate', [], prepared('encapsulate'));
  row('prepare().encapsulate', [fixed(coins)], prepared('encapsulate'));
  row('prepare().decapsulate', [fixed(ciphertext), fixed(expanded)], prepared('decapsulate'));
  row('prepare().clean', [], prepared('clean'));
}

for (const [names, own, binary] of [
  [['ml_kem768_x25519', 'XWing', 'MLKEM768X25519'], 'xwing', 'xwing'],
  [['ml_kem768_p256', 'MLKEM768P256'], 'mlkem768p256', 'hybrid-p256'],
  [['ml_kem1024_p384', 'MLKEM1024P384'], 'mlkem1024p384', 'hybrid-p384'],
]) {
  const { seed, coins, publicKey, ciphertext } = exchangeOf(reference['mlkem-wat/hybrid'][own]);
  for (const name of names) {
    const row = rowsOf('mlkem-wat/noble/hybrid', name, [binary]);
    row('keygen', []);
    row('keygen', [fixed(seed)]);
    row('getPublicKey', [fixed(seed)]);
    row('encapsulate', [fixed(publicKey)]);
    row('encapsulate', [fixed(publicKey), fixed(coins)]);
    row('decapsulate', [fixed(ciphertext), fixed(seed)]);
  }
}

for (const [prefix, find] of [
  ['subtle', undefined],
  ['createSubtle()', ({ createSubtle }, host) => createSubtle(host.entries['mlkem-wat'].mlkem768)],
]) {
  const row = rowsOf('mlkem-wat/subtle', prefix, ['mlkem'], find);
  const { seed, publicKey, ciphertext } = exchangeOf(reference['mlkem-wat'].mlkem768);
  const name = 'ML-KEM-768';
  const [sending, receiving] = ['encapsulate', 'decapsulate'].map((use) => [`${use}Bits`, `${use}Key`]);
  const aes = ['AES-GCM', true, ['encrypt']];
  const jwk = (key, { exports }) => exports.subtle.exportKey('jwk', key);
  const raw = (key) => crypto.subtle.exportKey('raw', key);
  const publicOf = (subtle) => subtle.importKey('raw-public', publicKey, name, true, sending);
  const privateOf = (subtle) => subtle.importKey('raw-seed', seed, name, true, receiving);
  const withKey = (member, before, keyOf, args, read) =>
    row(member, args, {
      method: async (subtle) => subtle[member].bind(subtle, ...before, await keyOf(subtle)),
      read,
    });

  row('generateKey', [name, true, receiving], { read: ({ privateKey }, call) => jwk(privateKey, call) });
  row('importKey', ['raw-public', fixed(publicKey), name, true, sending], { read: jwk });
  row('importKey', ['raw-seed', fixed(seed), name, true, receiving], { read: jwk });
  withKey('exportKey', ['pkcs8'], privateOf, []);
  withKey('getPublicKey', [], privateOf, [sending], jwk);
  withKey('encapsulateBits', [name], publicOf, []);
  withKey('decapsulateBits', [name], privateOf, [fixed(ciphertext)]);
  withKey('encapsulateKey', [name], publicOf, aes, async (sent) => [
    sent.ciphertext,
    await raw(sent.sharedKey),
  ]);
  withKey('decapsulateKey', [name], privateOf, [fixed(ciphertext), ...aes], raw);

  const host = crypto.subtle;
  const gcm = { name: 'AES-GCM', iv: seed.subarray(0, 12) };
  const hkdf = { name: 'HKDF', hash: 'SHA-256', salt: seed, info: seed };
  const [cipher, mac, kdf] = await Promise.all(
    [
      [gcm, ['encrypt', 'decrypt', 'wrapKey', 'unwrapKey']],
      [{ name: 'HMAC', hash: 'SHA-256' }, ['sign', 'verify']],
      [hkdf, ['deriveBits', 'deriveKey']],
    ].map(([algorithm, usages]) => host.importKey('raw', seed.subarray(32), algorithm, false, usages)),
  );
  const wrapped = await host.encrypt(gcm, cipher, seed);
  withKey('wrapKey', ['raw-seed'], privateOf, [cipher, gcm]);
  row('unwrapKey', ['raw-seed', wrapped, cipher, gcm, name, true, receiving], { read: jwk });
  // The host reads these arguments, by its own rules.
  for (const [member, args, read] of [
    ['digest', ['SHA-256', seed]],
    ['encrypt', [gcm, cipher, seed]],
    ['decrypt', [gcm, cipher, wrapped]],
    ['sign', ['HMAC', mac, seed]],
    ['verify', ['HMAC', mac, await host.sign('HMAC', mac, seed), seed]],
    ['deriveBits', [hkdf, kdf, 256]],
    ['deriveKey', [hkdf, kdf, { name: 'AES-GCM', length: 256 }, true, ['encrypt']], raw],
    ['supports', ['digest', 'SHA-256']],
  ]) {
    row(member, args, { read, binaries: [] });
  }
}

{
  const row = rowsOf('mlkem-wat/subtle', '', []);
  const withKem = (use) => (exports, host) => () => use(exports, host.entries['mlkem-wat'].mlkem768);
  row('createSubtle', [], {
    method: withKem(({ createSubtle }, kem) => createSubtle(kem)),
    read: Object.keys,
  });
  // Every copy of the package shares this process's crypto.subtle.
  row('polyfill', [], {
    method: withKem(({ polyfill }, kem) => withSubtleRestored(() => typeof polyfill(kem).encapsulateBits)),
  });
}

function addKeys(row, kem, seed) {
  const algorithm = kem.name;
  const file = (member, format) =>
    reference['mlkem-wat/keys'][member]({ algorithm, privateKey: seed }, format);
  const exporting = (member, ...args) =>
    row(member, [fixed(kem.getPublicKey(seed)), fixed(seed), 'pem', ...args], {
      method:
        (keys) =>
        (publicKey, privateKey, ...rest) =>
          keys[member]({ algorithm, publicKey, privateKey }, ...rest),
      extras: 'options',
    });

  for (const member of ['exportPublicKey', 'exportPrivateKey']) {
    row('importKey', [any(file(member, 'der'))]);
    row('importKey', [any(new TextEncoder().encode(file(member, 'pem')))]);
    exporting(member);
  }
  const passphrase = seed.map((byte) => ~byte);
  const locked = new Uint8Array(encrypted(file('exportPrivateKey', 'der'), passphrase));
  row('importEncryptedKey', [any(locked), any(passphrase)], { extras: 'options' });
  exporting('exportEncryptedKey', any(passphrase));
}

rowsOf('mlkem-wat/keys', 'createKeys', [])('', [], {
  method: (createKeys, host) => () => createKeys(host.entries['mlkem-wat'].mlkem768),
});

for (const [entry, name, binary] of [
  ['mlkem-wat', 'mlkem768', 'mlkem'],
  ['mlkem-wat/hybrid', 'xwing', 'xwing'],
]) {
  const kem = reference[entry][name];
  const kemIn = (host) => host.entries[entry][name];
  const { seed, coins, publicKey, ciphertext } = exchangeOf(kem);

  addKeys(rowsOf('mlkem-wat/keys', '', [binary]), kem, seed);
  const createKeys = (exports, host) => exports.createKeys(kemIn(host));
  addKeys(rowsOf('mlkem-wat/keys', 'createKeys()', [binary], createKeys), kem, seed);

  const hpke = rowsOf('mlkem-wat/hpke', '', [binary, 'sha256']);
  const [info, aad] = [20, 30].map(random.bytes);
  const sealed = await reference['mlkem-wat/hpke'].seal(kem, publicKey, SHORT, { info, aad });
  for (const [member, key, data] of [
    ['seal', fixed(publicKey, 'publicKey'), text(SHORT, 'plaintext')],
    ['open', fixed(seed, 'privateKey'), any(sealed, 'sealed')],
  ]) {
    hpke(member, [key, data, any(info), any(aad)], {
      method:
        (exports, host) =>
        (key, data, info, aad, ...extra) =>
          exports[member](kemIn(host), key, data, { info, aad }, ...extra),
      extras: 'options',
    });
  }

  // The adapters have the same methods, but for the case of the first letter.
  for (const [maker, make, spell] of [
    ['toHpke', ({ toHpke }, host) => toHpke(kemIn(host))(), (text) => text[0].toUpperCase() + text.slice(1)],
    ['toHpkeJs', ({ toHpkeJs }, host) => toHpkeJs(kemIn(host)), (text) => text],
  ]) {
    const isJs = maker === 'toHpkeJs';
    const add = rowsOf('mlkem-wat/hpke', `${maker}()`, [binary], make);
    const row = (member, args, options) => add(spell(member), args, options);
    const extractable = isJs ? [] : [true];
    const publicOf = (adapter) => adapter[spell('deserializePublicKey')](publicKey);
    const privateOf = (adapter) => adapter[spell('deserializePrivateKey')](seed, ...extractable);
    const serialize = (key, { exports, host }) =>
      make(exports, host)[spell(key.type === 'public' ? 'serializePublicKey' : 'serializePrivateKey')](key);
    const pair = (keys, call) => Promise.all(Object.values(keys).map((key) => serialize(key, call)));
    const withKey = (keyOf, use) => async (adapter) => use.bind(null, adapter, await keyOf(adapter));

    hpke(maker, [], { method: (exports, host) => () => make(exports, host), binaries: [] });
    row('generateKeyPair', extractable, { read: pair, extras: isJs ? 'options' : undefined });
    row('deriveKeyPair', [any(seed), ...extractable], { read: pair, binaries: [binary, 'sha3'] });
    row('deserializePublicKey', [fixed(publicKey)], { read: serialize });
    row('deserializePrivateKey', [fixed(seed), ...extractable], { read: serialize, binaries: [] });
    row('serializePublicKey', [], {
      method: withKey(publicOf, (adapter, key) => adapter[spell('serializePublicKey')](key)),
    });
    row('serializePrivateKey', [], {
      method: withKey(privateOf, (adapter, key) => adapter[spell('serializePrivateKey')](key)),
      binaries: [],
    });
    if (isJs) {
      const encap = withKey(publicOf, (adapter, recipientPublicKey, ekm) =>
        adapter.encap({ recipientPublicKey, ekm }),
      );
      const decap = withKey(privateOf, (adapter, recipientKey, enc) => adapter.decap({ recipientKey, enc }));
      row('importKey', ['raw', fixed(publicKey)], { read: serialize });
      row('encap', [], { method: encap });
      row('encap', [fixed(coins)], { method: encap });
      row('decap', [fixed(ciphertext)], { method: decap });
    } else {
      row('encap', [], { method: withKey(publicOf, (adapter, key) => adapter.Encap(key)) });
      row('decap', [fixed(ciphertext)], {
        method: withKey(privateOf, (adapter, key, enc) => adapter.Decap(enc, key)),
      });
    }
  }
}

/** For slow tests: of the parameter sets that share an entry and a binary, and so all their code, only one. */
export const ONE_SET_EACH = OPERATIONS.filter(
  ({ path }) => !/\b(mlkem768|ml_kem768|kyber768|\w+(976|1024|1344)|lizard|kyberR1Kronecker64)\./.test(path),
);
