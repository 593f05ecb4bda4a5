// How many machine instructions V8's optimising tier makes of each hot kernel, on x64 and arm64.

import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { cachedBinary } from '../../tools/build/cache.js';
import { emulatedNode, enginePath } from '../../tools/hosts/engines.js';
import { hashOf } from '../prepare/against.js';
import { countInstructions } from './support/machine-code.js';
import { namedBinariesOf } from './support/named-build.js';
import { grouped, print, table } from './support/text.js';

/** @import { Count } from './support/machine-code.js' */

/** The functions to count, by binary. */
const KERNELS = {
  mlkem: ['permute3', 'permute1', 'ntt', 'inverse_ntt', 'set_operand', 'inner_product', 'sample_ntt'],
  xwing: ['pair_mul', 'pair_square'],
};

/** @returns {[string, string[]][]} each column's heading, and the command that starts its Node */
function engines() {
  /** @type {[string, string[]][]} */
  const native = [
    [`Node 20, ${process.arch}`, [enginePath('node20')]],
    [`Node 26, ${process.arch}`, [enginePath('node26')]],
  ];
  if (process.arch === 'arm64') return native;
  if (!spawnSync('qemu-aarch64', ['--version']).error)
    return [...native, ['Node 26, arm64', emulatedNode('node26', 'arm64')]];
  console.error(
    "arm64 is left out: it needs Debian's qemu-user and the cross libraries that .ci/run installs.",
  );
  return native;
}

/** @param {Count | undefined} count */
const cell = (count) => (count ? `${grouped(count.instructions)} (${count.onStack})` : 'none');

/** @param {string[]} args `--against COMMIT` puts that commit's counts first. */
export default async function instructions(args) {
  const { against } = parseArgs({ args, options: { against: { type: 'string' } } }).values;
  const hash = against === undefined ? undefined : hashOf(against);
  const before = hash ? await namedBinariesOf(hash, Object.keys(KERNELS)) : undefined;
  const columns = engines();

  const rows = [];
  for (const [binary, kernels] of Object.entries(KERNELS)) {
    const builds = [...(before ? [before.get(binary)] : []), (await cachedBinary(binary)).named];
    const counts = columns.map(([, node]) => builds.map((named) => named && countInstructions(node, named)));
    for (const kernel of kernels)
      rows.push([kernel, ...counts.map((each) => each.map((count) => cell(count?.get(kernel))).join(' → '))]);
  }
  print(
    `Machine instructions in V8's optimising tier${hash ? `: ${hash.slice(0, 7)} → the working tree` : ''}`,
    table([['Function', ...columns.map(([heading]) => heading)], ...rows]),
    `Each count is of the whole function as compiled, with its entry, padding and cold paths, and without
what it calls. A loop counts once, unless V8 unrolls it: a permutation's loop is two rounds.
In brackets: those that read or write the stack. "none": the binary has no function of that name.`,
  );
}
