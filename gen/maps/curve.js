// What the maps of the curves share.
import { VERDICT } from './common.js';
import { mapModule, region } from './layout.js';

/**
 * @typedef {object} Curve
 * @property {string} name
 * @property {{ scalar: number, seed: number, point: number, secret: number }} sizes Those that its curve.wat exports.
 * @property {string} about
 * @property {import('./layout.js').Region[]} secrets
 * @property {import('./layout.js').Region[]} table Public, and computed at first use.
 */

export const CACHE_LINE = 64;

/** @param {number} size @param {string} purpose */
export const baseTable = (size, purpose) =>
  region('CURVE_TABLE', size, `multiples of the base point: ${purpose}`, CACHE_LINE);
export const READY = region(
  'CURVE_TABLE_READY',
  1,
  '1 once the table is complete, which it is after its first use',
);

/** Regions of one size, from their purposes by name. @param {string} prefix @param {number} size @param {Record<string, string>} purposes */
export const each = (prefix, size, purposes, align = 16) =>
  Object.entries(purposes).map(([name, purpose]) => region(`${prefix}_${name}`, size, purpose, align));

/** @param {string} letters */
export const temporaries = (letters) =>
  Object.fromEntries([...letters].map((name) => [name, 'a temporary element']));

/** @param {Curve} curve */
export const alone = ({ name, about, secrets, table }) =>
  mapModule({
    about: [`The memory of a binary that holds ${name} alone.`, about],
    tableRoom: 2048,
    secrets: [...secrets, VERDICT],
    after: table,
  });
