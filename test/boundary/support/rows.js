// Makes the rows of the table of operations. A row has:
// - `entry` and `path`, which name it;
// - `binaries`, all that it loads, its set-up included;
// - `args`, where `fixed` marks bytes that must have one length and `any` marks bytes that need not, or `text`
//   if a string will do too. Those with a name, which is the one in their errors, refuse all other types;
// - `setUp(exports, host)`, which does whatever must come first and returns the function to call;
// - `read(result, { exports, host, args })`, if the result has to be used before it can be compared;
// - `extras`, if it refuses extra arguments: 'options' for anything that looks like a setting, or 'data'.
import { seeded } from '../../../tools/seeded.js';
import { createHost } from './host.js';

export const { entries: reference } = createHost();
export const random = seeded('boundary operations');

export const OPERATIONS = [];

export const fixed = (bytes, name) => ({ bytes, name, length: 'fixed' });
export const any = (bytes, name) => ({ bytes, name, length: 'any' });
export const text = (bytes, name) => ({ ...any(bytes, name), takesText: true });

/** Data that goes through a binary's memory at once, and data that takes three turns. */
export const [SHORT, LONG] = [300, 70_000].map(random.bytes);

const polynomial = (bound) => Int16Array.from({ length: 256 }, () => random.int(bound));
export const [F, G] = [fixed(polynomial(3329), 'f'), fixed(polynomial(5), 'g')];

const at = (object, path) => path.split('.').reduce((parent, key) => parent[key], object);

/** Returns a function that adds a row for a member of the object that `find` gives. */
export function rowsOf(
  entry,
  prefix,
  binaries,
  find = (exports) => (prefix ? at(exports, prefix) : exports),
) {
  return (member, args, { method = (object) => (member ? at(object, member) : object), ...rest } = {}) =>
    OPERATIONS.push({
      entry,
      path: [prefix, member].filter(Boolean).join('.'),
      binaries,
      args,
      setUp: async (exports, host) => method(await find(exports, host), host),
      ...rest,
    });
}

export function exchangeOf(kem) {
  const [seed, coins] = [kem.sizes.privateKey, kem.sizes.randomness].map(random.bytes);
  const publicKey = kem.getPublicKey(seed);
  const { ciphertext } = kem.hazmat.encapsulate(publicKey, coins);
  return { seed, coins, publicKey, ciphertext, expanded: kem.expandPrivateKey?.(seed) };
}

export function addKem(row, kem) {
  const { seed, coins, publicKey, ciphertext, expanded } = exchangeOf(kem);
  const [ek, c] = [fixed(publicKey, 'publicKey'), fixed(ciphertext, 'ciphertext')];
  row('generateKeyPair', [], { extras: 'options' });
  row('encapsulate', [ek], { extras: 'options' });
  row('hazmat.encapsulate', [ek, fixed(coins, 'randomness')]);
  row('preparePublicKey', [ek], { read: (prepared) => prepared.encapsulate() });
  row('preparePublicKey().encapsulate', [], {
    method: (object) => object.preparePublicKey(publicKey).encapsulate,
    extras: 'options',
  });
  if (expanded) row('expandPrivateKey', [fixed(seed, 'seed')]);
  for (const key of expanded ? [seed, expanded] : [seed]) {
    const dk = fixed(key, 'privateKey');
    row('getPublicKey', [dk]);
    row('decapsulate', [dk, c]);
    row('preparePrivateKey', [dk], {
      read: (prepared) => [prepared.publicKey, prepared.decapsulate(ciphertext)],
    });
  }
  row('preparePrivateKey().decapsulate', [c], {
    method: (object) => object.preparePrivateKey(seed).decapsulate,
  });
  row('preparePrivateKey().destroy', [], { method: (object) => object.preparePrivateKey(seed).destroy });
}
