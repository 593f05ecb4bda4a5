// Runs a command-line engine or tool to its end.

import { execFile } from 'node:child_process';

/**
 * @param {string} executable
 * @param {string[]} args
 * @param {{ cwd?: string, env?: Record<string, string>, timeout?: number }} [options] `env` adds to our own.
 * @returns {Promise<string>} Its standard output. A failure rejects, with all that it printed.
 */
export const run = (executable, args, { env, ...options } = {}) =>
  new Promise((resolve, reject) => {
    const settings = { ...options, env: { ...process.env, DENO_NO_UPDATE_CHECK: '1', ...env } };
    execFile(executable, args, settings, (error, stdout, stderr) => {
      if (!error) return resolve(stdout.trim());
      reject(new Error(`${executable} ended with ${error.signal ?? error.code}\n${stdout}${stderr}`.trim()));
    });
  });
