import { spawnSync } from 'node:child_process';

/**
 * Runs a fresh Node process, and returns the JSON that it prints.
 * @param {string[]} args
 * @returns {any}
 */
export function runFresh(...args) {
  const { error, status, signal, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (error) throw error;
  if (status !== 0) throw new Error(stderr.trim() || `The process ended with ${signal ?? status}`);
  return JSON.parse(stdout);
}
