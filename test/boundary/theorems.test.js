// The JavaScript calls a proved binary only as its theorems allow.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { attach } from '../../js/internal/binary.js';
import { CLAIMS } from '../../verify/claims/index.js';
import { instantiate } from '../support/binaries.js';
import { perform, withEachChanged } from './support/calls.js';
import { BINARIES } from './support/host.js';
import { OPERATIONS } from './support/operations.js';
import { createRecorder } from './support/recorder.js';

const CLAIMED = OPERATIONS.filter(({ binaries }) => binaries.some((binary) => CLAIMS[binary]));

const WRONG_LENGTHS = [(bytes) => bytes.subarray(1), (bytes) => Uint8Array.from([...bytes, 0])];
const wrongCallsOf = (operation) =>
  WRONG_LENGTHS.flatMap((change) => withEachChanged(operation, change)).map(({ args }) => args);

const ignore = () => {};
const faultsIn = ({ calls }) => [
  ...new Set(calls.flatMap(({ binary, name, fault }) => (fault ? `${binary} ${name}: ${fault}` : []))),
];

/** Only a key file or an adapter checks a public key alone. Kyber has neither, so it goes under another name. */
function checkPublicKeys({ entries, scalarModule }) {
  const { xwing, mlkem768p256, mlkem1024p384 } = entries['mlkem-wat/hybrid'];
  const scalar = entries['mlkem-wat/core'].createMlKem(scalarModule()).mlkem768;
  const kyber = { ...entries['mlkem-wat/kyber'].kyber768, name: 'ML-KEM-768' };
  for (const kem of [entries['mlkem-wat'].mlkem768, scalar, kyber, xwing, mlkem768p256, mlkem1024p384]) {
    const { publicKey } = kem.generateKeyPair();
    entries['mlkem-wat/keys'].createKeys(kem).exportPublicKey({ algorithm: kem.name, publicKey }, 'jwk');
  }
}

it('every call into a proved binary meets the conditions of a theorem, whatever lengths the user gives', async () => {
  const host = createRecorder();
  for (const operation of OPERATIONS) await perform(operation, host);
  for (const operation of CLAIMED) {
    for (const args of wrongCallsOf(operation)) await perform(operation, host, args).catch(ignore);
  }
  checkPublicKeys(host);
  assert.deepEqual(faultsIn(host), []);

  for (const binary of Object.keys(CLAIMS).filter((name) => BINARIES.has(name))) {
    const seen = new Set(host.calls.filter((call) => call.binary === binary).map(({ name }) => name));
    const unseen = Object.entries(instantiate(`${binary}.wasm`).exports).filter(
      ([name, value]) => name.startsWith('_') && typeof value === 'function' && !seen.has(name),
    );
    assert.deepEqual(unseen, [], `no call was recorded of some exports of ${binary}`);
  }
  for (const { name, takesCache } of host.calls) assert.ok(takesCache || !name.endsWith('_prepared'), name);
});

describe('a fault in the JavaScript is found', () => {
  const ENCAPS = 'wasm._encaps(id, ek, m, c, key)';
  const PREPARED = 'wasm._encaps_prepared(id, ek, put(cache), m, c, key)';
  const flipping = (byte) => `(new Uint8Array(wasm.memory.buffer)[${byte}] ^= 1, ${PREPARED})`;

  for (const [what, kem, expected, ...edits] of [
    ['a number with no theorem', 'mlkem512', /_check: no theorem/, ['+pairwise', '2 * pairwise']],
    [
      'a short output',
      'mlkem512',
      /_public_key: argument 3 was not placed/,
      ['const ek = access.room(', 'const ek = access.room(-1 + '],
    ],
    [
      'a result that is too long',
      'xwing',
      /take: it reads past/,
      ['const c = room(', 'const c = room(1 + '],
      ['ciphertext: take(c, ', 'ciphertext: take(c, 1 + '],
    ],
    [
      'an output over an input',
      'mlkem512',
      /_encaps: argument 5 overlaps argument 3/,
      [ENCAPS, 'wasm._encaps(id, ek, m, c, m)'],
    ],
    [
      'a buffer below the range',
      'mlkem512',
      /argument 2 leaves the range/,
      ['wasm.io_start.value', 'wasm.io_start.value - 16'],
    ],
    [
      'a buffer past the range',
      'mlkem512',
      /_encaps: argument 5 leaves the range/,
      [ENCAPS, 'wasm._encaps(id, ek, m, c, wasm.io_end.value - 16)'],
    ],
    [
      'a length that is not checked',
      'mlkem512',
      /_decaps_seed: argument 4 was not placed/,
      ['bytes.length === size || bytes.length === other', 'bytes.length >= size'],
    ],
    [
      'a damaged cache',
      'mlkem512',
      /_decaps_prepared: its cache/,
      ['cache: take(cache, cacheSize)', 'cache: take(cache, cacheSize).fill(0, -2)'],
    ],
    [
      'a cache of the wrong part of a key',
      'xwing',
      /_decaps_prepared: its cache/,
      ['key + ekOffset, cache', 'key + 12, cache'],
    ],
    ["another key's cache", 'mlkem512', /_encaps_prepared: its cache/, [PREPARED, flipping('ek')]],
    [
      "another point's table",
      'xwing',
      /_encaps_prepared: its cache/,
      [PREPARED, flipping('ek + publicKey.length - 2')],
    ],
    [
      'a cache with no table',
      'xwing',
      /_encaps_prepared: argument 3 /,
      ['cache, +isPublic)', 'cache, 0)'],
      ['(id, +isPublic)', '(id, 0)'],
    ],
  ]) {
    it(what, async () => {
      const host = createRecorder(...edits);
      for (const operation of CLAIMED.filter(({ path }) => path.startsWith(`${kem}.`))) {
        for (const args of [undefined, ...wrongCallsOf(operation)])
          await perform(operation, host, args).catch(ignore);
      }
      assert.match(faultsIn(host).join('\n'), expected);
    });
  }
});

describe("a call may fill the caller's range, and is refused a byte more", () => {
  for (const binary of BINARIES.keys()) {
    it(binary, () => {
      const { exports, memory, start, end } = instantiate(`${binary}.wasm`);
      const before = Buffer.from(memory);
      const call = attach(exports);
      const place = (...lengths) =>
        call(({ put }) => lengths.map((length) => put(new Uint8Array(length).fill(1))));
      const refusal = { name: 'KemError', code: 'ERR_LENGTH', message: /does not fit/ };

      assert.throws(() => place(end - start + 1), refusal);
      assert.throws(() => place(1, end - start - 15), refusal);
      assert.throws(() => call(({ room }) => room(2 ** 32)), refusal);
      assert.ok(before.equals(memory));
      assert.deepEqual(place(1, end - start - 16), [start, start + 16]);
    });
  }
});
