// A timing test of the shipped binaries in the manner of dudect, with a leaky control that it must catch.

import { writeFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { readSources } from '../../tools/build/assemble.js';
import { inTemporaryFolder } from '../../tools/build/files.js';
import { link, optimise, strip } from '../../tools/build/link.js';
import { TARGETS } from '../../tools/build/targets.js';
import { enginePath } from '../../tools/hosts/engines.js';
import { run } from '../../tools/hosts/run.js';
import { count, grouped, print, table } from './support/text.js';

const NO_LEAK_BELOW = 4.5;
const LEAK_ABOVE = 10;
const HOSTS = /** @type {const} */ (['node', 'node20', 'node22', 'node24', 'node26', 'bun']);
const ML_KEM = {
  child: 'support/timing-child.js',
  experiments: [
    { name: 'ciphertext', label: 'control: early exit', control: true },
    { name: 'ciphertext', label: 'decaps: valid, invalid c' },
    { name: 'key', label: 'decaps: fixed, random s and z' },
    { name: 'message', label: 'encaps: fixed, random m' },
  ],
  // The comparison stops at the first word that differs.
  leak: {
    file: '/constant-time.wat',
    before: '(br_if $words (local.get $length))',
    code: '(if (i64.ne (local.get $difference) (i64.const 0)) (then (return (i32.const 1))))',
  },
};
const X_WING = {
  child: 'support/timing-child-xwing.js',
  experiments: [
    { name: 'scalar', label: 'control: branch on a bit', control: true },
    { name: 'scalar', label: 'encaps: fixed, random scalar' },
    { name: 'point', label: 'encaps: sparse, random point' },
    { name: 'refusal', label: 'refusal: fixed, random scalar' },
  ],
  // A step of the ladder that swaps makes one more store, which changes no result.
  leak: {
    file: '/ladder.wat',
    before: '(call $square (global.get $AA_BB) (global.get $AA_BB))',
    code: '(if (local.get $swap) (then (i32.store (global.get $F) (i32.const 0))))',
  },
};
/** @type {Record<string, typeof ML_KEM>} */
const PLANS = { mlkem: ML_KEM, 'mlkem-scalar': ML_KEM, xwing: X_WING };
const BINARIES = Object.keys(PLANS);

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** The real sources, with a leak put in. @param {string} binary */
async function buildControl(binary) {
  const target = TARGETS[binary];
  const sources = readSources(target);
  const { file, before, code } = PLANS[binary].leak;
  const source = sources.find(({ path }) => path.endsWith(file));
  if (!source?.text.includes(before)) throw new Error(`The control needs ${before} in ${file}`);
  source.text = source.text.replace(before, () => `${code} ${before}`);
  return strip(optimise(await link(sources, target.exports), target));
}

/** @param {string[]} args */
function readOptions(args) {
  const { values } = parseArgs({
    args,
    options: { host: { type: 'string' }, binary: { type: 'string' }, measurements: { type: 'string' } },
  });
  const { binary, measurements = '1000000' } = values;
  const host = HOSTS.find((name) => name === (values.host ?? 'node'));
  if (!host) throw new Error(`--host takes one of ${HOSTS.join(', ')}`);
  if (binary && !BINARIES.includes(binary)) throw new Error(`--binary takes one of ${BINARIES.join(', ')}`);
  const engine = host === 'node' ? process.execPath : enginePath(host);
  return {
    engine,
    binaries: binary ? [binary] : BINARIES,
    measurements: count('measurements', measurements),
  };
}

/** @param {string[]} args `--host NAME`, `--binary NAME`, `--measurements N` */
export default async function timing(args) {
  const { engine, binaries, measurements } = readOptions(args);
  const rows = [['Experiment', 'measurements', 't, all', 'largest |t|', 'resolution, ns', 'verdict']];
  let host = '';
  let failures = 0;

  await inTemporaryFolder(async (folder) => {
    for (const binary of binaries) {
      const leaky = join(folder, `${binary}.wasm`);
      await writeFile(leaky, await buildControl(binary));
      for (const { name, label, control } of PLANS[binary].experiments) {
        const file = control ? leaky : here(`../../dist/wasm/${binary}.wasm`);
        const child = [here(PLANS[binary].child), file, name, String(measurements)];
        /** @type {import('./support/dudect.js').Outcome & { host: string }} */
        const outcome = JSON.parse(await run(engine, [...child, String(control ? LEAK_ABOVE : Infinity)]));
        const { all, largest, resolution } = outcome;
        // JSON turns NaN into null, which would compare as 0.
        if (largest === null) throw new Error(`The clock of ${outcome.host} is too coarse for this test`);
        const passed = control ? largest > LEAK_ABOVE : largest < NO_LEAK_BELOW;
        const [good, bad] = control ? ['caught', 'MISSED'] : ['none seen', 'DIFFERENCE'];
        const figures = [all, largest, NO_LEAK_BELOW * resolution].map((figure) => figure.toFixed(1));
        rows.push([`${binary}, ${label}`, grouped(outcome.measurements), ...figures, passed ? good : bad]);
        console.error(`${binary}, ${label}: |t| = ${figures[1]}`);
        host = outcome.host;
        if (!passed) failures++;
      }
    }
  });

  print(
    `Timing test of ML-KEM-768 and X-Wing\n${host}, ${cpus()[0]?.model.trim() ?? 'unknown CPU'}`,
    table(rows),
    `The control runs until |t| > ${LEAK_ABOVE}; the others must end with |t| < ${NO_LEAK_BELOW}. The resolution ` +
      `is the\ndifference of means that would give |t| = ${NO_LEAK_BELOW} on the most sensitive crop.`,
  );
  if (failures) throw new Error(`${failures} of ${rows.length - 1} experiments failed`);
}
