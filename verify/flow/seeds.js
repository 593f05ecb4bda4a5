// The value that a declassified matrix seed is taken to have. Sampling branches on it, so it picks one path.
import { createHash } from 'node:crypto';

export const USUAL_SEED = createHash('shake128', { outputLength: 32 }).update('seed 0').digest();
