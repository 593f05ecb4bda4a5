// The methods of `crypto.subtle`. Each decides whose call it is: ours if it names one of our KEMs or holds one
// of our keys, and otherwise the host's, which gets the arguments as they came.
import { METHODS, nameOf, toAlgorithmName } from './arguments.js';
import { domError } from './errors.js';
import { callHost, failAfter } from './host.js';
import { getHostPublicKey, noteGenerated, noteImported } from './host-public-keys.js';
import { exchanges, exportKey, generateKey, getPublicKey, importKey } from './kem-methods.js';
import { checkIsKey, isHostKey, isImitation, isOurs } from './key.js';
import { callWithKeyOf } from './older-host.js';
import { supports } from './supports.js';
import { unwrapKey, wrapKey } from './wrap.js';

/** @typedef {import('./host.js').Host} Host */
/** @typedef {Map<string, import('../internal/types.js').Kem>} Kems */
/** @typedef {(kems: Kems, host: Host, args: any[], method: string) => unknown} Route */

/** @param {Host} host @param {string} method @param {any[]} args That start with a format and a key. */
const exportByHost = (host, method, args) =>
  isHostKey(args[1]) ? callWithKeyOf(host, method, args, args[1].algorithm) : callHost(host, method, args);

/** @type {Route} */
function exchange(kems, host, args, method) {
  const [algorithm, key, ...rest] = args;
  const name = nameOf(algorithm);
  // The host would say that it lacks the algorithm, where the fault is in the key.
  const mismatched = kems.has(name) && isHostKey(key) && key.algorithm.name !== name;
  if (!isOurs(key) && !isImitation(key) && !mismatched && host(method)) return callHost(host, method, args);
  checkIsKey(key);
  const lookUp = () => {
    if (kems.has(name) || (isOurs(key) && key.algorithm.name === name)) return name;
    toAlgorithmName(algorithm);
    if (supports(kems, host, ['encapsulateBits', name])) return name;
    throw domError('NotSupportedError', `algorithm must be a KEM, such as ${[...kems.keys()].join(', ')}`);
  };
  return exchanges[method](host, lookUp, key, ...rest);
}

/** @type {Record<string, Route | undefined>} */
const ROUTES = {
  encapsulateBits: exchange,
  decapsulateBits: exchange,
  encapsulateKey: exchange,
  decapsulateKey: exchange,

  async generateKey(kems, host, args, method) {
    const [algorithm, extractable, usages] = args;
    const kem = kems.get(nameOf(algorithm));
    if (kem) return generateKey(kem, extractable, usages);
    return noteGenerated(host, await callWithKeyOf(host, method, args, algorithm, usages));
  },

  importKey(kems, host, args, method) {
    const [format, keyData, algorithm, extractable, usages] = args;
    const kem = kems.get(nameOf(algorithm));
    if (kem) return importKey(kem, format, keyData, extractable, usages);
    return noteImported(host, args, callWithKeyOf(host, method, args, algorithm, usages));
  },

  exportKey(_kems, host, args, method) {
    const [format, key] = args;
    if (isOurs(key) || isImitation(key) || !host(method)) return exportKey(format, key);
    return exportByHost(host, method, args);
  },

  getPublicKey(_kems, host, args, method) {
    const [key, usages] = args;
    if (isOurs(key) || isImitation(key)) return getPublicKey(key, usages);
    return host(method) ? callHost(host, method, args) : getHostPublicKey(host, key, usages);
  },

  wrapKey(_kems, host, args, method) {
    const [format, key, wrappingKey, algorithm] = args;
    if (args.length < 4) return callHost(host, method, args);
    if (isOurs(key) || isImitation(key)) return wrapKey(host, format, key, wrappingKey, algorithm);
    return exportByHost(host, method, args);
  },

  unwrapKey(kems, host, args, method) {
    const kem = kems.get(nameOf(args[4]));
    return kem ? unwrapKey(host, kem, args) : callWithKeyOf(host, method, args, args[4], args[6]);
  },

  deriveKey: (_kems, host, args, method) => callWithKeyOf(host, method, args, args[2], args[4]),
};

/** Where a method takes a key that no KEM's key can be. @type {Record<string, number | undefined>} */
const CLASSIC_KEY_AT = {
  encrypt: 1,
  decrypt: 1,
  sign: 1,
  verify: 1,
  deriveBits: 1,
  deriveKey: 1,
  wrapKey: 2,
  unwrapKey: 2,
};

/**
 * Refuses one of our keys as a host refuses its own KEM keys. The host judges the other arguments, with a key
 * of its own that lacks the usage.
 * @param {Kems} kems @param {Host} host @param {any[]} args @param {string} method @param {any} key
 */
async function refuseKey(kems, host, args, method, key) {
  const usage = method === 'deriveKey' ? 'deriveBits' : 'deriveKey';
  const useless = await callHost(host, 'importKey', ['raw', new Uint8Array(32), 'HKDF', false, [usage]]);
  const replaced = args.map((argument, i) => {
    if (i === 0 && argument?.public === key) return { name: argument.name, public: useless };
    return i === CLASSIC_KEY_AT[method] && argument === key ? useless : argument;
  });
  const error = domError(
    'InvalidAccessError',
    `${method} cannot use an ${key.algorithm.name} key in that place`,
  );
  return failAfter(error, perform(kems, host, replaced, method));
}

/** @param {Kems} kems @param {Host} host @param {any[]} args @param {string} method @returns {Promise<unknown>} */
async function perform(kems, host, args, method) {
  const at = CLASSIC_KEY_AT[method];
  const misplaced = at && [args[at], method.startsWith('derive') && args[0]?.public].find(isOurs);
  if (misplaced) return refuseKey(kems, host, args, method, misplaced);
  const route = ROUTES[method];
  return route ? route(kems, host, args, method) : callHost(host, method, args);
}

/** How many arguments each method needs, where that is not three. @type {Record<string, number | undefined>} */
const LENGTHS = {
  digest: 2,
  deriveBits: 2,
  exportKey: 2,
  getPublicKey: 2,
  encapsulateBits: 2,
  supports: 2,
  verify: 4,
  wrapKey: 4,
  deriveKey: 5,
  importKey: 5,
  encapsulateKey: 5,
  decapsulateKey: 6,
  unwrapKey: 7,
};

/** Gives a function the `name` and `length` of a method. @template {Function} F @param {string} name @param {F} method */
export const named = (name, method) =>
  Object.defineProperties(method, { name: { value: name }, length: { value: LENGTHS[name] ?? 3 } });

/** All the methods, and `supports`. @param {Kems} kems @param {() => Host} findHost @returns {Record<string, (...args: any[]) => any>} */
export function createMethods(kems, findHost) {
  /** @param {string} name */
  const create = (name) =>
    named(name, (/** @type {any[]} */ ...args) =>
      name === 'supports' ? supports(kems, findHost(), args) : perform(kems, findHost(), args, name),
    );
  return Object.fromEntries([...METHODS, 'supports'].map((name) => [name, create(name)]));
}
