// Readers for the file formats of public vector sets.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { fromHex } from '../support/bytes.js';

/** The text of a file, decompressed if its name ends in .gz. */
export function readText(path) {
  const bytes = readFileSync(path);
  return (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString('utf8');
}

export const readJson = (path) => JSON.parse(readText(path));

/** The lines that are not blank, whatever their ending. */
export const readLines = (path) =>
  readText(path)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/**
 * Reads `name = … = hex` lines and returns a function from a name to its bytes.
 * Where a name occurs twice, the first value counts.
 */
export function readFields(path) {
  const lines = readLines(path).map((line) => line.split(' = '));
  return (name) => {
    const line = lines.find((parts) => parts[0] === name);
    if (!line) throw new Error(`${path} has no ${name}`);
    return fromHex(line.at(-1));
  };
}

/**
 * The records of a NIST response file: runs of `name = value` lines, as objects of strings. Comments and
 * bracketed headers are skipped.
 */
export const readRecords = (path) =>
  readText(path)
    .split(/\n\s*\n/)
    .map((block) => Array.from(block.matchAll(/^(\w+) = *(\S*)/gm), ([, name, value]) => [name, value]))
    .filter((fields) => fields.length > 0)
    .map((fields) => Object.fromEntries(fields));
