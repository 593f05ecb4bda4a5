// What importing ML-KEM-768 adds to a bundle, for each package.

import { parseArgs } from 'node:util';
import { version } from 'esbuild';
import { runFresh } from './support/fresh.js';
import { bundle, PACKAGES, withProject, writeExchange } from './support/packages.js';
import { grouped, print, table } from './support/text.js';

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
  );
}
