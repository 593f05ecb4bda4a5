// Which KEMs HPKE has, and their identifiers (draft-ietf-hpke-pq).
import { KemError } from '../internal/errors.js';
import { kindOf } from '../internal/input.js';

/** @type {Record<string, unknown>} */
const IDS = {
  'ML-KEM-512': 0x0040,
  'ML-KEM-768': 0x0041,
  'ML-KEM-1024': 0x0042,
  'MLKEM768-P256': 0x0050,
  'MLKEM768-X25519': 0x647a,
};

const METHODS = ['generateKeyPair', 'getPublicKey', 'encapsulate', 'decapsulate', 'preparePublicKey'];

/** Checks a `kem` argument, and returns its identifier. @param {any} kem */
export function kemIdOf(kem) {
  if (
    typeof kem?.name !== 'string' ||
    !kem.sizes ||
    METHODS.some((name) => typeof kem[name] !== 'function')
  ) {
    throw new KemError(
      'ERR_TYPE',
      `kem must be a KEM of this package, such as xwing from 'mlkem-wat/hybrid', got ${kindOf(kem)}`,
    );
  }
  const id = IDS[kem.name];
  if (typeof id === 'number') return id;
  throw new KemError(
    'ERR_UNSUPPORTED',
    `kem must be one of ${Object.keys(IDS).join(', ')}, got ${kem.name}, which has no HPKE identifier`,
  );
}
