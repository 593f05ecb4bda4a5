// Packages that import noble, unmodified, with only the alias of docs/drop-ins.md.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import * as panva from '@panva/hpke-noble';
import * as age from 'age-encryption';
import { build } from 'esbuild';
import { CipherSuite } from 'hpke';
import { ROOT } from '../../support/run-node.js';
import { lendTools, writeRecipe } from '../hosts/support/project.js';

const EXTERNAL = join(ROOT, 'test/external');
const folder = mkdtempSync(join(tmpdir(), 'aliased-'));
after(() => rmSync(folder, { recursive: true }));

lendTools(folder, ['mlkem-wat']);
writeRecipe(folder, 'noble-aliases.mjs', 'drop-ins.md');
const { alias } = await import(pathToFileURL(join(folder, 'noble-aliases.mjs')));

/** Bundles a module with the alias, which must have left nothing of noble's KEMs. Returns the bundle's path. */
async function aliased(name, contents) {
  const outfile = join(folder, `${name}.mjs`);
  const { metafile } = await build({
    stdin: { contents, resolveDir: EXTERNAL },
    absWorkingDir: EXTERNAL,
    alias,
    bundle: true,
    platform: 'node',
    format: 'esm',
    outfile,
    metafile: true,
    logLevel: 'error',
  });
  const inputs = Object.keys(metafile.inputs);
  assert.ok(inputs.some((path) => path.endsWith('dist/noble/hybrid.js')));
  assert.deepEqual(
    inputs.filter((path) => /post-quantum\/(hybrid|ml-kem)/.test(path)),
    [],
  );
  return outfile;
}

const bothWays = async (theirs, name) => {
  const ours = await import(
    pathToFileURL(await aliased(name.replace(/\W/g, ''), `export * from '${name}';`))
  );
  return [
    [ours, theirs],
    [theirs, ours],
  ];
};

describe('age-encryption', () => {
  it('exchanges messages with its noble build', async () => {
    for (const [sender, receiver] of await bothWays(age, 'age-encryption')) {
      const identity = await receiver.generateHybridIdentity();
      const recipient = await receiver.identityToRecipient(identity);
      assert.equal(await sender.identityToRecipient(identity), recipient);
      const [encrypter, decrypter] = [new sender.Encrypter(), new receiver.Decrypter()];
      encrypter.addRecipient(recipient);
      decrypter.addIdentity(identity);
      assert.equal(await decrypter.decrypt(await encrypter.encrypt('hello'), 'text'), 'hello');
    }
  });
});

it('@panva/hpke-noble exchanges messages with its noble build, under each post-quantum KEM', async () => {
  const kems = Object.keys(panva).filter((name) => /^KEM_ML/.test(name));
  assert.equal(kems.length, 6);
  for (const libraries of await bothWays(panva, '@panva/hpke-noble')) {
    for (const kem of kems) {
      const [sender, receiver] = libraries.map(
        (own) => new CipherSuite(own[kem], own.KDF_HKDF_SHA256, own.AEAD_AES_128_GCM),
      );
      const { publicKey, privateKey } = await receiver.GenerateKeyPair();
      const theirKey = await sender.DeserializePublicKey(await receiver.SerializePublicKey(publicKey));
      const { encapsulatedSecret, ciphertext } = await sender.Seal(theirKey, Uint8Array.of(42));
      assert.deepEqual(
        await receiver.Open(privateKey, encapsulatedSecret, ciphertext),
        Uint8Array.of(42),
        kem,
      );
    }
  }
});
