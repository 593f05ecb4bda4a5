import assert from 'node:assert/strict';

/**
 * Imports an entry, which keeps its instance to itself, and catches that instance's memory. This must be the
 * process's first import of the entry. `pristine` is a copy from before any call.
 */
export async function importWithMemory(specifier) {
  const { Instance } = WebAssembly;
  const instances = [];
  WebAssembly.Instance = class extends Instance {
    constructor(...args) {
      super(...args);
      instances.push(this);
    }
  };
  try {
    const library = await import(specifier);
    assert.equal(instances.length, 1, `instances made by ${specifier}`);
    const memory = new Uint8Array(instances[0].exports.memory.buffer);
    return { library, memory, pristine: memory.slice() };
  } finally {
    WebAssembly.Instance = Instance;
  }
}

/** For an entry whose scratch space starts as zeros: the memory is again as it was before any call. */
export function assertWiped({ memory, pristine }, what) {
  if (Buffer.compare(memory, pristine) === 0) return;
  assert.fail(`${what} left data at address ${memory.findIndex((byte, i) => byte !== pristine[i])}`);
}
