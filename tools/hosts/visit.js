// Runs a page in a fresh headless browser, and leaves no process or profile behind.

import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addExtensions, browserPath, commandFor } from './browsers.js';
import { serve } from './serve.js';

/** @import { Browser } from './browsers.js' */
/** @import { Site } from './serve.js' */

const WINDOWS = process.platform === 'win32';
const SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);

/** Ends a process that leads its own group, with its helpers. @param {number} pid */
function killTree(pid) {
  try {
    if (WINDOWS) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'ESRCH') throw error;
  }
}

/**
 * @param {Browser} browser
 * @param {string} url
 * @param {string} [extensions]
 * @returns {{ failure: Promise<never>, close(): void }} `failure` rejects when the browser ends.
 */
function open(browser, url, extensions) {
  const path = browserPath(browser);
  const profile = mkdtempSync(join(tmpdir(), `mlkem-wat-${browser}-`));
  if (extensions) addExtensions(profile, extensions);
  const [command, ...args] = commandFor(browser, path, profile, url);
  const child = spawn(command, args, {
    stdio: ['ignore', 'ignore', 'pipe'],
    detached: !WINDOWS,
  });
  let log = '';
  child.stderr.on('data', (chunk) => {
    log = (log + chunk).slice(-2000);
  });

  function close() {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    if (child.pid) killTree(child.pid);
    child.stderr.destroy();
    rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  }
  /** Ctrl-C does not reach a process group of its own. @param {NodeJS.Signals} signal */
  function interrupt(signal) {
    close();
    process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.on(signal, interrupt);

  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => {
    child.on('error', (error) => reject(new Error(`Cannot start ${browser}: ${error.message}`)));
    child.on('exit', (code, signal) => reject(new Error(`${browser} ended with ${signal ?? code}\n${log}`)));
  });
  return { failure, close };
}

/**
 * Serves a site, opens its page, and gives what the page posts to /result.
 * @param {Browser} browser
 * @param {Site & { extensions?: string }} site `extensions` is a folder for `addExtensions`.
 * @param {number} [timeoutMs]
 * @returns {Promise<string>}
 */
export async function visit(browser, site, timeoutMs = 120_000) {
  const server = await serve(site);
  let opened;
  let timer;
  try {
    opened = open(browser, server.url, site.extensions);
    /** @type {Promise<never>} */
    const timeout = new Promise((_, reject) => {
      timer = setTimeout(reject, timeoutMs, new Error(`${browser} gave no result in ${timeoutMs} ms`));
    });
    return await Promise.race([server.result, opened.failure, timeout]);
  } finally {
    clearTimeout(timer);
    server.close();
    opened?.close();
  }
}
