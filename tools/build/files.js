// Reading and writing whole folders.
import { randomUUID } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A decoder drops a byte-order mark, as Node does. */
export const readManifest = (folder = ROOT) =>
  JSON.parse(new TextDecoder().decode(readFileSync(join(folder, 'package.json'))));

/** @typedef {Map<string, Buffer>} Tree Files, by their paths within a folder. */

/** @param {string} folder */
const list = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .sort();

/** @param {string} folder @returns {Tree} */
export function readTree(folder) {
  const files = list(folder).filter((path) =>
    statSync(join(folder, path), { throwIfNoEntry: false })?.isFile(),
  );
  return new Map(files.map((path) => [path, readFileSync(join(folder, path))]));
}

/** A reader sees the old file or the new one, never a part. @param {string} path @param {Uint8Array} bytes */
export function writeWhole(path, bytes) {
  const draft = join(ROOT, '.build', `${randomUUID()}.draft`);
  for (const file of [draft, path]) mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, bytes);
  renameSync(draft, path);
}

/** Makes a folder hold `tree` and nothing else, and touches no file that is right. @param {string} folder @param {Tree} tree */
export function writeTree(folder, tree) {
  const wanted = [...tree.keys()];
  for (const path of existsSync(folder) ? list(folder) : []) {
    if (tree.has(path) || wanted.some((file) => file.startsWith(`${path}/`))) continue;
    rmSync(join(folder, path), { recursive: true, force: true });
  }
  for (const [path, bytes] of tree) {
    const file = join(folder, path);
    if (!existsSync(file) || !bytes.equals(readFileSync(file))) writeWhole(file, bytes);
  }
}

/**
 * Calls `action` with a new temporary folder, and removes the folder afterwards.
 * @template T @param {(folder: string) => Promise<T>} action
 */
export async function inTemporaryFolder(action) {
  const folder = await mkdtemp(join(tmpdir(), 'mlkem-wat-'));
  try {
    return await action(folder);
  } finally {
    await rm(folder, { recursive: true });
  }
}
