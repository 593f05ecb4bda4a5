// One call of seal or open in a fresh process: node seal-child.js seal|open FOLDER.
// FOLDER holds the files `key` (an X-Wing private key), `seal` and `open` (the input of each).

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importBuilt } from '../../contestants/ours.js';

/** @typedef {{ milliseconds: number, peakBytes: number, length: number }} Call */

const { open, seal } = await importBuilt('hpke');
const { xwing } = await importBuilt('hybrid');

const [operation, folder] = process.argv.slice(2);
const privateKey = readFileSync(join(folder, 'key'));
const publicKey = xwing.getPublicKey(privateKey);
for (let i = 0; i < 20; i++) await open(xwing, privateKey, await seal(xwing, publicKey, 'warm-up'));

const input = readFileSync(join(folder, operation));
const resident = process.memoryUsage.rss();
const start = performance.now();
const { length } = await (operation === 'seal'
  ? seal(xwing, publicKey, input)
  : open(xwing, privateKey, input));
const milliseconds = performance.now() - start;

/** On Linux, `maxRSS` starts from the parent's figure, so the process's own is read instead. */
const peakKibibytes =
  process.platform === 'linux'
    ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1])
    : process.resourceUsage().maxRSS;
console.log(JSON.stringify({ milliseconds, peakBytes: 1024 * peakKibibytes - resident, length }));
