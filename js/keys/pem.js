// PEM (RFC 7468), read leniently.
import { X_WING } from '../internal/kems.js';
import { toBase64 } from './base64.js';
import { readBase64 } from './digits.js';
import { AGE, ENCRYPT_AGAIN, PKCS7, REQUEST } from './others.js';
import { foreign, quoted, refusal, refuseMany, unsupported } from './refuse.js';
import { readDer } from './structures.js';
import { lineOf } from './text.js';

/** @typedef {import('./types.js').Item} Item */

const DASHES = '-----';

const READ = /^((X-WING )?(PRIVATE|PUBLIC) KEY|ENCRYPTED PRIVATE KEY|(TRUSTED |X509 )?CERTIFICATE)$/;
const FOREIGN = /^(RSA|DSA|EC|DH|OPENSSH) |CRL$/;
/** @type {[RegExp, string][]} */
const NAMED = [
  [/^(PKCS ?#?7|CMS)/, PKCS7],
  [/CERTIFICATE REQUEST$/, REQUEST],
  [/^AGE /, AGE],
];

/** Every BEGIN and END line. @param {string} text */
export function findMarkers(text) {
  const markers = [];
  for (let at = text.indexOf(DASHES); at >= 0; at = text.indexOf(DASHES, at + 1)) {
    const from = at + DASHES.length;
    const kind = ['BEGIN', 'END'].find((word) => text.startsWith(word, from));
    if (!kind) continue;
    const close = text.indexOf(DASHES, from);
    // A body may begin with these letters too, but then no dashes follow as soon.
    if (close < 0 || close - from > 40) continue;
    const label = text
      .slice(from + kind.length, close)
      .replace(/\s+/g, ' ')
      .trim();
    markers.push({ kind, label, start: at, end: close + DASHES.length });
    refuseMany(markers.length / 2);
  }
  return markers;
}

/** @typedef {ReturnType<typeof findMarkers>[number]} Marker */

/** Does an item go against its block's label? Whoever sees "PUBLIC KEY" will pass the file on. @param {Item} item @param {string} label */
function misfit(item, label) {
  if (!('algorithm' in item)) return undefined;
  const kind = (item.seed ?? item.expanded) ? 'private' : 'public';
  if ((kind === 'private') !== label.includes('PRIVATE')) return `a ${kind}`;
  if (label.startsWith('X-WING') && item.algorithm !== X_WING.name) return `an ${item.algorithm}`;
}

/** @param {string} text @param {Marker} begin @param {Marker | undefined} end @returns {Item[]} */
function readBlock(text, begin, end) {
  const { label } = begin;
  const block = () => `the PEM block on line ${lineOf(text, begin.start)}`;
  if (begin.kind !== 'BEGIN') throw refusal(`${block()} is truncated: it has no BEGIN line`);
  if (end?.kind !== 'END') throw refusal(`${block()} is truncated: it has no END line`);
  if (end.label !== label) throw refusal(`${block()} has different labels on its BEGIN and END lines`);
  if (end.start < begin.end) throw refusal(`${block()} is truncated: it is empty`);

  const labelled = `a PEM block labelled ${quoted(label)}`;
  const legacy = text.slice(begin.end, end.start).includes('Proc-Type:');
  const what = legacy ? `${labelled}, encrypted in the old way (Proc-Type: 4,ENCRYPTED)` : labelled;
  if (FOREIGN.test(label)) return [foreign(what)];
  if (legacy) throw unsupported(`${what}: ${ENCRYPT_AGAIN}`);
  if (!READ.test(label)) throw unsupported(NAMED.find(([pattern]) => pattern.test(label))?.[1] ?? what);

  const der = readBase64(text, begin.end, end.start);
  if (label.startsWith('ENCRYPTED')) return [{ encrypted: der }];
  const items = readDer(der);
  for (const item of items) {
    const held = misfit(item, label);
    if (held) throw refusal(`${block()} is labelled ${label}, but holds ${held} key`);
  }
  return items;
}

/** The items of every block. Text around the blocks is skipped. @param {string} text @param {Marker[]} markers */
export function readPem(text, markers) {
  if (text.includes('"kty"')) throw refusal('the text holds both PEM and a JWK: keep one of them');
  const items = [];
  for (let i = 0; i < markers.length; i += 2) {
    items.push(...readBlock(text, markers[i], markers[i + 1]));
    refuseMany(items.length);
  }
  if (text.includes(`${DASHES}BEGIN`, markers[markers.length - 1].end)) {
    throw refusal('the last PEM block is truncated in its BEGIN line');
  }
  return items;
}

/** @param {string} label @param {Uint8Array} der */
export function writePem(label, der) {
  const body = toBase64(der);
  let text = `${DASHES}BEGIN ${label}${DASHES}\n`;
  for (let at = 0; at < body.length; at += 64) text += `${body.slice(at, at + 64)}\n`;
  return `${text}${DASHES}END ${label}${DASHES}\n`;
}
