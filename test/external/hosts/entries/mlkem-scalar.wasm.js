import { checkAbi } from '../inside/abi.js';

export const needs = 'wasm';

export default async function check(host) {
  checkAbi(await host.compile('mlkem-scalar.wasm'));
}
