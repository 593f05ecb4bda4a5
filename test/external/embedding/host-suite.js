// What every example host must do. A driver feeds the example's own functions a JSON list of requests,
// { k, operation, inputs }, with the last input in place of the system's randomness where that is drawn.
// A k of 0 asks for X-Wing.
// It prints a reply to each: { outputs } or { error }, and whether the caller's range was `wiped`.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { encaps, keyGen, PARAMETERS, Q } from '../../../model/fips203.js';
import { HYBRIDS } from '../../../model/hybrid.js';
import { assemble } from '../../../tools/build/assemble.js';
import { seeded } from '../../../tools/seeded.js';
import { BINARY_DIR } from '../../support/binaries.js';
import { flipBit, fromHex, toHex } from '../../support/bytes.js';
import { modelExchange, withCoefficient } from '../../support/ml-kem-keys.js';
import { ROOT } from '../../support/run-node.js';
import { loadVectors } from '../../support/vectors.js';
import { expandXWing } from '../../support/xwing-keys.js';

export const BUILD = join(ROOT, '.build', 'embedding');
mkdirSync(BUILD, { recursive: true });

const request = (k, operation, ...inputs) => ({ k, operation, inputs: inputs.map(toHex) });

/** Each request with its outputs. Where a vector omits the long values, the model supplies them. */
const KNOWN_ANSWERS = Object.entries(loadVectors('ml-kem.json')).flatMap(([set, vectors]) =>
  vectors.flatMap((vector) => {
    const params = PARAMETERS[set];
    const [seed, m] = [vector.seed, vector.randomness].map(fromHex);
    const { ek, dk } = keyGen(params, seed.subarray(0, 32), seed.subarray(32));
    const c = encaps(params, ek, m).ciphertext;
    const { publicKey = toHex(ek), expandedPrivateKey = toHex(dk), ciphertext = toHex(c) } = vector;
    return [
      [request(params.k, 'keygen', seed), [publicKey, expandedPrivateKey]],
      [request(params.k, 'encaps', ek, m), [ciphertext, vector.sharedKey]],
      [request(params.k, 'decaps', dk, c), [vector.sharedKey]],
      [request(params.k, 'decaps', dk, flipBit(c, 0)), [vector.rejectionKey]],
    ];
  }),
);

const { seed, m, ek, dk, ciphertext } = modelExchange(PARAMETERS['ML-KEM-768'], seeded('embedding'));
const REFUSALS = [
  [request(5, 'keygen', seed), /k must be 2, 3 or 4/],
  [request(3, 'encaps', ek.subarray(1), m), /public key must be 1184 bytes, not 1183/],
  [request(3, 'decaps', seed, ciphertext), /private key must be 2400 bytes, not 64/],
  [request(3, 'decaps', dk, ek), /ciphertext must be 1088 bytes, not 1184/],
  [request(3, 'encaps', withCoefficient(ek, 0, Q), m), /bad public key/],
  [request(3, 'decaps', flipBit(dk, 8 * (dk.length - 64)), ciphertext), /bad private key/],
];

const XWING_ANSWERS = loadVectors('hybrid.json')['MLKEM768-X25519'].flatMap((vector) => {
  const [seed, randomness] = [vector.seed, vector.randomness].map(fromHex);
  const pk = HYBRIDS.xwing.getPublicKey(seed);
  const c = HYBRIDS.xwing.hazmat.encapsulate(pk, randomness).ciphertext;
  const dk = expandXWing(seed);
  return [
    [request(0, 'keygen', seed), [vector.publicKey ?? toHex(pk), vector.seed]],
    [request(0, 'encaps', pk, randomness), [vector.ciphertext ?? toHex(c), vector.sharedKey]],
    [request(0, 'expand', seed), [toHex(dk)]],
    [request(0, 'decaps', dk, c), [vector.sharedKey]],
    [request(0, 'decaps', dk, flipBit(c, 0)), [vector.rejectionKey]],
  ];
});

const expanded = expandXWing(m);
// Zeros are a point of low order.
const XWING_REFUSALS = [
  [request(0, 'encaps', ek, seed), /public key must be 1216 bytes, not 1184/],
  [request(0, 'expand', seed), /seed must be 32 bytes, not 64/],
  [request(0, 'decaps', m, new Uint8Array(1120)), /expanded private key must be 2464 bytes, not 32/],
  [request(0, 'decaps', expanded, ciphertext), /ciphertext must be 1120 bytes, not 1088/],
  [request(0, 'encaps', new Uint8Array(1216), seed), /bad public key/],
  [request(0, 'decaps', new Uint8Array(2464), new Uint8Array(1120)), /bad private key/],
  [request(0, 'decaps', expanded, new Uint8Array(1120)), /bad ciphertext/],
];

/**
 * Registers the tests. `example(path)` and `driver(path, input)` run those programs on a binary, and return
 * what they print.
 */
export function testHost(name, { binaries, example, driver }) {
  for (const binary of binaries) {
    const path = fileURLToPath(new URL(binary, BINARY_DIR));
    const [answers, refusals] = binary.startsWith('xwing')
      ? [XWING_ANSWERS, XWING_REFUSALS]
      : [KNOWN_ANSWERS, REFUSALS];

    function ask(cases) {
      const replies = JSON.parse(driver(path, JSON.stringify(cases.map(([asked]) => asked))));
      assert.equal(replies.length, cases.length);
      return replies;
    }

    it(`${name} exchanges a fresh key on each run, with ${binary}`, () => {
      const runs = [example(path), example(path)];
      for (const output of runs) assert.match(output, /^ciphertext: [0-9a-f]{32}\.\.\.\s+keys match: true$/i);
      assert.notEqual(runs[0], runs[1]);
    });

    it(`${name} gives the known answers and wipes, with ${binary}`, () => {
      for (const [i, reply] of ask(answers).entries()) {
        assert.deepEqual(reply, { outputs: answers[i][1], wiped: true });
      }
    });

    it(`${name} reports bad input and wipes, with ${binary}`, () => {
      for (const [i, { error, wiped }] of ask(refusals).entries()) {
        assert.match(error, refusals[i][1]);
        assert.equal(wiped, true);
      }
    });
  }

  it(`${name} refuses another version of the ABI`, () => {
    const path = join(BUILD, `${name}-version-2.wasm`);
    writeFileSync(
      path,
      assemble({ path, text: '(module (global (export "abi_version") i32 (i32.const 2)))' }),
    );
    assert.throws(() => example(path), /does not have ABI version 1/);
  });
}
