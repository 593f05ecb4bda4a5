// SHA3-256 of a long and a short message, beside hash-wasm.

import { createSHA3 } from 'hash-wasm';
import { importBuilt } from '../contestants/ours.js';
import { hashSuite } from '../lib/hash-suite.js';

export default async function sha3Suite() {
  const { sha3_256 } = await importBuilt('sha3');
  return hashSuite('SHA3-256', sha3_256, await createSHA3(256));
}
