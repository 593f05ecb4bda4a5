// `getPublicKey` for the keys of a host that lacks it. Libraries that find the method use it for every algorithm,
// and for keys that cannot be exported, so the public half of such a key is noted when it is made.
import { toUsages } from './arguments.js';
import { domError } from './errors.js';
import { callHost } from './host.js';
import { checkIsKey, checkType } from './key.js';

/** @typedef {import('./host.js').Host} Host */

/** Gives a private key's public JWK. @type {WeakMap<object, () => Promise<object>>} */
const noted = new WeakMap();

/** @param {any} jwk */
const publicPart = ({ kty, crv, x, y, n, e }) =>
  Object.fromEntries(Object.entries({ kty, crv, x, y, n, e }).filter(([, value]) => value !== undefined));

/** @param {Host} host @param {unknown} key */
const exportPublicPart = async (host, key) => publicPart(await callHost(host, 'exportKey', ['jwk', key]));

/** @param {Host} host @param {any} generated A key or a pair. */
export function noteGenerated(host, generated) {
  const { publicKey, privateKey } = generated;
  if (privateKey && !host('getPublicKey')) noted.set(privateKey, () => exportPublicPart(host, publicKey));
  return generated;
}

/**
 * PKCS#8 is imported a second time, as extractable, and only its public half is kept.
 * @param {Host} host @param {any[]} args Of `importKey`. @param {Promise<any>} imported Its result.
 */
export async function noteImported(host, [format, keyData, algorithm, extractable, usages], imported) {
  if (extractable || host('getPublicKey') || (format !== 'pkcs8' && format !== 'jwk')) return imported;
  const readPublicPart = async () =>
    format === 'jwk'
      ? publicPart(keyData)
      : exportPublicPart(host, await callHost(host, 'importKey', [format, keyData, algorithm, true, usages]));
  const [key, jwk] = await Promise.all([imported, readPublicPart().catch(() => undefined)]);
  if (jwk && key.type === 'private') noted.set(key, async () => jwk);
  return key;
}

/** @param {Host} host @param {any} key @param {unknown} keyUsages */
export async function getHostPublicKey(host, key, keyUsages) {
  checkIsKey(key);
  const usages = toUsages(keyUsages);
  if (key.type === 'secret') throw domError('NotSupportedError', `${key.algorithm.name} has no public keys`);
  checkType(key, 'private', 'getPublicKey');
  const jwk = await (key.extractable ? exportPublicPart(host, key) : noted.get(key)?.());
  if (jwk) return callHost(host, 'importKey', ['jwk', jwk, key.algorithm, true, usages]);
  throw domError(
    'NotSupportedError',
    'this host cannot give the public key of a key that is not extractable',
  );
}
