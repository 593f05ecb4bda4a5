// Reads a binary into plain objects. wabt does the decoding; this splits up its one-instruction-a-line text.
// Whatever else a module can have (imports, tables, a start function, a second memory) is refused.
import loadWabt from 'wabt';
import { fail } from './failure.js';

const wabt = await loadWabt();

/**
 * @typedef {object} Instruction
 * @property {string} op
 * @property {string[]} args Its immediates, but for `offset` and `align`, which changes no result.
 * @property {number} index The first of them, as a number.
 * @property {number} offset
 * @property {number} params A block's inputs.
 * @property {number} arity What a branch to it carries.
 * @property {number} start Its own position.
 * @property {number} end That of its `end`.
 * @property {number} orElse That of an `if`'s `else`, or the one before its `end`.
 * @property {boolean} reached Has any run come to it?
 *
 * @typedef {{ name: string, params: string[], results: string[], locals: string[], code: Instruction[] }} Func
 *
 * @typedef {object} Module
 * @property {Func[]} functions
 * @property {{ mutable: boolean, initial: Instruction }[]} globals
 * @property {{ at: number, bytes: number[] }[]} data
 * @property {number} memorySize
 * @property {boolean} exportsMemory Under the name "memory".
 * @property {Map<string, Func>} exports
 * @property {Map<string, number>} constants The exported immutable i32 globals.
 */

/** @param {Uint8Array} bytes @param {boolean} readDebugNames */
function toText(bytes, readDebugNames) {
  if (!WebAssembly.validate(Uint8Array.from(bytes))) fail('decoding', 'it is not valid WebAssembly');
  const module = wabt.readWasm(Uint8Array.from(bytes), { readDebugNames, check: true });
  try {
    return module.toText({ foldExprs: false, inlineExport: false });
  } finally {
    module.destroy();
  }
}

/** The types in each `(KEYWORD ...)` of a text, such as its params. @param {string} text @param {string} keyword */
const typesIn = (text, keyword) =>
  [...text.matchAll(new RegExp(`\\(${keyword} ([^)]*)\\)`, 'g'))].flatMap((match) => match[1].split(' '));

/** @param {string[]} lines */
function decodeCode(lines) {
  /** @type {Instruction[]} */
  const open = [];
  return lines.map((line, start) => {
    const [op, ...words] = line.replace(/\)+$/, '').split(' ');
    const args = words.filter((word) => !word.includes('='));
    const offset = Number(words.find((word) => word.startsWith('offset='))?.slice('offset='.length) ?? 0);
    const params = typesIn(line, 'param').length;
    const arity = op === 'loop' ? params : typesIn(line, 'result').length;
    const instruction = {
      op,
      args,
      index: Number(args[0]),
      offset,
      params,
      arity,
      start,
      end: 0,
      orElse: 0,
      reached: false,
    };
    const block = open[open.length - 1];
    if (op === 'block' || op === 'loop' || op === 'if') open.push(instruction);
    if (op === 'else') block.orElse = start;
    if (op === 'end') Object.assign(open.splice(-1)[0], { end: start, orElse: block.orElse || start - 1 });
    return instruction;
  });
}

/** @param {string} text */
const unescaped = (text) =>
  Array.from(text.matchAll(/\\(..)|(.)/g), ([, hex, plain]) =>
    hex ? Number.parseInt(hex, 16) : plain.charCodeAt(0),
  );

/** The name of each function of a binary that has names. @param {Uint8Array} named */
export function functionNames(named) {
  const names = Array.from(toText(named, true).matchAll(/^ {2}\(func \$?(\S+)/gm), (match) => match[1]);
  // The linker tells equal names apart with a suffix.
  return names.map((name) => (names.includes(name.replace(/_\d+$/, '')) ? name.replace(/_\d+$/, '') : name));
}

/** @param {Uint8Array} bytes @param {string[]} [names] By index. They are only labels. @returns {Module} */
export function decode(bytes, names = functionNames(bytes)) {
  /** @type {Module} */
  const module = {
    functions: [],
    globals: [],
    data: [],
    memorySize: 0,
    exportsMemory: false,
    exports: new Map(),
    constants: new Map(),
  };
  /** @type {string[][]} */
  const exported = [];
  for (const field of toText(bytes, false)
    .split(/\n {2}(?=\()/)
    .slice(1)) {
    const [head, ...body] = field.trimEnd().split('\n');
    const parts = (/** @type {RegExp} */ pattern) =>
      head.match(pattern)?.slice(1) ?? fail('decoding', `the checker does not know ${head.slice(0, 60)}`);
    const [kind] = parts(/^\((type|func|global|memory|data|export) /);
    if (kind === 'func') {
      const lines = body.map((line) => line.replace(/\(;.*?;\)|;;.*/g, '').trim());
      const locals = lines[0]?.startsWith('(local ') ? typesIn(lines.splice(0, 1)[0], 'local') : [];
      const name = names[module.functions.length] ?? `${module.functions.length}`;
      module.functions.push({
        name,
        params: typesIn(head, 'param'),
        results: typesIn(head, 'result'),
        locals,
        code: decodeCode(lines),
      });
    } else if (kind === 'global') {
      const [type, initial] = parts(/^\(global \(;\d+;\) (\w+|\(mut \w+\)) \((\w+\.const [^()]*)\)+$/);
      module.globals.push({ mutable: type.includes('mut'), initial: decodeCode([initial])[0] });
    } else if (kind === 'memory') {
      const [least, most] = parts(/^\(memory \(;0;\) (\d+) ?(\d*)\)+$/);
      if (least !== most) fail('decoding', 'the memory can grow');
      module.memorySize = Number(least) * 65536;
    } else if (kind === 'data') {
      const [at, text] = parts(/^\(data \(;\d+;\) \(i32\.const (\d+)\) "([^"]*)"\)+$/);
      module.data.push({ at: Number(at), bytes: unescaped(text) });
    } else if (kind === 'export')
      exported.push(parts(/^\(export "([\w.-]+)" \((func|global|memory) (\d+)\)+$/));
  }
  for (const [name, kind, index] of exported) {
    const global = module.globals[Number(index)];
    if (kind === 'func') module.exports.set(name, module.functions[Number(index)]);
    if (kind === 'memory' && name === 'memory') module.exportsMemory = true;
    if (kind === 'global' && !global.mutable && global.initial.op === 'i32.const')
      module.constants.set(name, global.initial.index);
  }
  if (module.data.some(({ at, bytes }) => at + bytes.length > module.memorySize))
    fail('decoding', 'data lies outside the memory');
  return module;
}

/** @typedef {{ name: string, op: string }} Place An instruction, in words that pass between threads. */

/** The instructions that no run has come to. `end` and `else` only mark places. @param {Module} module @returns {Place[]} */
export const unreached = (module) =>
  module.functions.flatMap(({ name, code }) =>
    code
      .filter(({ op, reached }) => !reached && op !== 'end' && op !== 'else')
      .map(({ op }) => ({ name, op })),
  );
