import { PARAMETERS } from '../../model/fips203.js';
import { seeded } from '../../tools/seeded.js';
import { abiCalls } from '../support/binaries.js';
import { share } from '../support/effort.js';
import { modelExchange } from '../support/ml-kem-keys.js';
import { testWildCalls } from '../support/wild-calls.js';

const statuses = { mlkem_keygen: [0, 1], mlkem_encaps: [0, 1, 2], mlkem_decaps: [0, 1, 3] };
const calls = Object.values(PARAMETERS).flatMap((params) =>
  abiCalls(params, modelExchange(params, seeded(`fuzz ${params.k}`))),
);

for (const target of ['mlkem', 'mlkem-scalar'])
  testWildCalls(target, { calls, statuses, count: share(100_000) });
