// Tries to kill one mutant: first with the known answers, then with the ordinary suites.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';
import { attach } from '../../js/internal/binary.js';
import { createKem } from '../../js/internal/kem.js';
import { ML_KEMS, P256_HYBRIDS, P384_HYBRIDS, X25519_HYBRIDS } from '../../js/internal/kems.js';
import { fromHex } from '../support/bytes.js';
import { withRandomness } from '../support/fake-crypto.js';
import { checkHybridAnswer } from '../support/hybrid-answers.js';
import { checkKnownAnswer } from '../support/known-answers.js';
import { loadLatticeVectors, loadVectors } from '../support/vectors.js';
import { batchesFor } from './batches.js';
import { build, link, targetsOf } from './link.js';
import { LATTICES } from './mutate.js';

// Limits for endless loops, far above what a working binary needs.
const KNOWN_ANSWERS_MS = 5000;
const SUITES_MS = 300_000;

const vectors = { ...loadLatticeVectors(), ...loadVectors('hybrid.json') };
const call = new Script('action()');

function checkHybrid(kem, vector) {
  checkHybridAnswer(kem, vector);
  const publicKey = kem.getPublicKey(fromHex(vector.seed));
  const coins = fromHex(vector.randomness).fill(1, 0, 1); // A generator that gives only zeros is refused.
  const sent = withRandomness(coins, kem.preparePublicKey(publicKey).encapsulate);
  assert.deepEqual(sent, kem.hazmat.encapsulate(publicKey, coins));
}

/** By binary, its parameter sets. A curve alone has no vectors of ours: the suites try it. */
const SETS = {
  mlkem: ML_KEMS,
  'mlkem-scalar': ML_KEMS,
  kyber: ML_KEMS.map((row) => ({ ...row, name: row.name.replace('ML-KEM-', 'Kyber') })),
  xwing: X25519_HYBRIDS,
  'xwing-scalar': X25519_HYBRIDS.slice(0, 1),
  'hybrid-p256': P256_HYBRIDS,
  'hybrid-p384': P384_HYBRIDS,
};

function checkKnownAnswers(exports, sets = []) {
  const boundary = attach(exports);
  for (const row of sets) {
    const kem = createKem(() => boundary, row, sets);
    for (const vector of vectors[row.name])
      (kem.expandPrivateKey ? checkKnownAnswer : checkHybrid)(kem, vector);
  }
}

/** What killed the mutant, if anything did. */
export function tryKnownAnswers(path, module, targets = targetsOf(path), timeout = KNOWN_ANSWERS_MS) {
  for (const target of targets) {
    const exports = link(target, path, module);
    const action = () => checkKnownAnswers(exports, SETS[target]);
    try {
      call.runInNewContext({ action }, { timeout });
    } catch (error) {
      return error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? 'a time limit' : 'known answers';
    }
  }
}

/** The first test that fails, if one does. */
export async function trySuites(path, text, targets = targetsOf(path), exportsOnly = false) {
  // Linked in the engine, a curve is too slow for its suites.
  const built = {};
  for (const target of targets.filter((name) => !LATTICES.includes(name)))
    built[target] = [...(await build(target, path, text)).shipped];
  for (const suites of batchesFor(path, targets, exportsOnly)) {
    const failure = await tryBatch({ path, text, targets, suites, built });
    if (failure) return failure;
  }
}

/** A process that ends badly with no failed test is an error. */
async function tryBatch(job) {
  const script = fileURLToPath(new URL('suites.js', import.meta.url));
  const child = spawn(process.execPath, ['--test-reporter=tap', script], {
    stdio: ['pipe', 'pipe', 'inherit'],
    // The curves' suites are slow in full, and their short form has the same edge cases.
    env: { ...process.env, FULL_TESTS: LATTICES.includes(job.targets[0]) ? '1' : '' },
    timeout: SUITES_MS,
  });
  const closed = once(child, 'close');
  child.stdin.end(JSON.stringify(job));
  let failure;
  for await (const line of createInterface({ input: child.stdout })) {
    failure ??= line.match(/^\s*not ok \d+ - (.*)/)?.[1];
    if (failure) child.kill();
  }
  const [status] = await closed;
  if (failure || status === 0) return failure;
  if (child.killed) return 'the time limit';
  throw new Error(`The suites could not run on a mutant of ${job.path}`);
}
