// The Node host: a child of the same executable as the benchmark's own.

import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** @import { Host } from '../run.js' */

const CHILD = fileURLToPath(new URL('../lib/child.js', import.meta.url));

/** @type {Host} */
export default function runInNode(suite, settings) {
  return new Promise((resolve, reject) => {
    execFile(process.execPath, [CHILD, suite, JSON.stringify(settings)], (error, stdout, stderr) => {
      if (error) reject(new Error(stderr.trim() || `The process ended with ${error.signal ?? error.code}`));
      else resolve({ host: `Node ${process.versions.node}`, run: JSON.parse(stdout) });
    });
  });
}
