// One script, run on a drop-in and on noble itself, must give the same results and error names.
import assert from 'node:assert/strict';
import { foreignArray } from '../support/input-forms.js';

/** Other forms of a good argument, most of them wrong. */
const formsOf = (bytes) => [
  bytes,
  Buffer.from(bytes),
  foreignArray(bytes),
  Uint8Array.of(0, ...bytes).subarray(1),
  bytes.subarray(1),
  Uint8Array.of(0, ...bytes),
  new Uint8Array(0),
  new Uint8Array(64),
  bytes.slice().buffer,
  new DataView(bytes.slice().buffer),
  Int8Array.from(bytes),
  Uint16Array.from(bytes),
  [...bytes],
  'a'.repeat(bytes.length),
  bytes.length,
  null,
];

/**
 * Runs `script(kem, { attempt, attemptForms })` on both. `attempt(label, action)` notes a result, or the name of an
 * error. `attemptForms` takes calls, each a method and its arguments, and attempts each argument in every form.
 */
export function assertAsNoble(script, ours, theirs) {
  const [actual, expected] = [ours, theirs].map((kem) => {
    const log = [];
    function attempt(label, action) {
      try {
        log.push([label, action()]);
      } catch (error) {
        log.push([label, error.name]);
      }
    }
    function attemptForms(calls) {
      for (const [n, [method, ...args]] of calls.entries()) {
        for (const [i, arg] of args.entries()) {
          for (const [j, form] of formsOf(arg).entries())
            attempt(`call ${n}, argument ${i}, form ${j}`, () => method(...args.with(i, form)));
        }
      }
    }
    script(kem, { attempt, attemptForms });
    return log;
  });
  for (const [i, entry] of expected.entries()) assert.deepEqual(actual[i], entry);
  const outcomes = new Set(expected.map(([, result]) => (typeof result === 'string' ? result : 'a result')));
  assert.deepEqual([...outcomes].sort(), ['Error', 'RangeError', 'TypeError', 'a result']);
}
