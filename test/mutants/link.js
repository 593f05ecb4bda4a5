// Links a binary in the engine with one file changed. Each unchanged file is compiled once.
import { assemble } from '../../tools/build/assemble.js';
import { buildBinary } from '../../tools/build/link.js';
import { TARGETS } from '../../tools/build/targets.js';
import { LATTICES, SOURCES } from './mutate.js';

const { Instance, Module } = WebAssembly;
const compiled = new Map();

export const compile = (source) => new Module(assemble(source));

/** The binaries that judge a file: ML-KEM's and Kyber's if they have it, and else any that has. */
export function targetsOf(path) {
  const all = Object.keys(SOURCES).filter((target) => SOURCES[target].some((source) => source.path === path));
  const lattices = all.filter((target) => LATTICES.includes(target));
  return lattices.length ? lattices : all;
}

/** The exports of a new instance of `target`, with `module` in place of the file at `path`. */
export function link(target, path, module) {
  const modules = {};
  const all = {};
  for (const source of SOURCES[target]) {
    if (!compiled.has(source.path)) compiled.set(source.path, compile(source));
    const { exports } = new Instance(source.path === path ? module : compiled.get(source.path), modules);
    modules[source.name] = exports;
    Object.assign(all, exports);
  }
  return Object.fromEntries(TARGETS[target].exports.map((name) => [name, all[name]]));
}

/** `target` as it would ship with `text` in place of the file at `path`. */
export const build = (target, path, text) =>
  buildBinary(
    SOURCES[target].map((source) => (source.path === path ? { ...source, text } : source)),
    TARGETS[target],
  );
