// The checks in entries/, the package's entry points, and what a host's report must say of them.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';

const { exports } = JSON.parse(readFileSync(new URL('../../../../package.json', import.meta.url), 'utf8'));

/** Named as in entries/: "." is "index". */
export const ENTRY_POINTS = Object.keys(exports)
  .filter((path) => path !== './package.json')
  .map((path) => (path === '.' ? 'index' : path.slice('./'.length)))
  .sort();

export const BINARIES = ENTRY_POINTS.filter((name) => name.endsWith('.wasm'));

export const CHECKS = readdirSync(new URL('../entries', import.meta.url), { recursive: true })
  .filter((file) => file.endsWith('.js'))
  .map((file) => file.slice(0, -'.js'.length).replaceAll('\\', '/'))
  .sort();

export const specifierOf = (name) => (name === 'index' ? 'mlkem-wat' : `mlkem-wat/${name}`);

/** The JavaScript entries, as specifiers. */
export const MODULES = ENTRY_POINTS.filter((name) => !BINARIES.includes(name)).map(specifierOf);

/** Each level includes those before it. */
const LEVELS = ['nothing', 'wasm', 'simd'];

const ADVICE = { 'no wasm': /has none/, 'no SIMD': /lacks SIMD/, policy: /must allow 'wasm-unsafe-eval'/ };

/**
 * Every entry passed, except that those which need more than the host `has` were refused, naming the `cause`.
 * `refusals` has the code of each entry that first meets another lack of the host.
 */
export function assertReport(json, has = 'simd', cause = undefined, refusals = {}) {
  const report = JSON.parse(json);
  assert.deepEqual(Object.keys(report), CHECKS);
  for (const [name, { needs, passed, code, message, stack }] of Object.entries(report)) {
    assert.ok(LEVELS.includes(needs), `${name} needs "${needs}"`);
    if (refusals[name]) {
      assert.equal(code, refusals[name], `${name}: ${message ?? 'it ran'}`);
    } else if (LEVELS.indexOf(needs) <= LEVELS.indexOf(has)) {
      assert.ok(passed, `${name}: ${message}\n${stack}`);
    } else if (code === 'HOST_CANNOT_COMPILE') {
      assert.match(message, /CompileError|WebAssembly/, name);
    } else {
      assert.equal(code, 'ERR_NO_WASM', `${name}: ${message ?? 'it ran'}`);
      assert.match(message, ADVICE[cause], name);
      assert.match(message, /mlkem-wat\/nowasm/, name);
    }
  }
}
