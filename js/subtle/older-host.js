// Calls the host's methods that name a format or usages. A host from before the draft knows neither its formats
// nor its usages, and would call them type errors.
import { KEM_USAGES, nameOf, toAlgorithmName, toUsages } from './arguments.js';
import { CURVES, RSA, SYMMETRIC } from './classic.js';
import { domError } from './errors.js';
import { callHost } from './host.js';

/** The draft's formats, each with the algorithms for which it is another name of `raw`. */
const ALIASES = new Map([
  ['raw-secret', SYMMETRIC],
  ['raw-public', CURVES],
  ['raw-seed', []],
  ['raw-private', []],
]);

/**
 * @param {import('./host.js').Host} host @param {string} method @param {any[]} args
 * @param {any} algorithm That of the key which the call makes or exports. @param {unknown} [usages] Of a key that it makes.
 */
export function callWithKeyOf(host, method, args, algorithm, usages) {
  if (host('encapsulateBits') || !host(method)) return callHost(host, method, args);
  const name = nameOf(algorithm);
  const aliased = /^(generate|derive)/.test(method) ? undefined : ALIASES.get(args[0]);
  if (aliased?.includes(name)) return callHost(host, method, ['raw', ...args.slice(1)]);

  const forKem = Array.isArray(usages) && usages.some((usage) => KEM_USAGES.includes(usage));
  const unknown = forKem && ![...SYMMETRIC, ...CURVES, ...RSA].includes(name);
  const result = callHost(host, method, args);
  if (!aliased && !unknown) return result;
  return result.catch(() => {
    if (!/^(export|wrap)/.test(method)) toUsages(usages);
    const what = aliased ? ` in the format ${args[0]}` : '';
    throw domError('NotSupportedError', `this host has no ${toAlgorithmName(algorithm)} keys${what}`);
  });
}
