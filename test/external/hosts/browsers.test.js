// The installed tarball in pages, Web Workers and an extension's content script.
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { buildSync } from 'esbuild';
import { assertReport, BINARIES } from './support/entries.js';
import { forBrowser, forContentScript, HOT } from './support/programs.js';
import { createProject, write } from './support/project.js';
import { BROWSERS, importMap, open, pageWith, pathOf } from './support/site.js';

const project = createProject();
const urlOf = (name) => `'${pathOf(project, name)}'`;

write(project, 'hot.js', forBrowser(HOT, urlOf));
write(
  project,
  'start-worker.js',
  `new Worker('/bundle.js', { type: 'module' }).onerror = (event) => reportError(event.message);`,
);
// Import maps do not reach workers, and a strict policy forbids an inline one.
buildSync({
  stdin: { contents: forBrowser({}, urlOf), resolveDir: project },
  bundle: true,
  format: 'esm',
  outfile: join(project, 'bundle.js'),
});

const policy = (scripts) => ({
  'Content-Security-Policy': `default-src 'none'; connect-src 'self'; script-src ${scripts}`,
});

describe('browsers', { concurrency: 2 }, () => {
  for (const browser of BROWSERS) {
    const visit = (page, headers) => open(browser, project, page, headers);

    it(`${browser}, with no bundler, cold and hot`, async () => {
      assertReport(await visit(pageWith('/hot.js', importMap(project))));
    });

    it(`${browser}, in a Web Worker`, async () => {
      assertReport(await visit(pageWith('/start-worker.js')));
    });

    it(`${browser}, under a strict policy with 'wasm-unsafe-eval'`, async () => {
      assertReport(await visit(pageWith('/bundle.js'), policy("'self' 'wasm-unsafe-eval'")));
    });

    it(`${browser}, under a strict policy without it`, async () => {
      const report = JSON.parse(await visit(pageWith('/bundle.js'), policy("'self'")));
      // WebKit compiles a stream under any policy, and then refuses the instance that a binary's check makes itself.
      if (browser === 'webkit') for (const name of BINARIES) report[name].code ??= 'HOST_CANNOT_COMPILE';
      assertReport(JSON.stringify(report), 'nothing', 'policy');
    });
  }
});

for (const version of [2, 3]) {
  it(`firefox, in a content script of manifest version ${version}`, async () => {
    const [id, extensions] = ['checks@mlkem-wat.test', join(project, `extensions-${version}`)];
    const manifest = {
      manifest_version: version,
      name: 'Checks',
      version: '1',
      browser_specific_settings: { gecko: { id } },
      content_scripts: [{ matches: ['http://127.0.0.1/*'], js: ['checks.js'] }],
    };
    write(extensions, `${id}/manifest.json`, JSON.stringify(manifest));
    buildSync({
      stdin: { contents: forContentScript(urlOf), resolveDir: project },
      bundle: true,
      outfile: join(extensions, id, 'checks.js'),
    });
    assertReport(await open('firefox', project, '<!doctype html>', {}, extensions));
  });
}
