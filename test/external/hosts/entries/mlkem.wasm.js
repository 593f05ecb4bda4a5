import { createMlKem } from 'mlkem-wat/core';
import { checkAbi } from '../inside/abi.js';
import { checkMlKem } from '../inside/ml-kem.js';

export default async function check(host) {
  const module = await host.compile('mlkem.wasm');
  checkMlKem(createMlKem(module), host);
  checkAbi(module);
}
