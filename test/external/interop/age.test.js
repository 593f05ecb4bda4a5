// Keys cross both ways with age-encryption and with Go's age, and the streaming example's files do too.
import assert from 'node:assert/strict';
import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, it } from 'node:test';
import { Decrypter, Encrypter, generateHybridIdentity, identityToRecipient } from 'age-encryption';
import { xwing } from 'mlkem-wat/hybrid';
import { exportPrivateKey, exportPublicKey, importKey } from 'mlkem-wat/keys';
import { seeded } from '../../../tools/seeded.js';
import { ROOT, run } from '../../support/run-node.js';

const folder = mkdtempSync(join(tmpdir(), 'age-'));
const [read, write] = [readFileSync, writeFileSync].map(
  (use) =>
    (name, ...rest) =>
      use(join(folder, name), ...rest),
);
const go = (command, ...args) => run(join(folder, command), args, { cwd: folder });
const example = (...args) => run(process.execPath, ['example.mjs', ...args], { cwd: folder });

before(() => {
  const commands = ['age', 'age-keygen'].map((name) => `filippo.io/age/cmd/${name}@v1.3.2`);
  run('go', ['install', ...commands], { env: { ...process.env, GOBIN: folder } });
  copyFileSync(join(ROOT, 'examples/age/stream-file.js'), join(folder, 'example.mjs'));
  symlinkSync(join(ROOT, 'test/external/node_modules'), join(folder, 'node_modules'));
});
after(() => rmSync(folder, { recursive: true }));

const ours = { algorithm: xwing.name, ...xwing.generateKeyPair() };

it("age-encryption's keys are read and written back, and it uses ours", async () => {
  const identity = await generateHybridIdentity();
  const recipient = await identityToRecipient(identity);
  assert.equal(exportPrivateKey(importKey(identity), 'age'), identity);
  for (const text of [identity, recipient]) assert.equal(exportPublicKey(importKey(text), 'age'), recipient);

  const [encrypter, decrypter] = [new Encrypter(), new Decrypter()];
  encrypter.addRecipient(exportPublicKey(ours, 'age'));
  decrypter.addIdentity(exportPrivateKey(ours, 'age'));
  assert.equal(await decrypter.decrypt(await encrypter.encrypt('hello'), 'text'), 'hello');
});

it("Go's age and the example read each other's keys and files", () => {
  const contents = Buffer.from(seeded('age').bytes(3_000_001));
  write('large', contents);
  write('public.pem', exportPublicKey(ours, 'pem'));
  write('private.pem', exportPrivateKey(ours, 'pem'));
  write('ours.txt', exportPrivateKey(ours, 'age'));
  go('age-keygen', '-pq', '-o', 'theirs.txt');
  write('recipient.txt', go('age-keygen', '-y', 'theirs.txt'));
  assert.equal(go('age-keygen', '-y', 'ours.txt'), exportPublicKey(ours, 'age'));

  example('encrypt', 'large', 'first.age', 'public.pem', 'recipient.txt');
  for (const name of ['ours', 'theirs'])
    go('age', '-d', '-i', `${name}.txt`, '-o', `by-${name}`, 'first.age');

  go('age', '-r', exportPublicKey(ours, 'age'), '-R', 'recipient.txt', '-o', 'second.age', 'large');
  example('decrypt', 'second.age', 'by-pem', 'private.pem');
  example('decrypt', 'second.age', 'by-identity', 'theirs.txt');

  for (const name of ['ours', 'theirs', 'pem', 'identity'])
    assert.ok(read(`by-${name}`).equals(contents), name);

  write('cut.age', read('second.age').subarray(0, 200_000));
  assert.throws(() => example('decrypt', 'cut.age', 'by-cut', 'private.pem'), /invalid tag/);
  assert.ok(!existsSync(join(folder, 'by-cut')));
});
