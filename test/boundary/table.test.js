// The table of operations is whole, so a new entry or method cannot escape the tests beside this one.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { KemError } from 'mlkem-wat';
import { MODULES } from '../external/hosts/support/entries.js';
import {
  argumentsOf,
  assertRight,
  expectedOf,
  forEachEntry,
  perform,
  setUp,
  withEachChanged,
} from './support/calls.js';
import { BINARIES, createHost, TRANSLATIONS } from './support/host.js';
import { ONE_SET_EACH, OPERATIONS } from './support/operations.js';
import { assertClean } from './support/residue.js';

/** The exports that are not operations, each with the entries that have it. */
const OTHER_EXPORTS = {
  KemError: MODULES.filter((entry) => !entry.startsWith('mlkem-wat/noble')),
  PARAMS: ['mlkem-wat/noble'],
  isSupported: ['mlkem-wat', 'mlkem-wat/hybrid', 'mlkem-wat/nowasm', 'mlkem-wat/nowasm/hybrid'],
};

const host = createHost();

/** The paths of the functions in `value`. */
const functionsIn = (value, path) =>
  Object(value) !== value || ArrayBuffer.isView(value)
    ? []
    : [
        ...(typeof value === 'function' ? [path] : []),
        ...Object.entries(value).flatMap(([key, member]) => functionsIn(member, `${path}.${key}`)),
      ];

describe('the table has every function that an entry exports or returns', () => {
  for (const entry of MODULES) {
    it(entry, async () => {
      const rows = OPERATIONS.filter((operation) => operation.entry === entry);
      const found = Object.entries(await import(entry))
        .filter(([name]) => !(name in OTHER_EXPORTS))
        .flatMap(([name, value]) => (functionsIn(value, name).length ? functionsIn(value, name) : name));
      // `update` returns the stream that it belongs to.
      for (const row of rows.filter(({ path }) => !path.endsWith('.update'))) {
        found.push(...functionsIn(await (await setUp(row, host))(...argumentsOf(row)), `${row.path}()`));
      }
      assert.deepEqual(new Set(rows.map(({ path }) => path)), new Set(found));
    });
  }
});

const unfrozenIn = (object, path) =>
  Object.entries(object).flatMap(([key, value]) => {
    if (typeof value !== 'object') return [];
    return Object.isFrozen(value) ? unfrozenIn(value, `${path}.${key}`) : `${path}.${key}`;
  });

it('each entry has its other exports, the one KemError, and only frozen objects', async () => {
  for (const entry of MODULES) {
    const library = await import(entry);
    for (const [name, entries] of Object.entries(OTHER_EXPORTS))
      assert.equal(name in library, entries.includes(entry), `${name} of ${entry}`);
    if (library.KemError) assert.equal(library.KemError, KemError, entry);
    if (library.isSupported) assert.equal(library.isSupported(), true, entry);
    assert.deepEqual(unfrozenIn(library, entry), []);
  }
});

it('the table uses every binary', () => {
  const used = OPERATIONS.flatMap(({ binaries }) => binaries);
  assert.deepEqual(new Set(used), new Set([...BINARIES.keys(), ...Object.keys(TRANSLATIONS)]));
});

describe('an operation gives its result in another copy of the package, and leaves nothing in memory', () => {
  forEachEntry(OPERATIONS, async (operation) => {
    await assertRight(operation, host);
    await (await setUp(operation, host))(...argumentsOf(operation));
    assertClean(operation, host, 'after the call');
  });
});

describe('the result shows a change to any byte argument, and a refusal leaves nothing in memory', () => {
  forEachEntry(ONE_SET_EACH, async (operation) => {
    for (const { index, args } of withEachChanged(operation, (bytes) => bytes.map((byte) => byte >> 1))) {
      const result = await perform(operation, host, args).catch((error) => error);
      assert.notDeepEqual(result, await expectedOf(operation), `argument ${index} does not matter`);
      assertClean(operation, host, `after a change to argument ${index}`);
    }
  });
});
