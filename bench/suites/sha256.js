// SHA-256 of a long and a short message, beside hash-wasm.

import { createSHA256 } from 'hash-wasm';
import { importBuilt } from '../contestants/ours.js';
import { hashSuite } from '../lib/hash-suite.js';

export default async function sha256Suite() {
  const { sha256 } = await importBuilt('sha256');
  return hashSuite('SHA-256', sha256, await createSHA256());
}
