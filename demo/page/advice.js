// The library and the benchmark word their errors for a programmer. These are the words for a visitor.

import { messageOf } from './dom.js';

/**
 * The first match counts. Messages are matched, because one code covers several causes, and a worker sends no code.
 * @type {[RegExp, string][]}
 */
const ADVICE = [
  [/This host has none/, 'WebAssembly is turned off in this browser. Turn it on and reload.'],
  [
    /wasm-unsafe-eval/,
    'a security policy blocks WebAssembly on this page. Turn off any extension that sets one, or try another browser.',
  ],
  [/lacks SIMD/, 'this browser cannot compile WebAssembly with SIMD. Update it, or try another browser.'],
  [/ulimit/, 'this browser is short of memory. Close some tabs and reload.'],
  [/WebAssembly failed to load/, 'WebAssembly did not start. Reload, or try another browser.'],
  [/known-answer test|big-endian/, 'this browser computes wrong answers. Update it, or try another browser.'],
  [
    /getRandomValues/,
    'this browser gives the page no random numbers. Turn off any extension that blocks them, and reload.',
  ],
  [/npm run build/, 'the library did not arrive. Is the server running?'],
];

/**
 * @param {unknown} error
 * @returns {string | undefined} Words to follow a colon, or nothing if the error's own will do.
 */
export const adviceOn = (error) => ADVICE.find(([pattern]) => pattern.test(messageOf(error)))?.[1];
