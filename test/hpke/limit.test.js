// Messages near 2 GiB. Their arrays are never written, so they take no memory until something copies them.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { open, seal } from 'mlkem-wat/hpke';
import { xwing } from 'mlkem-wat/hybrid';
import { STEP } from '../support/effort.js';
import { replaceNodeCrypto } from '../support/fake-crypto.js';
import { runModule } from '../support/run-node.js';

const LIMIT = 2 ** 31 - 2 ** 16;
const OVERHEAD = xwing.sizes.ciphertext + 16;
const { publicKey, privateKey } = xwing.generateKeyPair();
const slow = { skip: STEP > 1 && 'it copies gigabytes: use --full' };

it('seal refuses a plaintext, info or aad over the limit, in a small heap, and copies nothing', () => {
  const program = `
    import { seal } from 'mlkem-wat/hpke';
    import { xwing } from 'mlkem-wat/hybrid';
    const { publicKey } = xwing.generateKeyPair();
    const allowed = new Uint8Array(${LIMIT});
    const errors = [];
    for (const length of [${LIMIT + 1}, 2 ** 31 - 17, 2 ** 31]) {
      const long = new Uint8Array(length);
      for (const rest of [[long, { aad: allowed }], [allowed, { info: long }], [allowed, { aad: long }]])
        errors.push(await seal(xwing, publicKey, ...rest).catch(({ code, message }) => code + ' ' + message));
    }
    console.log(JSON.stringify({ errors, kibibytes: process.resourceUsage().maxRSS }));`;
  const { errors, kibibytes } = JSON.parse(runModule(program, ['--max-old-space-size=64']));
  const expected = [LIMIT + 1, 2 ** 31 - 17, 2 ** 31].flatMap((length) =>
    ['plaintext', 'options.info', 'options.aad'].map(
      (name) => `ERR_LENGTH ${name} must be at most ${LIMIT} bytes, got ${length}`,
    ),
  );
  assert.deepEqual(errors, expected);
  assert.ok(kibibytes < 512 * 1024, `the process grew to ${kibibytes} KiB`);
});

it('seal reports a message that the host will not encrypt', async (t) => {
  replaceNodeCrypto(t);
  t.mock.method(crypto.subtle, 'encrypt', () => Promise.reject(new DOMException('', 'OperationError')));
  await assert.rejects(seal(xwing, publicKey, 'hello'), { code: 'ERR_LENGTH' });
});

it('a message at the limit opens', slow, async () => {
  const message = new Uint8Array(LIMIT).fill(7, -1);
  const opened = await open(xwing, privateKey, await seal(xwing, publicKey, message));
  assert.deepEqual([opened.length, opened.at(-1)], [LIMIT, 7]);
});

it('open tries a longer message, and does not call it damaged if the host refuses it', slow, async (t) => {
  const sealed = new Uint8Array(OVERHEAD + 2 ** 31);
  sealed.set(xwing.encapsulate(publicKey).ciphertext);
  await assert.rejects(open(xwing, privateKey, sealed), { code: 'ERR_LENGTH', message: /got 2147483648/ });
  replaceNodeCrypto(t);
  await assert.rejects(open(xwing, privateKey, sealed), { code: 'ERR_LENGTH', message: /got 2147483648/ });
  t.mock.method(crypto.subtle, 'decrypt', async () => Uint8Array.of(42).buffer);
  assert.deepEqual(await open(xwing, privateKey, sealed), Uint8Array.of(42));
});
