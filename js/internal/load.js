// Compiles and instantiates a binary, or says why this host cannot.
import { createBinary } from './binary.js';
import { KemError } from './errors.js';

/** @param {string} hex in lower case */
function fromHex(hex) {
  // A host's own decoder saves a millisecond or two of start-up. Recent engines have the first, and Node the second.
  const host = /** @type {any} */ (globalThis);
  if (host.Uint8Array.fromHex) return host.Uint8Array.fromHex(hex);
  if (host.Buffer) return host.Buffer.from(hex, 'hex');
  const bytes = new Uint8Array(hex.length / 2);
  for (let i = 0; i < bytes.length; i++) {
    const high = hex.charCodeAt(2 * i);
    const low = hex.charCodeAt(2 * i + 1);
    // Digits are at 0x30 and letters at 0x61, so a letter has bit 6 set and is 9 short.
    bytes[i] = ((high + 9 * (high >> 6)) << 4) | ((low + 9 * (low >> 6)) & 15);
  }
  return bytes;
}

/** Engines tell the causes apart only in their messages. @param {string} message */
function adviceOn(message) {
  if (!globalThis.WebAssembly) return 'This host has none. ';
  // An older Chrome words its policy as edge runtimes do their ban on compiling, but they have no location.
  if (/embedder/.test(message) && !globalThis.location) {
    return "Bundle with the condition workerd or edge-light, or give OpenNext serverExternalPackages: ['mlkem-wat']. ";
  }
  if (/unsafe-eval|CSP|embedder/.test(message)) {
    return "A Content Security Policy must allow 'wasm-unsafe-eval'. ";
  }
  if (/main thread/.test(message)) return 'Synchronous compilation is limited: use a Worker. ';
  if (/of memory|allocat/i.test(message)) {
    return 'Raise ulimit -v, or give Node --disable-wasm-trap-handler. ';
  }
  return /^CompileError/.test(message) ? 'This host lacks SIMD. ' : '';
}

/** @param {string | WebAssembly.Module} source In hex, or compiled. @returns {any} The exports. */
export function instantiate(source) {
  try {
    const module = typeof source === 'string' ? new WebAssembly.Module(fromHex(source)) : source;
    return new WebAssembly.Instance(module).exports;
  } catch (cause) {
    const others = "Without it, 'mlkem-wat/nowasm' has ML-KEM and 'mlkem-wat/nowasm/hybrid' X-Wing.";
    const message = `WebAssembly failed to load (${cause}). ${adviceOn(`${cause}`)}${others}`;
    throw new KemError('ERR_NO_WASM', message, { cause });
  }
}

/**
 * @param {string | WebAssembly.Module} source @param {import('./binary.js').Trial} trial
 * @param {number} answer @param {{ anyByteOrder?: boolean }} [options] As `createBinary` takes them.
 */
export const load = (source, trial, answer, options) =>
  createBinary(() => instantiate(source), trial, answer, options);
