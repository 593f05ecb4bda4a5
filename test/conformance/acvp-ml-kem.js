// NIST's ACVP vectors for ML-KEM.
import { join } from 'node:path';
import { fromHex } from '../support/bytes.js';
import { implementations, kemOf } from '../support/implementations.js';
import { model } from '../support/model-implementation.js';
import {
  checkDecapsulation,
  checkEncapsulation,
  checkKeyGeneration,
  checkPrivateKey,
  checkPublicKey,
} from './ml-kem-checks.js';
import { readJson } from './read.js';

/** By a test group's `function`. Key generation groups have none. */
const CHECKS = {
  keyGen: (kem, t) => checkKeyGeneration(kem, fromHex(t.d + t.z), fromHex(t.ek), fromHex(t.dk)),
  encapsulation(kem, t) {
    checkEncapsulation(kem, fromHex(t.ek), fromHex(t.m), fromHex(t.c), fromHex(t.k));
    checkDecapsulation(kem, fromHex(t.dk), fromHex(t.c), fromHex(t.k));
  },
  decapsulation(kem, t) {
    checkDecapsulation(kem, fromHex(t.dk), fromHex(t.c), fromHex(t.k));
    if (t.d) checkDecapsulation(kem, fromHex(t.d + t.z), fromHex(t.c), fromHex(t.k));
  },
  encapsulationKeyCheck: (kem, t) => checkPublicKey(kem, fromHex(t.ek), t.testPassed),
  decapsulationKeyCheck: (kem, t) => checkPrivateKey(kem, fromHex(t.dk), t.testPassed),
};

const acvpSet = (file, minimum) => ({
  name: `acvp-ml-kem/${file}`,
  minimum,
  implementations: [...implementations, model],
  read: (dir) =>
    readJson(join(dir, 'acvp-ml-kem', `${file}.json.gz`)).testGroups.flatMap((group) => {
      const kind = group.function ?? 'keyGen';
      return group.tests.map((test) => ({
        name: `${group.parameterSet} ${kind} ${test.tcId}`,
        check: (implementation) => CHECKS[kind](kemOf(implementation, group.parameterSet), test),
      }));
    }),
});

export default [acvpSet('keyGen', 75), acvpSet('encapDecap', 165), acvpSet('encapDecap-tr1', 195)];
