// Production builds of the installed tarball, with no configuration, each then run in Chromium.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { build } from 'esbuild';
import { run } from '../../../tools/hosts/run.js';
import { assertReport, BINARIES, specifierOf } from './support/entries.js';
import { forBrowser } from './support/programs.js';
import { createProject, toolPath, write } from './support/project.js';
import { open, pageWith, pathOf } from './support/site.js';

const project = createProject();

const tool = (script, args, cwd) =>
  run(process.execPath, [toolPath(script), ...args], { cwd, timeout: 120_000 });

/** Makes a folder with src/index.js. Only its dist/ is served, so the build must stand alone. */
function createApp(name, urlOf) {
  const app = join(project, name);
  write(app, 'src/index.js', forBrowser({}, urlOf, '../..'));
  return app;
}

const asAsset = (name) => `new URL('${specifierOf(name)}', import.meta.url)`;

describe('bundlers', { concurrency: 2 }, () => {
  it('webpack', async () => {
    const app = createApp('webpack', asAsset);
    await tool('webpack/bin/webpack.js', ['--mode', 'production'], app);
    assertReport(await open('chromium', join(app, 'dist'), pageWith('/main.js')));
  });

  it('Vite', async () => {
    const app = createApp('vite', asAsset);
    write(app, 'index.html', pageWith('/src/index.js'));
    await tool('vite/bin/vite.js', ['build'], app);
    assertReport(await open('chromium', join(app, 'dist'), readFileSync(join(app, 'dist/index.html'))));
  });

  it('esbuild', async () => {
    // It follows no URL to an asset, so the binaries that `core` takes are copied.
    const app = createApp('esbuild', (name) => `'/${name}'`);
    for (const name of BINARIES)
      write(app, `dist/${name}`, readFileSync(join(project, pathOf(project, name))));
    const entryPoints = [join(app, 'src/index.js')];
    await build({ entryPoints, bundle: true, minify: true, outfile: join(app, 'dist/main.js') });
    assertReport(await open('chromium', join(app, 'dist'), pageWith('/main.js')));
  });
});
