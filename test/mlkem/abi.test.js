// The public wasm ABI, called as an embedder would, with no JavaScript of the package.

import { describe, it } from 'node:test';
import { concat, J, PARAMETERS, Q } from '../../model/fips203.js';
import { seeded } from '../../tools/seeded.js';
import {
  assertInterface,
  BAD_ARGUMENT,
  BAD_PRIVATE_KEY,
  BAD_PUBLIC_KEY,
  buffersOf,
  checkerOf,
  DONE,
} from '../support/abi.js';
import { abiCalls, instantiate, layOut, PUBLIC_BINARIES } from '../support/binaries.js';
import { flipBit } from '../support/bytes.js';
import { modelExchange, withCoefficient, withPublicKey } from '../support/ml-kem-keys.js';

for (const binary of PUBLIC_BINARIES) {
  const instance = instantiate(binary);
  const { memory, start, end } = instance;

  it(`${binary} has the public interface`, () =>
    assertInterface(binary, ['mlkem_keygen', 'mlkem_encaps', 'mlkem_decaps']));

  for (const [set, params] of Object.entries(PARAMETERS)) {
    describe(`${set} through the ABI of ${binary}`, () => {
      const random = seeded(`abi ${set}`);
      const exchange = modelExchange(params, random);
      const calls = abiCalls(params, exchange);
      const [, encaps, decaps] = calls;
      const check = checkerOf(instance, random);

      it('writes its outputs and nothing else, at every alignment', () => {
        for (const call of calls) {
          for (let shift = 0; shift < 16; shift++) {
            for (const gap of [0, 1, 35]) check(call, DONE, layOut(buffersOf(call), start + shift, gap));
          }
        }
      });

      it('takes buffers in any order, up to the last byte of the range', () => {
        for (const call of calls) {
          const buffers = buffersOf(call);
          const packed = layOut(buffers, 0);
          for (const [last, { length }] of buffers.entries()) {
            const addresses = packed.map((offset, i) =>
              i === last ? end - length : start + offset - (i > last ? length : 0),
            );
            check(call, DONE, addresses);
          }
        }
      });

      it('returns 0 and the rejection key for a damaged ciphertext', () => {
        const damaged = flipBit(exchange.ciphertext, 0);
        const rejectionKey = J(concat(exchange.seed.subarray(32), damaged));
        check({ ...decaps, inputs: [exchange.dk, damaged], outputs: [rejectionKey] }, DONE);
      });

      it('returns 1 for a bad k', () => {
        // The large values are 3 in their low bits, or once multiplied by a key's size.
        for (const k of [0, 1, 5, -1, 768, 259, 65539, 2 ** 25 + 3, 2 ** 31 - 1, -(2 ** 31), 3 - 2 ** 31]) {
          for (const call of calls) check({ ...call, k }, BAD_ARGUMENT);
        }
      });

      it('returns 1 for a buffer that is not wholly inside the range', () => {
        for (const call of calls) {
          const good = layOut(buffersOf(call), start);
          for (const [i, { length }] of buffersOf(call).entries()) {
            const outside = [
              0,
              start - 1,
              end - length + 1,
              end,
              memory.length,
              2 ** 31 - 1,
              -(2 ** 31),
              -length,
              -1,
            ];
            for (const address of outside) check(call, BAD_ARGUMENT, good.with(i, address));
          }
          check(call, DONE);
        }
      });

      it('returns 2 for a bad public key, and 3 for one inside a private key', () => {
        for (const position of [0, 255, 256, 256 * params.k - 1]) {
          const ek = withCoefficient(exchange.ek, position, Q);
          const dk = withPublicKey(params, exchange.dk, ek);
          check({ ...encaps, inputs: [ek, exchange.m] }, BAD_PUBLIC_KEY);
          check(encaps, DONE);
          check({ ...decaps, inputs: [dk, exchange.ciphertext] }, BAD_PRIVATE_KEY);
          check(decaps, DONE);
        }
      });

      it('returns 3 for a private key with a wrong hash', () => {
        for (const byte of [0, 31]) {
          const dk = flipBit(exchange.dk, 8 * (768 * params.k + 32 + byte));
          check({ ...decaps, inputs: [dk, exchange.ciphertext] }, BAD_PRIVATE_KEY);
          check(decaps, DONE);
        }
      });
    });
  }
}
