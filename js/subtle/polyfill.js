// Puts our methods in front of the host's. A later call with more KEMs takes the earlier one for its host, and
// so does another copy of this package.
import { METHODS } from './arguments.js';
import { classOf, currentHost, hostMethod, ownSubtle } from './host.js';
import { createMethods, named } from './methods.js';

/** @typedef {import('../internal/types.js').Kem} Kem */

/** The KEMs that an installed `importKey` serves, with those of the calls before it. @type {WeakMap<Function, Kem[]>} */
const served = new WeakMap();

/** As Web IDL defines an operation. @param {object} owner @param {string} name @param {Function} value */
const define = (owner, name, value) =>
  Object.defineProperty(owner, name, { value, writable: true, enumerable: true, configurable: true });

/** @param {Map<string, Kem>} kems */
export function install(kems) {
  const host = currentHost();
  hostMethod(host, 'importKey', 'polyfill, unlike createSubtle,');
  const subtle = ownSubtle();
  const earlier = served.get(subtle.importKey) ?? [];
  // Every host with a KEM of the draft has `supports` too.
  const lacking = new Map(
    [...kems].filter(([name, kem]) => !earlier.includes(kem) && !host('supports')?.('generateKey', name)),
  );
  if (!lacking.size) return subtle;

  const originals = new Map([...METHODS, 'supports'].map((name) => [name, host(name)]));
  const methods = createMethods(lacking, () => (name) => originals.get(name));
  const Class = classOf(subtle);
  const inherits = typeof Class === 'function' && subtle instanceof Class;
  for (const name of METHODS.filter((each) => each !== 'digest')) {
    const original = subtle[name];
    /** @this {unknown} @param {any[]} args */
    async function method(...args) {
      if (this === subtle) return methods[name](...args);
      if (original) return original.apply(this, args);
      throw new TypeError(`${name} must be called on crypto.subtle`);
    }
    define(inherits && !Object.hasOwn(subtle, name) ? Class.prototype : subtle, name, named(name, method));
  }
  if (Class) define(Class, 'supports', methods.supports);
  served.set(subtle.importKey, [...earlier, ...lacking.values()]);
  return subtle;
}
