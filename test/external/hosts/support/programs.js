// The main module for each kind of host. They differ in how they reach a binary and hand back the report.
import { BINARIES, CHECKS, MODULES, specifierOf } from './entries.js';

export const HOT = { warmUpMs: 200 };

const lines = (items, line) => items.map(line).join('\n');
const table = (names, value) => `{ ${names.map((name, i) => `'${name}': ${value(name, i)}`).join(', ')} }`;

const WITH_ERRORS = MODULES.filter((entry) => !entry.startsWith('mlkem-wat/noble'));

/** Defines `report(compile)`. `root` leads from the module to the project's folder. */
const prelude = (settings, root = '.') => `
import { runChecks } from '${root}/test/external/hosts/inside/run-checks.js';
${lines(CHECKS, (name, i) => `import * as entry${i} from '${root}/test/external/hosts/entries/${name}.js';`)}
${lines(WITH_ERRORS, (entry, i) => `import { KemError as KemError${i} } from '${entry}';`)}
if (new Set([${WITH_ERRORS.map((_, i) => `KemError${i}`)}]).size !== 1) throw new Error('the entries differ in KemError');
const report = (compile) => runChecks(${table(CHECKS, (_, i) => `entry${i}`)}, compile, ${JSON.stringify(settings)});`;

export const forEngine = (settings) => `${prelude(settings)}
import { readFileSync } from 'node:fs';
const compile = (name) => new WebAssembly.Module(readFileSync(new URL(import.meta.resolve('mlkem-wat/' + name))));
console.log(await report(compile));`;

/** Defines `binaries`, by name. */
const importBinaries = (suffix = '') => `
${lines(BINARIES, (name, i) => `import binary${i} from '${specifierOf(name)}${suffix}';`)}
const binaries = ${table(BINARIES, (_, i) => `binary${i}`)};`;

export const forWorkerd = (settings) => `${prelude(settings)}${importBinaries()}
export default { test: async () => console.log(await report((name) => binaries[name])) };`;

export const forEdge = (settings) => `${prelude(settings)}${importBinaries('?module')}
addEventListener('fetch', (event) =>
  event.respondWith(report((name) => binaries[name]).then((body) => new Response(body))));`;

/** A route, in the folder routes/. */
export const forNitro = (settings) => `${prelude(settings, '..')}${importBinaries('?module')}
export default defineEventHandler(() => report((name) => binaries[name]));`;

/** It saves the report in report.json. */
export const forJest = (settings) => `${prelude(settings)}
import { readFileSync, writeFileSync } from 'node:fs';
const compile = (name) => new WebAssembly.Module(readFileSync(require.resolve('mlkem-wat/' + name)));
test('every entry', async () => {
  expect([typeof document, typeof TextEncoder, typeof TextDecoder]).toEqual(['object', 'undefined', 'undefined']);
  writeFileSync('report.json', await report(compile));
}, 120_000);`;

/** Metro makes an asset of each binary. The global `readAsset` must give its bytes. */
export const forMetro = (settings) => `${prelude(settings)}${importBinaries()}
report((name) => new WebAssembly.Module(readAsset(binaries[name]))).then(console.log);`;

/** For a page or a Web Worker. `urlOf` gives the expression for a binary's URL. */
export const forBrowser = (settings, urlOf, root) => `${prelude(settings, root)}
const urls = ${table(BINARIES, urlOf)};
report(async (name) => WebAssembly.compileStreaming(await fetch(urls[name])))
  .then((body) => fetch('/result', { method: 'POST', body }));`;

/** For an extension's content script, as a classic script once it is bundled. Its URLs are the page's. */
export const forContentScript = (urlOf) => `${prelude({})}
import { checkHostBuffers } from './test/external/hosts/inside/host-buffers.js';
const urls = ${table(BINARIES, urlOf)};
const compile = async (name) => new WebAssembly.Module(await (await fetch(location.origin + urls[name])).arrayBuffer());
checkHostBuffers()
  .then(() => report(compile), String)
  .then((body) => fetch(location.origin + '/result', { method: 'POST', body }));`;
