// For a binary that has no theorem, constant time, wiping and writes on its shipped bytes. For ML-KEM, bounds on its linked sources.
import { cachedBinary } from '../../tools/build/cache.js';
import { regions } from '../../tools/build/regions.js';
import { readSources } from '../../tools/build/sources.js';
import { TARGETS } from '../../tools/build/targets.js';
import { decode, functionNames } from '../kernel/decode.js';
import { fail } from '../kernel/failure.js';
import { assertComments } from './bounds.js';
import { prove, requireReached } from './prove.js';

/**
 * @typedef {import('../../tools/build/sources.js').Source} Source
 * @typedef {import('./contracts/common.js').Contract} Contract
 */

/** What a binary may write: the regions of its map, and then all that is wiped, gaps included. @param {Source[]} sources */
export function scratchOf(sources) {
  const maps = sources.filter(({ name }) => name === 'map');
  const [start, end] = ['start', 'end'].map((side) =>
    Number(maps[0].text.match(`"secrets_${side}"\\) i32 \\(i32.const (\\w+)`)?.[1]),
  );
  return [...regions(maps), { name: 'a gap in the scratch', start, end }];
}

/** Bounds, on the sources linked with their comments made into assertions. Returns the comments that it reached. @param {Source[]} sources @param {Contract} contract */
export async function proveBounds(sources, contract) {
  const { link } = await import('../../tools/build/link.js');
  const { sources: asserting, comments, hooks } = assertComments(sources);
  const module = decode(await link(asserting, ['io_start', 'io_end', ...Object.keys(contract.exports)]));
  prove(module, contract, {
    ranges: true,
    hooks: { ...hooks, ...contract.lemmas },
    regions: scratchOf(sources),
  });
  return comments.filter(({ reached }) => reached).map(({ text }) => text);
}

/** @param {string} name @param {Uint8Array} bytes @param {Source[]} sources @param {Contract} contract */
async function proveShipped(name, bytes, sources, contract) {
  const module = decode(bytes, functionNames((await cachedBinary(name)).named));
  const { declassified } = prove(module, contract, { regions: scratchOf(sources) });
  const dead = requireReached(module, contract);
  const hasPublicOutput = Object.values(contract.exports)
    .flat()
    .some(({ args }) => args.some((arg) => typeof arg === 'object' && arg.role === 'public'));
  const proved = [
    'constant time',
    'wiping',
    'writes only to outputs and scratch',
    'after any earlier calls',
    declassified.has('VERDICT') && 'one-bit verdicts',
    hasPublicOutput && 'no secret in the cache of a sample key',
    !dead.length && 'every instruction reached',
  ];
  const open = [
    'the results',
    'other addresses',
    declassified.size && `which value is declassified (${[...declassified].join(', ').toLowerCase()})`,
    ...(contract.open ?? []),
    ...dead,
  ];
  return { proved: proved.filter(isText), open: open.filter(isText) };
}

/** @param {unknown} phrase @returns {phrase is string} */
const isText = (phrase) => typeof phrase === 'string';

/** @param {string} name A binary's. @returns {Promise<Contract>} */
export async function contractOf(name) {
  const folder = TARGETS[name].files[0].startsWith('research/') ? 'research/' : '';
  return (await import(`./contracts/${folder}${name}.js`)).default;
}

/**
 * Throws a Failure if a rule is broken.
 * @param {string} name A binary's. @param {Uint8Array} bytes As it ships.
 * @returns {Promise<{ proved: string[], open: string[], reachedBounds: string[] }>}
 */
export async function checkFlow(name, bytes) {
  if (!Object.hasOwn(TARGETS, name)) fail('contract', `no target builds ${name}`);
  const contract = await contractOf(name);
  const sources = readSources(TARGETS[name]);
  if (contract.lemmas) return { proved: [], open: [], reachedBounds: await proveBounds(sources, contract) };
  return { ...(await proveShipped(name, bytes, sources, contract)), reachedBounds: [] };
}

/** The `;; bound:` comments that no proof came across: each would be an unchecked claim. @param {Iterable<string>} reached */
export function missedBounds(reached) {
  const checked = new Set(reached);
  const sources = new Map(
    Object.values(TARGETS).flatMap((target) => readSources(target).map((source) => [source.path, source])),
  );
  return assertComments([...sources.values()])
    .comments.map(({ text }) => text)
    .filter((text) => !checked.has(text));
}
