import assert from 'node:assert/strict';

/** Runs `action` with `globalThis.crypto` replaced by `value`. */
export function withCrypto(value, action) {
  const original = Object.getOwnPropertyDescriptor(globalThis, 'crypto');
  Object.defineProperty(globalThis, 'crypto', { value, configurable: true });
  try {
    return action();
  } finally {
    Object.defineProperty(globalThis, 'crypto', original);
  }
}

/** Runs `action`, which must make exactly one request for random bytes, and answers it with `bytes`. */
export function withRandomness(bytes, action) {
  let calls = 0;
  const crypto = {
    getRandomValues(array) {
      // Browsers refuse a getRandomValues that was detached from its object.
      assert.equal(this, crypto);
      assert.equal(array.byteLength, bytes.length);
      new Uint8Array(array.buffer, array.byteOffset, array.byteLength).set(bytes);
      calls++;
      return array;
    },
  };
  const result = withCrypto(crypto, action);
  assert.equal(calls, 1, 'calls of getRandomValues');
  return result;
}

/** Runs `action`, and then undoes what it did to the class of `crypto.subtle`. */
export function withSubtleRestored(action) {
  const Class = crypto.subtle.constructor;
  const saved = [Class, Class.prototype].map((object) => [object, Object.getOwnPropertyDescriptors(object)]);
  try {
    return action();
  } finally {
    for (const [object, descriptors] of saved) {
      for (const name of Object.keys(object)) if (!Object.hasOwn(descriptors, name)) delete object[name];
      Object.defineProperties(object, descriptors);
    }
  }
}

/** For the rest of a test, the host has `module` in place of `node:crypto`. By default it has none, like a browser. */
export const replaceNodeCrypto = (t, module) => t.mock.method(process, 'getBuiltinModule', () => module);
