// The working tree beside another commit of this library.

import { x25519 } from '@noble/curves/ed25519.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { sha3_256 } from '@noble/hashes/sha3.js';
import { HYBRID_LIST } from '../contestants/hybrid-list.js';
import { nobleHybrid } from '../contestants/hybrid-peers.js';
import { nobleKem } from '../contestants/mlkem-peers.js';
import { importBuilt } from '../contestants/ours.js';
import { interfaceRows } from '../lib/interface-rows.js';
import { kemRows, preparedRows } from '../lib/kem-rows.js';
import { each, sameBytes } from '../lib/suite.js';

/** @import { Row, Suite } from '../lib/suite.js' */

const INPUTS = 16;

/**
 * @template {Uint8Array | Int16Array} T
 * @param {string} name
 * @param {() => T} makeInput
 * @param {(input: T) => T} referee
 * @param {Record<string, (input: T) => T>} builds
 * @returns {Row}
 */
function functionRow(name, makeInput, referee, builds) {
  const inputs = Array.from({ length: INPUTS }, makeInput);
  const answers = inputs.map((input) => referee(input));
  return {
    name,
    inputs: INPUTS,
    calls: each(builds, (call) => (/** @type {number} */ i) => call(inputs[i])),
    isRight: (answer, i) => sameBytes(answer, answers[i]),
  };
}

/** @param {import('../lib/measure.js').Settings} settings @returns {Promise<Suite>} */
export default async function againstSuite({ commit }) {
  if (!commit) throw new Error('This suite needs a commit');
  const base = commit.slice(0, 7);

  /** An export of both builds. @type {(entry: string, name: string) => Promise<Record<string, any>>} */
  const both = async (entry, name) => ({
    [base]: (await importBuilt(entry, commit))[name],
    'working tree': (await importBuilt(entry))[name],
  });

  const mlkem = await both('index', 'mlkem768');
  const hybrids = await Promise.all(
    HYBRID_LIST.map(async (row) => ({ ...row, builds: await both('hybrid', row.label) })),
  );
  const ntt = await both('poly', 'ntt');

  /** The exports of the entries around X-Wing, in one object. @param {string} [hash] */
  const interfaces = async (hash) =>
    Object.assign(
      {},
      ...(await Promise.all(['hybrid', 'hpke', 'keys', 'subtle'].map((entry) => importBuilt(entry, hash)))),
    );
  const [xwing] = hybrids.filter(({ label }) => label === 'xwing');
  const around = await interfaceRows(nobleHybrid(xwing.noble), {
    [base]: await interfaces(commit),
    'working tree': await interfaces(),
  });

  const peer = x25519.getPublicKey(x25519.utils.randomSecretKey());
  /** @param {(privateKey: Uint8Array, publicKey: Uint8Array) => Uint8Array} exchange */
  const withPeer = (exchange) => (/** @type {Uint8Array} */ privateKey) => exchange(privateKey, peer);
  const exchanges = each(await both('ecdh', 'x25519'), (curve) => withPeer(curve.sharedSecret));

  // noble's private keys are expanded, and ours are seeds.
  const noble = nobleKem(768);
  const fromSeed = {
    ...noble,
    generateKeyPair() {
      const seed = crypto.getRandomValues(new Uint8Array(64));
      return { publicKey: noble.keyPairFromSeed(seed).publicKey, privateKey: seed };
    },
    decapsulate: (/** @type {Uint8Array} */ seed, /** @type {Uint8Array} */ ciphertext) =>
      noble.decapsulate(noble.keyPairFromSeed(seed).privateKey, ciphertext),
  };
  const [, , expanded] = kemRows('ML-KEM-768', noble, mlkem);

  /** @type {typeof preparedRows} */
  const allRows = (...args) => [...kemRows(...args), ...preparedRows(...args)];
  const message = () => crypto.getRandomValues(new Uint8Array(32));
  const polynomial = () => new Int16Array(256).map(() => Math.random() * 3329);

  return {
    title: `The working tree beside commit ${base}`,
    notes: [
      'A ratio above 1 means that the working tree is slower.',
      'Decapsulation is from the seed, unless the row says otherwise. Preparing a key is not timed.',
      `noble checks the answers, except those of seal, open, importKey and poly.ntt, which must agree with ${base}.`,
    ],
    rows: [
      ...kemRows('ML-KEM-768', fromSeed, mlkem),
      { ...expanded, name: `${expanded.name}, expanded key` },
      ...preparedRows('ML-KEM-768', fromSeed, mlkem),
      ...hybrids
        .filter(({ builds }) => builds[base]) // The other commit may be older than a KEM.
        .flatMap((row) => allRows(row.title, nobleHybrid(row.noble), row.builds)),
      ...around,
      functionRow('X25519 sharedSecret', message, withPeer(x25519.getSharedSecret), exchanges),
      functionRow('sha256 of 32 bytes', message, sha256, await both('sha256', 'sha256')),
      functionRow('sha3_256 of 32 bytes', message, sha3_256, await both('sha3', 'sha3_256')),
      functionRow('poly.ntt', polynomial, ntt[base], ntt),
    ],
  };
}
