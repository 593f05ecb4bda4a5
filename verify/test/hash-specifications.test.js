// On constants, the stages of the hashes' theorems give what node:crypto gives, in whatever pieces the bytes come.
import assert from 'node:assert/strict';
import { createHash, createHmac } from 'node:crypto';
import { test } from 'node:test';
import { seeded } from '../../tools/seeded.js';
import { sha3Theorems } from '../claims/theorems/sha3.js';
import { sha256Theorems } from '../claims/theorems/sha256.js';
import { bitsOf } from '../kernel/terms/bits.js';
import { UNSAID } from '../kernel/terms/theorems.js';
import { toBits, toBytes } from './specification-on-bytes.js';

/** Runs the theorem of an export whose fixed numbers are these. What it leaves unsaid becomes ones. */
function run(theorems, name, numbers, { data = [], wanted = 0, position } = {}) {
  const theorem = theorems
    .filter(([exported]) => exported === name)
    .map(([, state]) => state())
    .find(({ args }) => `${args.filter((arg) => typeof arg === 'number')}` === `${numbers}`);
  const [left, given] = [toBits(data), []];
  const streams = {
    source: { has: (count) => left.length >= 8 * count, take: (most) => left.splice(0, 8 * most) },
    sink: {
      has: (count) => given.length <= 8 * (wanted - count),
      give(bits) {
        const part = bits.slice(0, 8 * wanted - given.length);
        given.push(...part);
        return part.length / 8;
      },
    },
  };
  let step = theorem.start?.(streams, bitsOf(data.length, 32), position) ?? {
    outputs: [theorem.args.find((arg) => arg.output).output],
  };
  while (step.stage) step = theorem.stages[step.stage](streams, step.holds);
  const saved = step.outputs?.[0].map((bit) => (bit === UNSAID ? 1 : bit));
  return { saved, position: step.result, output: Buffer.from(toBytes(given)) };
}

for (const [name, rate, domain, wanted] of [
  ['shake128', 168, 0x1f, 169],
  ['shake256', 136, 0x1f, 272],
  ['sha3-256', 136, 0x06, 32],
  ['sha3-512', 72, 0x06, 64],
]) {
  test(name, () => {
    const random = seeded(name);
    for (const length of [0, rate - 1, rate, 2 * rate + 5]) {
      const data = random.bytes(length);
      const expected = createHash(name, { outputLength: wanted }).update(data).digest();
      assert.deepEqual(run(sha3Theorems(), '_hash', [rate, domain], { data, wanted }).output, expected);

      const [cut, first] = [random.int(length + 1), random.int(wanted)];
      let state = { saved: bitsOf(0, 8 * 224), position: 0 };
      const call = (exported, numbers, more) => {
        state = run(sha3Theorems(state.saved), exported, numbers, { position: state.position, ...more });
        return state.output;
      };
      for (const piece of [data.slice(0, cut), [], data.slice(cut)]) call('_update', [rate], { data: piece });
      const pieces = [
        call('_output', [rate, domain], { wanted: first }),
        call('_output', [rate, 0], { wanted: wanted - first }),
      ];
      assert.deepEqual(Buffer.concat(pieces), expected);
    }
  });
}

for (const keyed of [0, 1]) {
  test(keyed ? 'HMAC' : 'SHA-256', () => {
    const random = seeded(`sha256 ${keyed}`);
    const digestIn = ({ saved }) => Buffer.from(toBytes(saved.slice(0, 256)));
    for (const length of [0, 55, 56, 64, 200]) {
      const [key, data] = [64, length].map(random.bytes);
      const expected = (keyed ? createHmac('sha256', key) : createHash('sha256')).update(data).digest();
      const first = [...toBits(key), ...bitsOf(0, 8 * 128)];
      assert.deepEqual(digestIn(run(sha256Theorems(first), '_hash', [keyed], { data })), expected);

      const cut = random.int(length + 1);
      let state = { ...run(sha256Theorems(first), '_start', [keyed]), position: 0 };
      for (const piece of [data.slice(0, cut), data.slice(cut)])
        state = run(sha256Theorems(state.saved), '_update', [], { data: piece, position: state.position });
      const last = sha256Theorems(state.saved).filter(([name]) => name === '_digest')[
        64 * keyed + state.position
      ];
      assert.deepEqual(digestIn(run([last], '_digest', [keyed, state.position])), expected);
    }
  });
}
