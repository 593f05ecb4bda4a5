import assert from 'node:assert/strict';
import { test } from 'node:test';
import { figuresOf, NOISE_RULE, noiseWarning } from '../page/figures.js';
import { NOISY, QUIET, runOf } from './runs.js';

const printed = (run) => figuresOf(run.rows[0].cells).map(({ time, ratio }) => `${time} ${ratio}`);

test('a ratio is the quotient of the printed times', () => {
  assert.deepEqual(printed(NOISY), ['59.8 µs 1.0×', '2,920 µs 48.8×']);
  // The unrounded times would give 290.4.
  assert.deepEqual(printed(QUIET), ['10.0 µs 1.0×', '12.3 µs 1.2×', '2,920 µs 292.0×']);
  assert.deepEqual(printed(runOf({ ours: () => 99.96, peer: () => 7.004 })), ['100 µs 1.0×', '7.00 µs 0.1×']);
});

test('jitter, rare pauses and the scatter of a peer’s own garbage are not noise', () => {
  assert.equal(noiseWarning(QUIET), undefined);
  assert.equal(noiseWarning(runOf({ ours: () => 10, peer: (round) => (round % 3 ? 100 : 180) })), undefined);
});

test('a ratio over 10% from the rounds’ own is noise, in either direction', () => {
  assert.match(NOISE_RULE, /ratio is over 10%/);
  assert.match(noiseWarning(NOISY), /noisy in 1 of 2 rows/);
  const slowIn = (fifths, factor) => (round) => (round % 5 < fifths ? 100 * factor : 100);
  for (const [ours, peer] of [
    [2, 3],
    [3, 2],
  ]) {
    const warningAt = (factor) =>
      noiseWarning(runOf({ ours: slowIn(ours, factor), peer: slowIn(peer, factor) }));
    assert.equal(warningAt(1.09), undefined);
    assert.match(warningAt(1.11), /noisy in 1 of 2 rows/);
  }
});

test('a time that changes by over 25% is noise, even if every ratio holds', () => {
  assert.match(NOISE_RULE, /time changes by over 25%/);
  function warningAt(factor) {
    const drifting = (time) => (round) => (round < 20 ? time : time * factor);
    return noiseWarning(runOf({ ours: drifting(10), peer: drifting(50) }));
  }
  for (const factor of [1.24, 1 / 1.24]) assert.equal(warningAt(factor), undefined);
  for (const factor of [1.26, 1 / 1.26]) assert.match(warningAt(factor), /noisy in 2 of 2 rows/);
});
