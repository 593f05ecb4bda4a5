// Finds the host's own WebCrypto, and calls it.
import { KemError } from '../internal/errors.js';
import { hostSubtle } from '../internal/host-subtle.js';

/** Gives the host's method of a name, bound, if it has one. @typedef {(name: string) => ((...args: any[]) => any) | undefined} Host */

/** Every `subtle` of ours and its methods. A user may put them in the host's place, and they must not call themselves. */
export const standIns = new WeakSet();

/** @param {any} object @param {string} name @returns {any} The member, or the one that a stand-in hides. */
function original(object, name) {
  const member = object?.[name];
  return standIns.has(member) ? Reflect.get(Object.getPrototypeOf(object), name, object) : member;
}

/** The host's `crypto.subtle`, if it has one, even behind a stand-in. */
export const ownSubtle = () => original(globalThis.crypto, 'subtle');

/** The class that holds `supports`. Test runners often supply `crypto.subtle` without its global. @param {any} subtle @returns {any} */
export const classOf = (subtle) =>
  globalThis.SubtleCrypto ?? (subtle.constructor === Object ? undefined : subtle.constructor);

/** @returns {Host} */
export function currentHost() {
  const subtle = ownSubtle();
  return (name) => {
    const owner = subtle && name === 'supports' ? classOf(subtle) : subtle;
    const method = original(owner, name);
    return standIns.has(method) ? undefined : method?.bind(owner);
  };
}

/** The host's method of a name, or else `ERR_UNSUPPORTED`. @param {Host} host @param {string} name @param {string} user Who needs it. */
export function hostMethod(host, name, user) {
  const method = host(name);
  if (method) return method;
  hostSubtle(`${user} needs`);
  throw new KemError('ERR_UNSUPPORTED', `${user} needs the host's own crypto.subtle.${name}, which it lacks`);
}

/** @param {Host} host @param {string} name @param {any[]} args @returns {Promise<any>} */
export const callHost = async (host, name, args) => hostMethod(host, name, 'this call')(...args);

/**
 * Throws `error`, unless the host finds a fault that the draft reports first: one in an argument's type or in
 * an algorithm, which only the host can judge.
 * @param {unknown} error @param {Promise<unknown>} trial A call of the host with those arguments.
 * @param {string[]} others More names of errors that come first. @returns {Promise<never>}
 */
export async function failAfter(error, trial, ...others) {
  await trial.catch((first) => {
    if (['TypeError', 'NotSupportedError', 'KemError', ...others].includes(first.name)) throw first;
  });
  throw error;
}
