// Seeded calls of a public ABI with wild arguments. None may trap, or write outside its outputs.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { readSources } from '../../tools/build/assemble.js';
import { regions } from '../../tools/build/regions.js';
import { TARGETS } from '../../tools/build/targets.js';
import { seeded } from '../../tools/seeded.js';
import { argumentsOf, BAD_ARGUMENT, buffersOf } from './abi.js';
import { instantiate, layOut } from './binaries.js';

const overlap = (addresses, buffers) =>
  addresses.some((a, i) => addresses.some((b, j) => i !== j && a <= b && b < a + buffers[i].length));

/** Draws arguments for a caller's range of [start, end). */
function wildArguments(random, start, end) {
  const near = (value, distance) => (value - distance + random.int(2 * distance + 1)) >>> 0;

  function k(good) {
    if (random.int(10) > 0) return good;
    // The last is good in its low bits.
    return random.pick([
      random.pick([0, 1, 5, -1]),
      5 + random.int(2 ** 32 - 5),
      good + (8 << random.int(29)),
    ]);
  }

  function address(size, earlier) {
    const kind = random.int(32);
    if (kind === 0) return random.int(2 ** 32);
    if (kind === 1) return random.int(2 ** 16);
    if (kind === 2) return near(random.pick([0, -size, 2 ** 16 - size, 2 ** 31, end]), 16);
    if (kind <= 5) return near(random.pick([start, end - size]), 2);
    if (kind <= 8 && earlier.length > 0) return near(random.pick(earlier), random.pick([0, 16, size]));
    return start + random.int(end - size - start + 1);
  }

  function contents(good) {
    const kind = random.int(8);
    if (kind === 0) return random.bytes(good.length);
    if (kind === 1) return new Uint8Array(good.length).fill(random.pick([0, 0xff]));
    return kind === 2 ? good.with(random.int(good.length), random.int(256)) : good;
  }

  return { k, address, contents };
}

/**
 * Registers the test of one binary. Each of `calls` is a good one: its `name`, its `k` if it takes one, and its
 * `inputs` and `outputs`. `statuses` has, by name, all that an export may return; each must turn up
 * once in `rarest` calls.
 */
export function testWildCalls(target, { calls, statuses, count, rarest = 50 }) {
  const goodCalls = calls.map((call) => ({ ...call, buffers: buffersOf(call) }));

  it(`${target}.wasm survives ${count} wild calls`, (t) => {
    const { exports, memory, start, end } = instantiate(`${target}.wasm`);
    const random = seeded(`fuzz ${target}`);
    const wild = wildArguments(random, start, end);
    const tables = regions(readSources(TARGETS[target])).filter(({ path }) => path.endsWith('tables.wat'));
    assert.ok(tables.length > 0);
    const tablesEnd = Math.max(...tables.map((table) => table.end));

    // Only the module's scratch, between its tables and the caller's range, may differ from `expected`.
    const expected = Buffer.from(memory);
    const intact = () =>
      expected.compare(memory, 0, tablesEnd, 0, tablesEnd) === 0 &&
      expected.compare(memory, start, memory.length, start) === 0;
    function put(bytes, at) {
      memory.set(bytes, at);
      expected.set(bytes, at);
    }

    /** Whatever came before has left no state behind that spoils a proper call. */
    function checkStillRight({ name, k, inputs, outputs, buffers }) {
      const addresses = layOut(buffers, start);
      for (const [i, input] of inputs.entries()) put(input, addresses[i]);
      for (const [i, output] of outputs.entries()) expected.set(output, addresses[inputs.length + i]);
      assert.equal(exports[name](...argumentsOf(k, addresses)), 0);
      assert.ok(intact(), `${name} went wrong after wild calls`);
    }

    const possible = Object.values(statuses).flat();
    const counts = {
      statuses: Object.fromEntries(possible.map((status) => [status, 0])),
      doneOverlapping: 0,
    };
    for (let n = 0; n < count; n++) {
      // Fresh noise, so that a stray write of any value shows.
      if (n % 50 === 0) put(random.bytes(memory.length - start), start);
      const { name, k: goodK, inputs, buffers } = random.pick(goodCalls);
      const k = goodK && wild.k(goodK);
      const addresses = [];
      for (const { length } of buffers) addresses.push(wild.address(length, addresses));
      const inside = addresses.map((at, i) => at >= start && at + buffers[i].length <= end);
      for (const [i, input] of inputs.entries()) if (inside[i]) put(wild.contents(input), addresses[i]);

      const what = `call ${n}, ${name}(${argumentsOf(k, addresses).join(', ')})`;
      let status;
      assert.doesNotThrow(() => {
        status = exports[name](...argumentsOf(k, addresses));
      }, what);
      assert.ok(statuses[name].includes(status), `${what} returned ${status}`);
      assert.equal(
        status === BAD_ARGUMENT,
        k !== goodK || inside.includes(false),
        `${what} returned ${status}`,
      );
      counts.statuses[status]++;
      if (status === 0) {
        if (overlap(addresses, buffers)) counts.doneOverlapping++;
        for (let i = inputs.length; i < buffers.length; i++) {
          expected.set(memory.subarray(addresses[i], addresses[i] + buffers[i].length), addresses[i]);
        }
      }
      assert.ok(intact(), `${what} wrote outside its outputs`);
      if (n % 50 === 49) checkStillRight(random.pick(goodCalls));
    }

    t.diagnostic(JSON.stringify(counts));
    assert.ok(counts.statuses[0] > count / 5, 'too few calls ran to their end');
    assert.ok(
      Math.min(...Object.values(counts.statuses), counts.doneOverlapping) > count / rarest,
      'an outcome was too rare',
    );
  });
}
