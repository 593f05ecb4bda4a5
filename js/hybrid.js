// ML-KEM joined with a classical key exchange: secure as long as either half is.

import { works } from './internal/binary.js';
import { withX25519 } from './internal/hybrid-binaries.js';

export { KemError } from './internal/errors.js';
export { mlkem768p256, mlkem1024p384, xwing } from './internal/hybrid-binaries.js';

/** Does the wasm of `xwing` load here, and pass its self-test? If not, its operations throw the reason. */
export const isSupported = () => works(withX25519);
