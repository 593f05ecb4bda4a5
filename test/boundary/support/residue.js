// What a call has left in memory.
import assert from 'node:assert/strict';
import { cachedBinary } from '../../../tools/build/cache.js';
import { readSources } from '../../../tools/build/sources.js';
import { TARGETS } from '../../../tools/build/targets.js';
import { TRANSLATIONS } from './host.js';

/** From the build's cache, because a translation may ship without its binary. */
const built = {};
for (const target of Object.keys(TARGETS)) built[target] = (await cachedBinary(target)).shipped;

const layouts = new Map();

/** A binary's memory before any call, and the ranges that must be like that after one: the secrets and the caller's. */
function layoutOf(name) {
  if (layouts.has(name)) return layouts.get(name);
  const target = TRANSLATIONS[name] ?? name;
  const { memory, io_start, io_end } = new WebAssembly.Instance(new WebAssembly.Module(built[target]))
    .exports;
  const { text } = readSources(TARGETS[target]).find((source) => source.name === 'map');
  const secrets = ['start', 'end'].map((edge) =>
    Number(text.match(`"secrets_${edge}"\\) i32 \\(i32.const (\\w+)`)[1]),
  );
  layouts.set(name, {
    pristine: Buffer.from(memory.buffer),
    ranges: [secrets, [io_start.value, io_end.value]],
  });
  return layouts.get(name);
}

/** Where each instance that is not clean has its first byte of residue. */
export const residueIn = (instances) =>
  instances.flatMap(({ name, memory }) => {
    const { pristine, ranges } = layoutOf(name);
    const [from] = ranges.find(([from, to]) => memory.compare(pristine, from, to, from, to) !== 0) ?? [];
    if (from === undefined) return [];
    return `${name} at ${memory.findIndex((byte, i) => i >= from && byte !== pristine[i])}`;
  });

/** Asserts that the binaries of an operation are clean. */
export function assertClean({ binaries }, host, when) {
  const residue = residueIn(host.instances.filter(({ name }) => binaries.includes(name)));
  assert.equal(residue.length, 0, `${when}, there is residue in ${residue}`);
}
