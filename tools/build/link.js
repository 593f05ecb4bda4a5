// Every step between the .wat files and the bytes that ship, in order.
import binaryen from 'binaryen';
import { assemble } from './assemble.js';
import { merge, rewrite } from './binaryen.js';
import { requireFreshOperands } from './fresh-operands.js';
import { shipsAs } from './targets.js';
import { translate } from './translate.js';

/**
 * @typedef {import('./sources.js').Source} Source
 * @typedef {import('./targets.js').Target} Target
 *
 * @typedef {object} Forms One binary, at three stages.
 * @property {Uint8Array<ArrayBuffer>} linked No imports, and its functions as they were written.
 * @property {Uint8Array<ArrayBuffer>} named Optimised, with function names.
 * @property {Uint8Array<ArrayBuffer>} shipped The same without names.
 *
 * @typedef {Forms & { translation?: string }} Built
 */

/** @param {Source[]} sources @param {string[]} exports */
export async function link(sources, exports) {
  // 1. wabt assembles and validates each file alone, so that an error names its line.
  const modules = sources.map((source) => ({ name: source.name, bytes: assemble(source) }));
  // 2. wasm-merge joins them: each import becomes a direct use of what the file of that name exports.
  const merged = await merge(modules);
  // 3. Exports that the target does not list are dropped, and with them all that nothing uses any more.
  const linked = rewrite(merged, true, (module) => {
    for (const { name } of WebAssembly.Module.exports(new WebAssembly.Module(merged))) {
      if (!exports.includes(name)) module.removeExport(name);
    }
    module.runPasses(['remove-unused-module-elements']);
  });
  const found = Object.keys(new WebAssembly.Instance(new WebAssembly.Module(linked)).exports);
  const missing = exports.filter((name) => !found.includes(name));
  if (missing.length) throw new Error(`no file exports ${missing.join(', ')}`);
  return linked;
}

/** @param {Uint8Array} linked @param {Pick<Target, 'outOfLine' | 'keepsParameters'>} target */
export function optimise(linked, { outOfLine = [], keepsParameters }) {
  return rewrite(linked, true, (module) => {
    // 4. Named constants become numbers, and each helper with no loop and no call left in it is inlined, in
    //    three rounds, as helpers call helpers. Level 3 only permits that inlining: the passes of -O3 are not
    //    run, because they can turn a mask into a branch.
    binaryen.setOneCallerInlineMaxSize(0);
    binaryen.setAlwaysInlineMaxSize(2);
    binaryen.setFlexibleInlineMaxSize(1e6);
    binaryen.setOptimizeLevel(3);
    binaryen.setShrinkLevel(0);
    for (const name of outOfLine) {
      binaryen.setPassArgument('no-inline', name);
      module.runPasses(['no-inline']);
    }
    module.runPasses(['simplify-globals', ...Array(3).fill('inlining')]);
    // 5. The multiple results of inlined helpers become plain locals, and constant arguments are folded in.
    binaryen.setOptimizeLevel(2);
    binaryen.setShrinkLevel(1);
    module.runPasses(['tuple-optimization', 'simplify-locals-nostructure', 'precompute-propagate']);
    // 6. All of -Os runs, to clear away the copies, locals and blocks that inlining leaves. It runs twice, because
    //    the second round still shrinks most binaries, mlkem.wasm by 5%. It may rewrite any function, which is
    //    why `npm run verify` proves constant time on the shipped bytes too.
    binaryen.clearPassesToSkip();
    if (keepsParameters) binaryen.addPassToSkip('dae-optimizing');
    binaryen.addPassToSkip('memory-packing'); // The tables stay whole, as a reviewer expects them.
    module.optimize();
    module.optimize();
  });
}

/** 7. The names are removed, for size. @param {Uint8Array} named */
export const strip = (named) => rewrite(named, false, () => {});

/** Steps 1 to 7 on any sources, with no cache. @param {Source[]} sources @param {Target} target @returns {Promise<Forms>} */
export async function buildBinary(sources, target) {
  const linked = await link(sources, target.exports);
  const named = optimise(linked, target);
  return { linked, named, shipped: strip(named) };
}

/** @param {string} name @param {Source[]} sources @param {Target} target @returns {Promise<Built>} */
export async function buildToShip(name, sources, target) {
  const forms = await buildBinary(sources, target);
  // 8. Code that V8 may miscompile is refused. This changes no byte.
  requireFreshOperands(name, forms.shipped);
  // 9. For `nowasm` alone, the result goes through -O3 and wasm2js, to run where there is no WebAssembly.
  return shipsAs(target, 'translation') ? { ...forms, translation: await translate(forms.shipped) } : forms;
}
