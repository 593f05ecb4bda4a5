// npm test -- specification-mutants [--count N] [--seed TEXT] [--file PART_OF_A_PATH] [--only N,N]: a change to a
// specification must make a proof fail, or else the proofs do not use that line. It changes a temporary copy.
//
// A change that crashes, or never ends, fails its proof too, but shows little. So it is not counted, and another is drawn.
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { inTemporaryFolder, ROOT } from '../../tools/build/files.js';
import { conclude, isChosen, readOptions, shuffled } from './sample.js';
import { changesIn } from './specification-changes.js';
import { SURVIVORS } from './specification-survivors.js';

const CLAIMS = 'verify/claims';
const FILES = [
  ...readdirSync(join(ROOT, CLAIMS, 'standards')).map((name) => `standards/${name}`),
  'edwards25519.js',
];

const proof = (binary, k, ...only) => ({ binary, k, only });
const ML_KEM = [2, 3, 4].map((k) => proof('mlkem-scalar', k, '_expand', '_encaps', '_decaps'));
const hybridProof = (binary, k) => proof(binary, k, '_public_key', '_encaps', '_decaps_seed');

/** The proofs that should notice a change to each file, the cheapest first. */
const PROOFS = {
  'fips202.js': [ML_KEM[0]],
  'fips180.js': [proof('sha256', 0, '_hash')],
  'fips203.js': ML_KEM,
  'kyber.js': [proof('kyber', 2, '_expand', '_encaps', '_decaps')],
  'rfc7748.js': [proof('xwing-scalar', 3, '_public_key', '_encaps', '_check_public')],
  'hybrids.js': [
    hybridProof('xwing-scalar', 3),
    hybridProof('hybrid-p256', 3),
    hybridProof('hybrid-p384', 4),
  ],
  'sp800-186.js': [proof('p256', 0), proof('p384', 0), hybridProof('hybrid-p256', 3)],
  'edwards25519.js': [proof('xwing', 3, '_public_key', '_encaps_prepared')],
};

const read = (path) => readFileSync(join(ROOT, CLAIMS, path), 'utf8');

/** Runs a proof with the claims in `folder`. It gives a `failure`, a `crash`, or neither. */
function attempt(folder, task, limit = 600_000) {
  const { status, stdout, error } = spawnSync(
    process.execPath,
    ['--max-old-space-size=1000', 'test/mutants/specification-proof.js', JSON.stringify({ folder, ...task })],
    { cwd: ROOT, encoding: 'utf8', timeout: Math.ceil(limit) },
  );
  if (status === 0) return JSON.parse(stdout);
  return { crash: error?.code === 'ETIMEDOUT' ? 'it does not end' : 'its process was aborted' };
}

/** Each proof must first pass on the unchanged copy. That also shows how long to wait for it. */
const limits = new Map();
function limitOf(folder, task) {
  if (limits.has(task)) return limits.get(task);
  const started = performance.now();
  const { failure, crash } = attempt(folder, task);
  if (failure ?? crash) throw new Error(`With no change, ${task.binary} fails: ${failure ?? crash}`);
  limits.set(task, 4 * (performance.now() - started));
  return limits.get(task);
}

/** The outcome of the first proof that does not pass, if there is one. */
function tryChange(folder, { path, text }) {
  for (const task of PROOFS[basename(path)]) {
    const limit = limitOf(folder, task);
    writeFileSync(join(folder, CLAIMS, path), text);
    const { failure, crash } = attempt(folder, task, limit);
    writeFileSync(join(folder, CLAIMS, path), read(path));
    if (failure ?? crash) return { failure, crash, binary: task.binary };
  }
  return {};
}

const options = readOptions('50');
const all = FILES.flatMap((path) => changesIn(path, read(path)));
const candidates = shuffled(all, options);
// The kinds take turns, because most of the possible changes are to constants.
const turnOf = (change) => candidates.filter(({ kind }) => kind === change.kind).indexOf(change);
const drawn = candidates
  .toSorted((a, b) => turnOf(a) - turnOf(b))
  .map((change, i) => ({ ...change, number: i + 1 }))
  .filter(({ number }) => isChosen(number, options));

const reasons = new Map(SURVIVORS.flatMap(({ reason, changes }) => changes.map((id) => [id, reason])));
const results = [];

await inTemporaryFolder(async (folder) => {
  for (const path of ['verify', 'package.json'])
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  for (const path of ['tools', 'node_modules']) symlinkSync(join(ROOT, path), join(folder, path), 'junction');

  for (const change of drawn) {
    if (results.filter(({ outcome }) => outcome !== 'crashed').length === Number(options.count)) break;
    const { number, id, kind } = change;
    const { failure, crash, binary } = tryChange(folder, change);
    const outcome = failure ? 'refused' : crash ? 'crashed' : 'survived';
    results.push({ id, outcome, survived: !binary });
    const why = binary
      ? `${binary}: ${failure ?? crash}`.replace(/, called by [^:]*/, '')
      : (reasons.get(id) ?? 'UNEXPLAINED');
    console.log(`${number}. ${outcome} (${kind})\n    ${id}\n    ${why}`);
  }
});

conclude(results, options, [...reasons.keys()], all);
