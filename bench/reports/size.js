// What importing ML-KEM-768 adds to a bundle, for each package, and what our other imports add.

import { parseArgs } from 'node:util';
import { version } from 'esbuild';
import { bundleSize } from '../../tools/build/bundle-size.js';
import { runFresh } from './support/fresh.js';
import { bundle, PACKAGES, withProject, writeExchange } from './support/packages.js';
import { grouped, print, table } from './support/text.js';

/** The exports in each bundle, by entry point. @type {Record<string, string>[]} */
const IMPORTS = [
  { hybrid: 'xwing' },
  { hybrid: 'xwing', hpke: 'seal, open' },
  { hybrid: 'xwing', hpke: 'seal, open', keys: 'createKeys' },
  { hybrid: 'xwing', subtle: 'polyfill' },
  { hybrid: 'xwing', hpke: 'toHpke' },
  { keys: 'importKey, exportPublicKey, exportPrivateKey' },
  { subtle: 'subtle' },
];

/** @param {Record<string, string>} exports */
async function rowOf(exports) {
  const lines = Object.entries(exports).map(
    ([entry, names]) => `export { ${names} } from 'mlkem-wat/${entry}';`,
  );
  const { minified, gzipped } = await bundleSize(lines.join(''));
  return [Object.values(exports).join(', '), grouped(minified), grouped(gzipped)];
}

/** @param {string[]} args None. */
export default async function size(args) {
  parseArgs({ args });
  const rows = await withProject((project) =>
    Promise.all(
      PACKAGES.map(async (entry) => {
        const { bundled, ...sizes } = await bundle(project, entry);
        runFresh(writeExchange(project, bundled)); // Fails if the bundle left out something that it needs.
        return { ...entry, ...sizes };
      }),
    ),
  );
  print(
    'Size of an ML-KEM-768 import, with its wasm',
    table([
      ['Bytes', 'minified', 'gzipped', '÷ mlkem-wat'],
      ...rows.map(({ binding, from, minified, gzipped }) => [
        `{ ${binding} } from '${from}'`,
        grouped(minified),
        grouped(gzipped),
        `${(gzipped / rows[0].gzipped).toFixed(2)}×`,
      ]),
    ]),
    `Bundled for browsers and minified by esbuild ${version}, without licence comments; gzipped at level 9.
liboqs-js imports its wasm by a computed path, so the bundler is pointed to the ML-KEM-768 file.
Each bundle then has to complete a key exchange.`,
    table([
      ['Bytes of our other imports', 'minified', 'gzipped'],
      ...(await Promise.all(IMPORTS.map(rowOf))),
    ]),
  );
}
