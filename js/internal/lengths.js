import { KemError } from './errors.js';

/** @typedef {{ name: string, sizes: Readonly<Record<string, number>> }} Sized */

/** What DER adds to an ML-KEM key: 22 bytes as SPKI or as a PKCS#8 seed, 28 as an expanded key. */
const DER_OVERHEADS = [22, 28];

/** @param {number} length @param {number[]} expected @param {Sized} kem @param {Sized[]} family */
function likelyCause(length, expected, kem, family) {
  if (expected.includes(length / 2)) return ': is it hex text?';
  for (const other of [kem, ...family]) {
    for (const [role, size] of Object.entries(other.sizes)) {
      if (size === length && !expected.includes(2 * size)) {
        const question = other === kem ? 'swapped arguments' : 'another parameter set';
        return `, the size of ${role} in ${other.name}: ${question}?`;
      }
    }
  }
  if (DER_OVERHEADS.some((extra) => expected.includes(length - extra))) return ': is it SPKI or PKCS#8?';
  return '';
}

/**
 * @param {string} argument @param {number} length @param {number[]} expected
 * @param {Sized} kem @param {Sized[]} family Every parameter set of the scheme.
 */
export function lengthError(argument, length, expected, kem, family) {
  const cause = likelyCause(length, expected, kem, family);
  return new KemError(
    'ERR_LENGTH',
    `${kem.name} ${argument} must be ${expected.join(' or ')} bytes, got ${length}${cause}`,
  );
}
