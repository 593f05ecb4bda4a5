// npm test [-- [--full] [SUITE [ARGUMENTS]]]: sets up what a suite needs, and runs it.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './support/run-node.js';

/** A folder's test files. One with a run.js of its own runs them in one process. */
function filesIn(folder) {
  const names = readdirSync(join(ROOT, folder));
  const chosen = names.includes('run.js') ? ['run.js'] : names.filter((name) => name.endsWith('.test.js'));
  return chosen.map((name) => `${folder}/${name}`);
}

const tests = (files, processes = availableParallelism()) => [
  '--test',
  `--test-concurrency=${processes}`,
  ...files,
];
const external = (command) => ({ install: ['test/external'], command });

/** The suites that need other software, much time, or an argument. */
const OTHERS = {
  conformance: { command: ['test/conformance/run.js'] },
  prover: { command: tests(filesIn('verify/test')) },
  'wasm-suite': { command: ['verify/test/wasm-suite.js'] },
  mutants: { command: ['test/mutants/run.js'] },
  'prover-mutants': { command: ['test/mutants/prover.js'] },
  'specification-mutants': { command: ['test/mutants/specification.js'] },
  reproducible: { command: ['test/build/reproducible.js'] },
  packaging: external(tests(filesIn('test/external/packaging'))),
  embedding: { command: tests(filesIn('test/external/embedding')) },
  interop: external(tests(filesIn('test/external/interop'))),
  hosts: external(tests(filesIn('test/external/hosts'), 1)),
  processors: { command: tests(['test/external/hosts/processors.js']) },
  'big-endian': { command: tests(['test/external/hosts/big-endian.js']) },
  bench: { install: ['bench'], command: tests(filesIn('bench/test')) },
  demo: { install: ['bench'], command: tests(filesIn('demo/test')) },
};

/** The subjects, a folder each. With no suite named, they all run. */
const SUBJECTS = readdirSync(join(ROOT, 'test'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !OTHERS[entry.name] && filesIn(`test/${entry.name}`).length)
  .map(({ name }) => name);

function suiteOf(name) {
  if (Object.hasOwn(OTHERS, name)) return OTHERS[name];
  const chosen = SUBJECTS.filter((subject) => !name || subject === name);
  if (chosen.length) return { command: tests(chosen.flatMap((subject) => filesIn(`test/${subject}`))) };
  console.error(`Usage: npm test [-- [--full] [SUITE [ARGUMENTS]]]

  --full    the whole of each long loop, not a tenth
  SUITE     a subject: ${SUBJECTS.join(', ')}
            or one of: ${Object.keys(OTHERS).join(', ')}`);
  process.exit(name === '--help' ? 0 : 2);
}

const args = process.argv.slice(2);
const [name, ...rest] = args.filter((arg) => arg !== '--full');
const { install = [], command } = suiteOf(name);
const env = { ...process.env, ...(args.includes('--full') && { FULL_TESTS: '1' }) };

for (const step of [
  ['tools/build/setup.js', ...install],
  [...command, ...rest],
]) {
  const { status } = spawnSync(process.execPath, step, { cwd: ROOT, env, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
