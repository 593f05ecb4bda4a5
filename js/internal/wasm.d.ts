/** What `#wasm/NAME` exports: a binary in hex, or under unwasm, workerd and edge-light the compiled module. */
declare const binary: string | WebAssembly.Module;
export default binary;
