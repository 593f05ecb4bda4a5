// SHA256SUMS names a version, and then lists the digest of each of its binaries as `sha256sum --check` reads it.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './files.js';
import { BINARIES } from './targets.js';

export const SUMS_PATH = join(ROOT, 'SHA256SUMS');
export const readSums = () => readFileSync(SUMS_PATH, 'utf8');

/** @param {Uint8Array} bytes */
export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** @param {string} binary @param {Uint8Array} bytes */
const lineOf = (binary, bytes) => `${sha256(bytes)}  dist/wasm/${binary}.wasm\n`;

/** @param {string} version @param {(binary: string) => Uint8Array} bytesOf */
export function sumsOf(version, bytesOf) {
  const lines = BINARIES.toSorted().map((binary) => lineOf(binary, bytesOf(binary)));
  return `# mlkem-wat ${version}\n${lines.join('')}`;
}

/** @param {string} sums */
export const versionIn = (sums) => sums.match(/^# mlkem-wat (.*)/)?.[1];

/** @param {string} sums @param {string} binary @param {Uint8Array} bytes */
export const isListed = (sums, binary, bytes) => sums.includes(lineOf(binary, bytes));

/** A release keeps its bytes for good. A version that ends in `-dev` is no release. @param {string} before @param {string} after */
export const altersRelease = (before, after) =>
  before !== after && versionIn(before) === versionIn(after) && !versionIn(after)?.endsWith('-dev');
