/** A built binary, compiled, in any host that may compile one. @param {string} name */
export async function compileBuilt(name) {
  const url = new URL(`../../dist/wasm/${name}.wasm`, import.meta.url);
  const fs = globalThis.process?.getBuiltinModule('fs');
  return new WebAssembly.Module(fs ? fs.readFileSync(url) : await (await fetch(url)).arrayBuffer());
}
