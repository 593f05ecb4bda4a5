// The implementations of ML-KEM under test. One added here gets the conformance vectors and every suite
// that loops over `mlKems`.
import * as main from 'mlkem-wat';
import { createMlKem } from 'mlkem-wat/core';
import * as nowasm from 'mlkem-wat/nowasm';
import { PARAMETERS } from '../model/fips203.js';
import { readBinary } from './binaries.js';

/** Each `exports` has `mlkem512`, `mlkem768` and `mlkem1024`. */
export const implementations = [
  { name: 'mlkem-wat', exports: main },
  { name: 'core, scalar', exports: createMlKem(new WebAssembly.Module(readBinary('mlkem-scalar.wasm'))) },
  { name: 'nowasm', exports: nowasm },
];

/** The `Kem` of an implementation for a parameter set such as 'ML-KEM-768'. */
export const kemOf = (implementation, set) => implementation.exports[set.replace('ML-KEM-', 'mlkem')];

/** Every parameter set of every implementation. */
export const mlKems = implementations.flatMap((implementation) =>
  Object.entries(PARAMETERS).map(([set, params]) => ({
    label: `${set} of ${implementation.name}`,
    kem: kemOf(implementation, set),
    set,
    params,
  })),
);
