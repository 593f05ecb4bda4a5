// What the reports share: their options, and their output as text.

import { cpus } from 'node:os';

/** @param {string} option @param {string} text */
export function count(option, text) {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${option} takes a whole number above 0, not "${text}"`);
  return Number(text);
}

/** @param {number} value */
export const grouped = (value) => value.toLocaleString('en-US');

export const hostAndMachine = (host = `Node ${process.versions.node}`) =>
  `${host}, ${cpus()[0]?.model.trim() ?? 'unknown CPU'} (${process.platform} ${process.arch})`;

/** @param {string[][]} lines The heading, then the rows. */
export function table(lines) {
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  return lines
    .map((line) => line.map((text, i) => (i ? text.padStart(widths[i]) : text.padEnd(widths[i]))).join('  '))
    .join('\n');
}

/** @param {string[]} paragraphs */
export const print = (...paragraphs) => console.log(paragraphs.join('\n\n'));
