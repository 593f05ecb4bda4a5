// Hybrid public-key encryption (RFC 9180) with the KEM that the caller passes in.

export { toHpke } from './hpke/for-hpke.js';
export { toHpkeJs } from './hpke/for-hpke-js.js';
export { open, seal } from './hpke/single-shot.js';
export { KemError } from './internal/errors.js';

/** @typedef {import('./hpke/single-shot.js').SealOptions} SealOptions */
/** @typedef {import('./hpke/keys.js').HpkeKey} HpkeKey */
