import { BINARY_DIR, readBinary } from '../../tools/build/shipped.js';

export { BINARY_DIR, readBinary };

/** The binaries that have the public ABI. */
export const PUBLIC_BINARIES = ['mlkem.wasm', 'mlkem-scalar.wasm'];

/** A fresh instance: its file's name, its exports, all of its memory, and the bounds of the caller's range. */
export function instantiate(name) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readBinary(name)));
  const memory = new Uint8Array(exports.memory.buffer);
  return { name, exports, memory, start: exports.io_start.value, end: exports.io_end.value };
}

/**
 * The three calls of the ABI for one exchange of the model. `inputs` and `outputs` are the contents of the
 * buffers, in the order of the arguments after k.
 */
export const abiCalls = ({ k }, { seed, m, ek, dk, key, ciphertext }) => [
  { name: 'mlkem_keygen', k, inputs: [seed], outputs: [ek, dk] },
  { name: 'mlkem_encaps', k, inputs: [ek, m], outputs: [ciphertext, key] },
  { name: 'mlkem_decaps', k, inputs: [dk, ciphertext], outputs: [key] },
];

/** Addresses for `buffers`, one after another from `start`, with `gap` bytes between them. */
export function layOut(buffers, start, gap = 0) {
  let next = start;
  return buffers.map(({ length }) => {
    next += length + gap;
    return next - length - gap;
  });
}

/** Puts noise in the scratch memory, where a call that was cut short can leave anything. */
export function fillScratch(memory, map, random) {
  memory.set(random.bytes(map.secrets_end.value - map.secrets_start.value), map.secrets_start.value);
}
