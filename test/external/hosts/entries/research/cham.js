import * as library from 'mlkem-wat/research/cham';
import { expectBytes } from '../../inside/expect.js';

// From model/research/cham.js: one block, and the end of an input that is larger than the wasm's buffer.
const ANSWERS = [
  [library.cham64_128, '4e775a8a9acc3256', '6a7b3b13acf5f3572de7fe93529026ed'],
  [library.cham128_128, '6e4d2a86a83f8c391c3ba10f46bb3eb2', '3742edebff42b9d11a0a9b2a80630222'],
  [library.cham128_256, '6e9d146dba21a50911b74dc45f1232dc', '34f56eb06d1e4021104627e2ca1fba39'],
];
const LONG = Uint8Array.from({ length: 30_000 }, (_, i) => i % 251);

export default function check() {
  for (const [{ name, sizes, encryptBlock, decryptBlock, ctr }, encrypted, end] of ANSWERS) {
    const key = LONG.subarray(0, sizes.key);
    const block = LONG.subarray(100, 100 + sizes.block);
    expectBytes(encryptBlock(key, block), encrypted, name);
    expectBytes(decryptBlock(key, encryptBlock(key, block)), block, name);
    expectBytes(ctr(key, block, LONG).subarray(-16), end, name);
  }
}
