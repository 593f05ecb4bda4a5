// Runs in any host, fresh: what the polyfill adds there, and what it leaves alone.
import { open, seal } from 'mlkem-wat/hpke';
import { polyfill, subtle } from 'mlkem-wat/subtle';
import { KEMS, USAGES } from '../../subtle/script.js';
import { toHex } from '../../support/bytes.js';
import { expectEqual } from '../hosts/inside/expect.js';

const host = crypto.subtle;
const hex = (buffer) => toHex(new Uint8Array(buffer));
const members = () =>
  [host, SubtleCrypto, SubtleCrypto.prototype].flatMap((object) =>
    Object.keys(object).map((name) => object[name]),
  );
const unchanged = (before) => members().every((member, i) => member === before[i]);
const outcomeOf = async (action) => {
  try {
    return `${await action()}`;
  } catch (error) {
    return `${error.name}: ${error.message}`;
  }
};

async function classicOutcomes() {
  const aes = await host.importKey('raw', new Uint8Array(16), 'AES-GCM', false, ['encrypt']);
  const gcm = { name: 'AES-GCM', iv: new Uint8Array(12) };
  const outcomes = await Promise.all(
    [
      () => host.encrypt(gcm, aes, gcm.iv).then(hex),
      () => host.decrypt(gcm, aes, gcm.iv),
      () => host.exportKey('raw', aes),
      () => host.exportKey('raw', null),
      () => host.generateKey('ROT13', true, ['encrypt']),
      () => host.importKey('raw', gcm.iv, 'AES-GCM', true, ['encrypt']),
      () => host.importKey('raw'),
      () => host.sign.call({}, 'HMAC', aes, gcm.iv),
    ].map(outcomeOf),
  );
  return outcomes.join('\n');
}

async function exchange(sender, receiver, name, { publicKey, privateKey }) {
  const sent = await sender.encapsulateKey(name, publicKey, 'AES-GCM', true, ['encrypt']);
  const received = await receiver.decapsulateBits(name, privateKey, sent.ciphertext);
  expectEqual(hex(await sender.exportKey('raw-secret', sent.sharedKey)), hex(received), name);
}

/** `seal` and `open` with the keys of `crypto.subtle`, which are not extractable. */
async function sealWithKeys(kem) {
  const { name } = kem;
  const { publicKey, privateKey } = await host.generateKey(name, false, [
    'encapsulateBits',
    'decapsulateBits',
  ]);
  const codeOf = (promise) => promise.catch(({ code, message }) => `${code}: ${message}`);

  // Every argument is overwritten as soon as the call has returned its promise.
  const overwriting = (action, key, data) => {
    const [copy, info, aad] = [data.slice(), Uint8Array.of(1), Uint8Array.of(2)];
    const promise = action(kem, key, copy, { info, aad });
    for (const bytes of [copy, info, aad]) bytes.fill(0);
    return promise;
  };
  const message = Uint8Array.of(0xc0, 0xff, 0xee);
  const raw = await host.exportKey('raw-public', publicKey);
  const sealed = await overwriting(seal, publicKey, message);
  for (const each of [sealed, await overwriting(seal, raw, message)])
    expectEqual(hex(await overwriting(open, privateKey, each)), 'c0ffee', `${name} opens`);
  const badPoint = sealed.slice().fill(0, kem.sizes.ciphertext - 32, kem.sizes.ciphertext);
  expectEqual((await codeOf(overwriting(open, privateKey, badPoint))).split(':')[0], 'ERR_DECRYPT', 'damage');

  const other = KEMS.find((each) => each !== kem);
  const forKeys = await host.generateKey(name, false, ['encapsulateKey', 'decapsulateKey']);
  for (const [promise, expected] of [
    [
      open(other, privateKey, sealed),
      `privateKey must be a private key of ${other.name}, got a private CryptoKey of ${name}`,
    ],
    [
      seal(kem, privateKey, ''),
      `publicKey must be a public key of ${name}, got a private CryptoKey of ${name}`,
    ],
    [
      open(kem, forKeys.privateKey, sealed),
      'privateKey must have the usage decapsulateBits, got [decapsulateKey]',
    ],
    [seal(kem, forKeys.publicKey, ''), 'publicKey must have the usage encapsulateBits, got [encapsulateKey]'],
  ].map(([call, text]) => [codeOf(call), text]))
    expectEqual(await promise, `ERR_TYPE: ${expected}`, 'a wrong key');
}

/** @returns {Promise<string>} How many KEMs were added. */
export async function check() {
  const classic = await classicOutcomes();
  const lacking = [];
  for (const { name } of KEMS) {
    if (/Error/.test(await outcomeOf(() => host.generateKey(name, false, USAGES)))) lacking.push(name);
  }
  const early = await subtle.generateKey(lacking[0] ?? KEMS[0].name, false, USAGES);

  for (const kem of KEMS) {
    const before = members();
    expectEqual(
      SubtleCrypto.supports?.('importKey', kem.name) ?? false,
      !lacking.includes(kem.name),
      `${kem.name} before`,
    );
    expectEqual(polyfill(kem), host, 'the result');
    expectEqual(unchanged(before), !lacking.includes(kem.name), `${kem.name} changed nothing`);
  }
  const after = members();
  polyfill(...KEMS);
  expectEqual(unchanged(after), true, 'a second call changed nothing');

  for (const { name } of KEMS) {
    expectEqual(SubtleCrypto.supports('encapsulateKey', name, 'AES-GCM'), true, `supports ${name}`);
    const pair = await host.generateKey(name, true, USAGES);
    expectEqual(pair.privateKey instanceof CryptoKey, true, 'instanceof');
    expectEqual('noClone' in pair.privateKey, lacking.includes(name), `${name} has our keys`);
    await exchange(host, subtle, name, pair);
    await exchange(subtle, host, name, pair);
    if (!lacking.includes(name)) continue;
    const wrapper = await host.generateKey({ name: 'AES-KW', length: 256 }, false, ['wrapKey', 'unwrapKey']);
    const wrapped = await host.wrapKey('jwk', pair.privateKey, wrapper, 'AES-KW');
    const privateKey = await host.unwrapKey('jwk', wrapped, wrapper, 'AES-KW', name, false, [
      'decapsulateBits',
    ]);
    await exchange(host, host, name, { ...pair, privateKey });
    const misuse = await outcomeOf(() => host.sign('HMAC', privateKey, wrapped));
    expectEqual(misuse.split(':')[0], 'InvalidAccessError', 'signing');
  }
  for (const kem of KEMS) await sealWithKeys(kem);
  if (lacking.length) await exchange(host, host, lacking[0], early);
  expectEqual(await classicOutcomes(), classic, 'the classic algorithms');
  expectEqual(SubtleCrypto.supports('digest', 'SHA-256'), true, 'supports SHA-256');
  return `added ${lacking.length}`;
}
