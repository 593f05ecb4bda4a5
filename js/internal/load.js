import { KemError } from './errors.js';

/**
 * A binary that was loaded, or why it could not be.
 * @typedef {{ exports?: any, error?: unknown }} Loaded
 */

/** @param {string} hex in lower case */
function fromHex(hex) {
  // @ts-expect-error: recent engines have this, and it saves a millisecond of start-up.
  if (Uint8Array.fromHex) return Uint8Array.fromHex(hex);
  const bytes = new Uint8Array(hex.length / 2);
  for (let i = 0; i < bytes.length; i++) {
    const high = hex.charCodeAt(2 * i);
    const low = hex.charCodeAt(2 * i + 1);
    // Digits are at 0x30 and letters at 0x61, so a letter has bit 6 set and is 9 short.
    bytes[i] = ((high + 9 * (high >> 6)) << 4) | ((low + 9 * (low >> 6)) & 15);
  }
  return bytes;
}

/** Instantiates a binary. It never throws. @param {string | WebAssembly.Module} binary @returns {Loaded} */
export function load(binary) {
  try {
    const module = typeof binary === 'string' ? new WebAssembly.Module(fromHex(binary)) : binary;
    return { exports: new WebAssembly.Instance(module).exports };
  } catch (error) {
    return { error };
  }
}

/** The exports of a binary, or the error that its loading kept for now. @param {Loaded} loaded */
export function exportsOf({ exports, error }) {
  if (exports) return exports;
  throw new KemError(
    'ERR_NO_WASM',
    `WebAssembly or its SIMD is missing or forbidden (${error}). ` +
      "A Content Security Policy must allow 'wasm-unsafe-eval'. For ML-KEM without it, import 'mlkem-wat/nowasm'.",
    { cause: error },
  );
}
