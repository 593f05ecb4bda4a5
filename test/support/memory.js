// Watches the memory of the instances that the package keeps to itself.
import assert from 'node:assert/strict';
import { findSecrets } from './secret-scan.js';

/**
 * A stand-in for `WebAssembly.Instance`, which has `instantiate` make each instance and lists it in `instances`.
 * `pristine` is a copy of the memory from before any call, the self-test too.
 */
export const watchedInstance = (instances, instantiate, nameOf = () => undefined) =>
  new Proxy(WebAssembly.Instance, {
    construct(_, [module]) {
      const instance = instantiate(module);
      const { exports } = instance;
      const memory = Buffer.from(exports.memory.buffer);
      instances.push({ name: nameOf(module), exports, memory, pristine: new Uint8Array(memory) });
      return instance;
    },
  });

/** A copy of `memory` with zeros in place of those of the byte strings that it holds. */
function without(memory, strings) {
  const copy = Buffer.from(memory);
  for (const bytes of strings) {
    const at = bytes ? copy.indexOf(bytes) : -1;
    if (at >= 0) copy.fill(0, at, at + bytes.length);
  }
  return copy;
}

function assertSame(memory, expected, what) {
  if (memory.equals(expected)) return;
  assert.fail(`${what} left data at address ${memory.findIndex((byte, i) => byte !== expected[i])}`);
}

/** Watches the binaries that `load` uses. That must be the process's first use of them. */
export function watchMemory(load) {
  const { Instance } = WebAssembly;
  const instances = [];
  WebAssembly.Instance = watchedInstance(instances, (module) => new Instance(module));
  try {
    load();
  } finally {
    WebAssembly.Instance = Instance;
  }
  assert.notEqual(instances.length, 0, 'no binary was loaded');

  return {
    instances,

    /** The names of those `secrets`, in the form of `secretsOf`, that some memory holds. */
    scan: (secrets) => instances.flatMap(({ memory, pristine }) => findSecrets(memory, pristine, secrets)),

    /** Each memory is as it was before any call, but for the `allowed` byte strings. */
    assertWiped(what, ...allowed) {
      for (const { memory, pristine } of instances) assertSame(without(memory, allowed), pristine, what);
    },

    /**
     * Two actions that differ only in their secrets must leave the same bytes, whatever form a secret takes.
     * An action may return a `publicKey` or a `ciphertext`, which may stay.
     */
    assertSameTraces(...actions) {
      const [first, second] = actions.map((action) => {
        const { publicKey, ciphertext } = action() ?? {};
        return instances.map(({ memory }) => without(memory, [publicKey ?? ciphertext]));
      });
      for (const [n, memory] of first.entries()) assertSame(memory, second[n], `in memory ${n}, a secret`);
    },
  };
}
