import { MLKEM_ANSWER } from './internal/answers.js';
import { createBinary } from './internal/binary.js';
import { KemError } from './internal/errors.js';
import { kindOf } from './internal/input.js';
import { createKem, kemTrial } from './internal/kem.js';
import { ML_KEMS } from './internal/kems.js';
import { instantiate } from './internal/load.js';
import { RELEASE } from './internal/release.js';

export { KemError };

/** @typedef {import('./internal/types.js').ExpandableKem} ExpandableKem */

/** @param {string} what */
const foreign = (what) =>
  new KemError(
    'ERR_TYPE',
    `module must be the WebAssembly.Module of this release's mlkem.wasm or mlkem-scalar.wasm, got ${what}`,
  );

/** The names that a module exports, read without running it. @param {WebAssembly.Module} module */
function exportNames(module) {
  try {
    return WebAssembly.Module.exports(module).map(({ name }) => name);
  } catch {
    throw foreign(kindOf(module));
  }
}

/**
 * ML-KEM on a binary that you compiled or imported yourself, with no wasm inlined. It runs the self-test at once.
 * @param {WebAssembly.Module} module `mlkem-wat/mlkem.wasm` or `mlkem-wat/mlkem-scalar.wasm`, of this release.
 * @returns {{ mlkem512: ExpandableKem, mlkem768: ExpandableKem, mlkem1024: ExpandableKem }}
 */
export function createMlKem(module) {
  const names = exportNames(module);
  const isOurs = ['mlkem_keygen', '_release', '_decaps_seed'].every((name) => names.includes(name));
  if (!isOurs || WebAssembly.Module.imports(module).length) throw foreign('another module');
  const wasm = instantiate(module);
  if (wasm._release.value !== RELEASE) throw foreign('that of another release');
  const binary = createBinary(() => wasm, kemTrial(ML_KEMS), MLKEM_ANSWER, {
    anyByteOrder: '_is_scalar' in wasm,
  });
  binary();
  const [mlkem512, mlkem768, mlkem1024] = ML_KEMS.map((row) => createKem(binary, row, ML_KEMS));
  return Object.freeze({ mlkem512, mlkem768, mlkem1024 });
}
