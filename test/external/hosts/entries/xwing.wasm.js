import { checkXWingAbi } from '../inside/abi.js';

export default async function check(host) {
  checkXWingAbi(await host.compile('xwing.wasm'));
}
