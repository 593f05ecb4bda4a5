// Every benchmark that the docs name still runs, and so passes its own checks of the answers. No time is judged.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { inTemporaryFolder } from '../../tools/build/files.js';

const BENCH = fileURLToPath(new URL('..', import.meta.url));
const BRIEFLY = ['--runs', '1', '--warmup', '1', '--time', '1'];

const spawn = (args) => spawnSync(process.execPath, [join(BENCH, 'run.js'), ...args], { encoding: 'utf8' });

function bench(...args) {
  const { status, stdout, stderr } = spawn(args);
  assert.equal(status, 0, stderr);
  assert.doesNotMatch(stdout, /NaN|undefined/);
  return stdout;
}

const modulesIn = (folder) =>
  readdirSync(join(BENCH, folder), { recursive: folder === 'suites' }).flatMap(
    (file) => file.match(/.*(?=\.js$)/) ?? [],
  );

/** The filters leave out rows that take seconds. */
const OPERANDS = {
  against: ['HEAD'],
  frodo: ['--filter', '640'],
  'research/lizard': ['--filter', 'ring|decrypt'],
};

for (const suite of modulesIn('suites')) {
  test(`the suite ${suite}`, () => {
    assert.match(bench(suite, ...(OPERANDS[suite] ?? []), ...BRIEFLY), /Time ÷ time of/);
  });
}

const ROW_OF_FIGURES = /\S {2,}\d\S* .* \d/;
const SHORTER = {
  cold: ['--runs', '1'],
  memory: ['--operations', '1000'],
  prepared: ['--rounds', '1'],
  seal: ['--runs', '1'],
  webcrypto: ['--rounds', '1'],
};

for (const report of modulesIn('reports').filter((name) => !['chart', 'timing'].includes(name))) {
  test(`the report ${report}`, () => {
    assert.match(bench(report, ...(SHORTER[report] ?? [])), ROW_OF_FIGURES);
  });
}

test('the report chart, of every host', () =>
  inTemporaryFolder((folder) => {
    const [result, chart] = ['all.json', 'all.svg'].map((name) => join(folder, name));
    writeFileSync(result, bench('--host', 'all', '--filter', '768', '--json', ...BRIEFLY));
    bench('chart', result, '--output', chart);
    const svg = readFileSync(chart, 'utf8');
    for (const { host } of JSON.parse(readFileSync(result, 'utf8'))) assert.ok(svg.includes(host), host);
  }));

// Its status is its verdict, which so few measurements on a busy machine do not settle.
test('the report timing', () => {
  const { stdout, stderr } = spawn(['timing', '--binary', 'mlkem', '--measurements', '2000']);
  assert.equal(stdout.match(/^mlkem, /gm)?.length, 4, stderr);
});
