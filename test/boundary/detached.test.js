// An array whose bytes are gone is never taken for an empty one.
import assert from 'node:assert/strict';
import { describe } from 'node:test';
import {
  argumentsOf,
  assertRefused,
  assertRight,
  errorOf,
  forEachEntry,
  setUp,
  takesBuffers,
  takesBytes,
  withEachChanged,
} from './support/calls.js';
import { createHost } from './support/host.js';
import { OPERATIONS } from './support/operations.js';

const host = createHost();

function detached(bytes) {
  structuredClone(bytes.buffer, { transfer: [bytes.buffer] });
  return bytes;
}

function outOfBounds({ constructor: Type, length, byteLength }) {
  const view = new Type(new ArrayBuffer(byteLength, { maxByteLength: byteLength }), 0, length);
  view.buffer.resize(byteLength - 1);
  return view;
}

for (const [form, lose, applies = () => true] of [
  ['a detached array', detached],
  ['a detached buffer', (bytes) => detached(bytes).buffer, takesBuffers],
  ['an array beyond the end of its buffer', outOfBounds],
]) {
  describe(`${form} is refused, and changes nothing`, () => {
    forEachEntry(OPERATIONS.filter(takesBytes).filter(applies), async (operation) => {
      const method = await setUp(operation, host);
      for (const { index, length, args } of withEachChanged(operation, lose)) {
        const [call, what] = [() => method(...args), `argument ${index}`];
        if (operation.entry.startsWith('mlkem-wat/noble')) {
          assert.equal((await errorOf(call, what)).name, 'RangeError');
        } else if (operation.entry === 'mlkem-wat/subtle') {
          // Web IDL does read it as empty, and no key or ciphertext is that.
          const name = operation.path.endsWith('.importKey') ? 'DataError' : 'OperationError';
          assert.equal((await errorOf(call, what)).name, name);
        } else await assertRefused(host, call, length === 'any' ? 'ERR_TYPE' : 'ERR_LENGTH', what);
      }
      if (operation.args.some(({ length }) => length === 'any')) {
        await assertRight(operation, host, argumentsOf(operation), method);
      }
    });
  });
}

describe('an array that is only empty is taken, or refused for what it holds', () => {
  /** A code, or one for each argument. */
  const REFUSALS = {
    importKey: 'ERR_FORMAT',
    importEncryptedKey: ['ERR_FORMAT', 'ERR_DECRYPT'],
    exportEncryptedKey: 'ERR_LENGTH',
    open: 'ERR_DECRYPT',
    deriveKeyPair: 'ERR_LENGTH',
    DeriveKeyPair: 'ERR_LENGTH',
  };
  const operations = OPERATIONS.filter(({ args }) => args.some(({ length }) => length === 'any'));
  forEachEntry(operations, async (operation) => {
    const codes = REFUSALS[operation.path.split('.').at(-1)];
    for (const empty of [new Uint8Array(0), new ArrayBuffer(0), new Uint8Array(8).subarray(8)]) {
      for (const { index, length, args } of withEachChanged(operation, () => empty)) {
        if (length !== 'any') continue;
        const code = Array.isArray(codes) ? codes[index] : codes;
        const call = async () => (await setUp(operation, host))(...args);
        await (code ? assertRefused(host, call, code) : assert.doesNotReject(call));
      }
    }
  });
});
