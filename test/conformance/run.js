// Runs the public vectors in a folder: npm test -- conformance DIR. See vectors/README.md.
//
// Each module below exports a list of sets, { name, minimum, implementations, read(dir) }. `read` returns
// the cases, { name, check(implementation) }, and `check` throws or rejects on a wrong answer.
import { resolve } from 'node:path';
import acvpMlKem from './acvp-ml-kem.js';
import cctvMlKem from './cctv-ml-kem.js';
import ecdh from './ecdh.js';
import frodo from './frodo.js';
import hpkePq from './hpke-pq.js';
import hybrids from './hybrids.js';
import keyFiles from './key-files.js';
import kyberR3 from './kyber-r3.js';
import cham from './research/cham.js';
import newhope from './research/newhope.js';
import sha2Hmac from './sha2-hmac.js';
import sha3 from './sha3.js';
import specification from './specification.js';

const SETS = [
  ...acvpMlKem,
  ...specification,
  ...cctvMlKem,
  ...kyberR3,
  ...sha3,
  ...sha2Hmac,
  ...ecdh,
  ...hybrids,
  ...keyFiles,
  ...hpkePq,
  ...frodo,
  ...newhope,
  ...cham,
];
const FAILURES_SHOWN = 5;

function readCases(set, dir) {
  const cases = set.read(dir);
  if (cases.length < set.minimum) throw new Error(`${cases.length} cases, expected at least ${set.minimum}`);
  return cases;
}

async function runCases(cases, implementation) {
  const failures = [];
  for (const { name, check } of cases) {
    try {
      await check(implementation);
    } catch (error) {
      failures.push(`${name}: ${error.message}`);
    }
  }
  return failures;
}

/** Prints a line for each implementation and returns the counts. An unreadable set is one failure. */
async function runSet(set, dir) {
  let cases;
  try {
    cases = readCases(set, dir);
  } catch (error) {
    console.log(`FAIL ${set.name} is missing or incomplete: ${error.message}`);
    return [{ passed: 0, failed: 1 }];
  }
  const counts = [];
  for (const implementation of set.implementations) {
    const failures = await runCases(cases, implementation);
    const passed = cases.length - failures.length;
    const verdict = failures.length === 0 ? 'ok  ' : 'FAIL';
    console.log(
      `${verdict} ${set.name.padEnd(32)} ${implementation.name.padEnd(20)} ${passed} of ${cases.length}`,
    );
    for (const failure of failures.slice(0, FAILURES_SHOWN)) console.log(`       ${failure}`);
    counts.push({ passed, failed: failures.length });
  }
  return counts;
}

if (process.argv.length !== 3) {
  console.error('usage: npm test -- conformance DIR\nvectors/README.md says how to assemble DIR.');
  process.exit(2);
}

const dir = resolve(process.argv[2]);
const counts = [];
for (const set of SETS) counts.push(...(await runSet(set, dir)));
const total = (key) => counts.reduce((sum, count) => sum + count[key], 0);
console.log(`${total('passed')} passed, ${total('failed')} failed`);
process.exitCode = total('failed') === 0 ? 0 : 1;
