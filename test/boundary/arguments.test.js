// What every operation takes as bytes, what it refuses, and what it gives back.
import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { ARRAY_FORMS, BAD_FORMS, GOOD_FORMS, NOT_POLYNOMIALS } from '../support/input-forms.js';
import { assertPrintsNoSecret } from '../support/printing.js';
import {
  argumentsOf,
  assertRefused,
  assertRight,
  forEachEntry,
  setUp,
  takesBuffers,
  takesBytes,
} from './support/calls.js';
import { createHost } from './support/host.js';
import { OPERATIONS } from './support/operations.js';
import { assertClean } from './support/residue.js';

const host = createHost();

const contentsOf = (value) =>
  ArrayBuffer.isView(value)
    ? Buffer.from(value.buffer, value.byteOffset, value.byteLength)
    : Buffer.from(value);

describe('an array or a buffer of any realm is taken, and left unchanged', () => {
  forEachEntry(OPERATIONS.filter(takesBytes), async (operation) => {
    for (const [form, convert] of Object.entries(takesBuffers(operation) ? GOOD_FORMS : ARRAY_FORMS)) {
      const args = operation.args.map((arg) => (arg.bytes ? convert(arg.bytes) : arg));
      await assertRight(operation, host, args);
      for (const [i, { bytes }] of operation.args.entries()) {
        const isOutput = operation.path.endsWith('InPlace') && i === args.length - 1;
        if (bytes && !isOutput)
          assert.deepEqual(contentsOf(args[i]), contentsOf(bytes), `argument ${i} as ${form}`);
      }
    }
  });
});

/** Each of `wrongFormsOf(argument)` is a description, a value, and the patterns that its error must match. */
function testRefusals(code, applies, wrongFormsOf) {
  forEachEntry(
    OPERATIONS.filter(({ args }) => args.some(applies)),
    async (operation) => {
      const method = await setUp(operation, host);
      const good = argumentsOf(operation);
      for (const [i, arg] of operation.args.entries()) {
        for (const [form, value, ...patterns] of applies(arg) ? wrongFormsOf(arg) : []) {
          const error = await assertRefused(
            host,
            () => method(...good.with(i, value)),
            code,
            `${arg.name} as ${form}`,
          );
          for (const pattern of patterns) assert.match(error.message, RegExp(pattern));
          assertPrintsNoSecret(error, ...good.filter(ArrayBuffer.isView));
        }
      }
      assertClean(operation, host, 'after the refusals');
      await assertRight(operation, host, good, method);
    },
  );
}

describe('another type is ERR_TYPE, which names the argument, and the next call works', () => {
  testRefusals(
    'ERR_TYPE',
    ({ bytes, name }) => bytes && name,
    ({ bytes, name, takesText }) =>
      Object.entries(bytes instanceof Int16Array ? NOT_POLYNOMIALS : BAD_FORMS)
        .filter(([form]) => !(takesText && form.includes('string')))
        .map(([form, convert]) => [form, convert(bytes), `^${name} must`]),
  );
});

describe('another length is ERR_LENGTH, which names the argument and both lengths, and the next call works', () => {
  testRefusals(
    'ERR_LENGTH',
    ({ name, length }) => name && length === 'fixed',
    ({ bytes, name }) => {
      const n = bytes.length;
      return [0, Math.ceil(n / 2), n - 1, n + 1, 2 * n, 1 << 20].map((length) => {
        const value = new bytes.constructor(length);
        value.set(bytes.subarray(0, length));
        return [`${length} long`, value, `\\b${name} must`, `\\b${n}\\b`, `\\b${length}\\b`];
      });
    },
  );
});

const arraysIn = (result) =>
  ArrayBuffer.isView(result) ? [result] : Object.values(result ?? {}).filter(ArrayBuffer.isView);

describe('an output is a plain array that alone owns its whole buffer, and is not touched again', () => {
  forEachEntry(OPERATIONS, async (operation) => {
    const call = async (args) => arraysIn(await (await setUp(operation, host))(...args));
    const args = argumentsOf(operation);
    const outputs = [...(await call(args)), ...(await call(args))];
    const buffers = new Set(arraysIn(args).map(({ buffer }) => buffer));
    for (const output of outputs) {
      assert.ok([Uint8Array.prototype, Int16Array.prototype].includes(Object.getPrototypeOf(output)));
      assert.equal(output.buffer.byteLength, output.byteLength);
      assert.ok(!buffers.has(output.buffer), 'its buffer has another owner');
      buffers.add(output.buffer);
      output.fill(1);
    }
    await assertRight(operation, host);
    assert.ok(
      outputs.every((output) => output.every((x) => x === 1)),
      'a later call changed it',
    );
  });
});
