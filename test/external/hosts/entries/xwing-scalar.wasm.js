import { checkXWingAbi } from '../inside/abi.js';

export const needs = 'wasm';

export default async function check(host) {
  checkXWingAbi(await host.compile('xwing-scalar.wasm'));
}
