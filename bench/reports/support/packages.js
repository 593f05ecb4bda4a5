// Each package as a user meets it: one import, and the calls from there to a first ML-KEM-768 shared key.

import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundleSize } from '../../../tools/bundle-size.js';

/**
 * @typedef {object} Package
 * @property {string} name
 * @property {string} from The narrowest entry point that has ML-KEM-768.
 * @property {string} binding What is imported.
 * @property {string} exchange Statements that leave both sides' shared keys in `sent` and `received`.
 */

/** Ours comes first. @type {Package[]} */
export const PACKAGES = [
  {
    name: 'mlkem-wat',
    from: 'mlkem-wat',
    binding: 'mlkem768',
    exchange: `
      const { publicKey, privateKey } = mlkem768.generateKeyPair();
      const { ciphertext, sharedKey: sent } = mlkem768.encapsulate(publicKey);
      const received = mlkem768.decapsulate(privateKey, ciphertext);`,
  },
  {
    name: '@oqs/liboqs-js',
    from: '@oqs/liboqs-js/kem',
    binding: 'createMLKEM768',
    exchange: `
      const kem = await createMLKEM768();
      const { publicKey, secretKey } = kem.generateKeyPair();
      const { ciphertext, sharedSecret: sent } = kem.encapsulate(publicKey);
      const received = kem.decapsulate(ciphertext, secretKey);`,
  },
  {
    name: '@noble/post-quantum',
    from: '@noble/post-quantum/ml-kem.js',
    binding: 'ml_kem768',
    exchange: `
      const { publicKey, secretKey } = ml_kem768.keygen();
      const { cipherText, sharedSecret: sent } = ml_kem768.encapsulate(publicKey);
      const received = ml_kem768.decapsulate(cipherText, secretKey);`,
  },
  {
    name: 'mlkem',
    from: 'mlkem',
    binding: 'createMlKem768',
    exchange: `
      const kem = await createMlKem768();
      const [publicKey, privateKey] = kem.generateKeyPair();
      const [ciphertext, sent] = kem.encap(publicKey);
      const received = kem.decap(ciphertext, privateKey);`,
  },
];

/**
 * liboqs-js imports its wasm by a computed path, which a bundler cannot follow. This names the file.
 * @type {import('esbuild').Plugin}
 */
const liboqsWasm = {
  name: 'liboqs-wasm',
  setup(build) {
    build.onLoad({ filter: /liboqs-js.*ml-kem-768\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(
        'import(modulePath)',
        "import('../../../../dist/ml-kem-768.min.js')",
      ),
    }));
  },
};

/**
 * Lends `use` a temporary project with every package installed, so that all resolve in the same way.
 * @template T
 * @param {(project: string) => Promise<T>} use
 */
export async function withProject(use) {
  const project = mkdtempSync(join(tmpdir(), 'mlkem-wat-bench-'));
  try {
    for (const { name } of PACKAGES) {
      const source = name === 'mlkem-wat' ? '../../..' : `../../node_modules/${name}`;
      const link = join(project, 'node_modules', name);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(fileURLToPath(new URL(source, import.meta.url)), link, 'junction');
    }
    return await use(project);
  } finally {
    rmSync(project, { recursive: true });
  }
}

/**
 * Bundles a package's import into the project. Returns its sizes, and the package as that bundle.
 * @param {string} project
 * @param {Package} entry
 */
export async function bundle(project, entry) {
  const { code, ...sizes } = await bundleSize(`export { ${entry.binding} } from '${entry.from}';`, {
    resolveDir: project,
    plugins: [liboqsWasm],
  });
  const from = `./${entry.binding}.bundle.mjs`;
  writeFileSync(join(project, from), code);
  return { ...sizes, bundled: { ...entry, from } };
}

/**
 * Writes a program that prints the milliseconds from its import to agreeing shared keys, or fails.
 * @param {string} project
 * @param {Package} entry
 * @returns {string} Its path.
 */
export function writeExchange(project, { name, from, binding, exchange }) {
  const path = join(project, `exchange-${from.replace(/\W/g, '-')}.mjs`);
  const program = `
    const start = process.hrtime.bigint();
    const { ${binding} } = await import('${from}');
    ${exchange}
    const end = process.hrtime.bigint();
    if (sent.length !== 32 || Buffer.compare(sent, received)) throw new Error('${name}: the shared keys differ');
    console.log(Number(end - start) / 1e6);`;
  writeFileSync(path, program);
  return path;
}
