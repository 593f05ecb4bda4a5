// The three back ends of ML-KEM beside noble, and the two ways to decapsulate in X-Wing's public ABI.

import { nobleKem } from '../contestants/mlkem-peers.js';
import { importBuilt } from '../contestants/ours.js';
import { compileBuilt } from '../lib/binary.js';
import { casesOf, kemRows } from '../lib/kem-rows.js';

/**
 * The calls of an embedder, who copies the key and the ciphertext in each time.
 * @param {string} binary @param {import('../contestants/mlkem-peers.js').Kem} referee
 * @returns {Promise<import('../lib/suite.js').Row>}
 */
async function xwingAbiRow(binary, referee) {
  const wasm = /** @type {any} */ (new WebAssembly.Instance(await compileBuilt(binary)).exports);
  const memory = new Uint8Array(wasm.memory.buffer);
  const [dk, ct, key, seed] = [0, 2464, 3584, 3616].map((offset) => wasm.io_start.value + offset);
  const { keys, isSharedKey } = casesOf(referee, 16);
  const seeds = keys.map(({ privateKey }) => privateKey);
  const expanded = seeds.map((bytes) => {
    memory.set(bytes, seed);
    wasm.xwing_expand(seed, dk);
    return memory.slice(dk, ct);
  });
  /** @param {string} name @param {Uint8Array[]} privateKeys */
  const calling = (name, privateKeys) => (/** @type {number} */ i) => {
    memory.set(privateKeys[i], dk);
    memory.set(keys[i].ciphertext, ct);
    if (wasm[name](dk, ct, key)) throw new Error(`${name} failed`);
    return memory.slice(key, seed);
  };
  return {
    name: `X-Wing decapsulate, ${binary}.wasm`,
    inputs: keys.length,
    calls: {
      xwing_decaps: calling('xwing_decaps', seeds),
      xwing_decaps_expanded: calling('xwing_decaps_expanded', expanded),
    },
    isRight: isSharedKey,
  };
}

/** @returns {Promise<import('../lib/suite.js').Suite>} */
export default async function backEndsSuite() {
  const { createMlKem } = await importBuilt('core');
  const scalar = createMlKem(await compileBuilt('mlkem-scalar'));
  const [simd, nowasm] = [await importBuilt('index'), await importBuilt('nowasm')];
  const { xwing } = await importBuilt('hybrid');
  const mlKemRows = /** @type {const} */ ([512, 768, 1024]).flatMap((size) => {
    const [name, noble] = [`mlkem${size}`, nobleKem(size)];
    return kemRows(`ML-KEM-${size}`, noble, {
      scalar: scalar[name],
      simd: simd[name],
      nowasm: nowasm[name],
      noble,
    });
  });
  return {
    title:
      "ML-KEM's scalar binary beside the other back ends and @noble/post-quantum, and X-Wing's public ABI",
    notes: ["mlkem-wat's key generation returns a seed. ML-KEM's decapsulation is from the expanded key."],
    rows: [...mlKemRows, await xwingAbiRow('xwing-scalar', xwing), await xwingAbiRow('xwing', xwing)],
  };
}
