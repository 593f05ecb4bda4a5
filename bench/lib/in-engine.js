// Measures a suite in a fresh process of a command-line engine.

import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** @import { Host } from '../run.js' */

const CHILD = fileURLToPath(new URL('child.js', import.meta.url));

/**
 * @param {string} executable
 * @returns {Host}
 */
export const inEngine = (executable) => (suite, settings) =>
  new Promise((resolve, reject) => {
    execFile(executable, [CHILD, suite, JSON.stringify(settings)], (error, stdout, stderr) => {
      if (error) reject(new Error(stderr.trim() || `${executable} ended with ${error.signal ?? error.code}`));
      else resolve(JSON.parse(stdout));
    });
  });
