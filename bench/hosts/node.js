// The same Node as the benchmark's own.

import { inEngine } from '../lib/in-engine.js';

export default inEngine(process.execPath);
