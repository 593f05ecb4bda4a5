// What V8's optimising tier makes of a binary, read from its own disassembly.

import { execFileSync } from 'node:child_process';

/** @typedef {{ instructions: number, onStack: number }} Count `onStack` of them read or write the stack. */

// With no helper threads, the listings of two functions cannot interleave.
const FLAGS = [
  '--no-liftoff',
  '--no-wasm-lazy-compilation',
  '--wasm-num-compilation-tasks=0',
  '--print-wasm-code',
];
const COMPILE = "new WebAssembly.Module(require('node:fs').readFileSync(0))";

/** The address, the offset and the bytes, then the instruction. */
const INSTRUCTION = /^0x[\da-f]+ +[\da-f]+ +[\da-f]+ +(.+)/gm;
const STACK = /\[(rbp|rsp|sp|fp)\b/;

/** @param {string} listing What --print-wasm-code prints. @returns {Map<string, Count>} by function name */
export function countListing(listing) {
  const counts = new Map();
  for (const part of listing.split(/^name: \$?/m).slice(1)) {
    // Tables follow the blank line, and some of their rows look like instructions.
    const [, code = ''] = part.match(/^Instructions \(.*\n((?:.+\n)+)/m) ?? [];
    const lines = [...code.matchAll(INSTRUCTION)].map(([, text]) => text);
    const onStack = lines.filter((text) => STACK.test(text)).length;
    counts.set(part.slice(0, part.indexOf('\n')), { instructions: lines.length, onStack });
  }
  return counts;
}

/** @param {string[]} node The command that starts it. @param {Uint8Array} named A binary with function names. */
export function countInstructions([command, ...args], named) {
  const listing = execFileSync(command, [...args, ...FLAGS, '--eval', COMPILE], {
    input: named,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const counts = countListing(listing.replaceAll('\r', ''));
  if (![...counts.values()].some(({ instructions }) => instructions))
    throw new Error(`${command} printed no machine code`);
  return counts;
}
