// npm test -- wasm-suite DIR: checks the prover's machine against the official test suite, WebAssembly/testsuite.
// It needs wabt's program wast2json on the PATH. A call that comes to an instruction outside the table is skipped,
// and so is one that comes to a double which is neither zero nor normal.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import loadWabt from 'wabt';
import { assemble } from '../../tools/build/assemble.js';
import { decode } from '../kernel/decode.js';
import { Failure } from '../kernel/failure.js';
import { constantOf } from '../kernel/instructions.js';
import { isKnown, wrap } from '../kernel/known.js';
import { junk } from '../kernel/lanes.js';
import { CONTROL } from '../kernel/machine.js';
import { State } from '../kernel/state.js';
import { times } from '../kernel/terms/bits.js';
import { Assignment, attempt, bitAt, REFUSED } from './assignment.js';
import { ACCEPTED } from './opcodes.js';

const wabt = await loadWabt();
const LARGEST_MEMORY = 2 ** 20;
const WIDTHS = { i32: 32, i64: 64, v128: 128 };

const counts = { files: 0, unreadable: 0, results: 0, traps: 0, terms: 0, skipped: 0 };
const disagreements = [];
const met = new Set();

/** A module's text without what the decoder refuses. What used that becomes an instruction that the table refuses. */
const plainText = (text) =>
  text
    .replace(/^ {2}\((table|elem|export|data \(;\d+;\) ").*$/gm, '')
    .replace(/^( {2}\(memory \(;0;\) )(\d+) ?\d*/m, '$1$2 $2')
    .replace(
      /^ +(\w*call_indirect|table\.|elem\.|ref\.func|memory\.init|data\.drop)(\([^()]*\)|[^()\n])*/gm,
      'f32.const 0 unreachable',
    );

/** A module as a new instance has it, with all its memory as scratch. Nothing, if the decoder refuses it. */
function instantiate(bytes) {
  let text, module;
  try {
    const read = wabt.readWasm(Uint8Array.from(bytes), {});
    text = read.toText({}).replace(/\)\s*$/, '\n)');
    read.destroy();
    module = decode(assemble({ path: 'suite.wat', text: plainText(text) }));
  } catch {
    return undefined;
  }
  const { memorySize, data, globals, functions } = module;
  if (memorySize > LARGEST_MEMORY) return undefined;
  const state = new State({
    ...module,
    data: [],
    globals: [],
    constants: new Map([['io_start', memorySize]]),
  });
  state.globals = globals.map(({ initial }) => constantOf(initial));
  state.write(0, 0, Array(memorySize).fill(0));
  for (const { at, bytes } of data)
    state.write(
      at,
      0,
      bytes.map((byte) => (byte << 24) >> 24),
    );
  const exported = text.matchAll(/^ {2}\(export "(.*)" \(func (\d+)\)/gm);
  return {
    module,
    state,
    exports: new Map(Array.from(exported, ([, name, index]) => [name, functions[index]])),
    canChange: /store|global\.set|memory\.(fill|copy|init|grow)/.test(text),
  };
}

/** After a call that was skipped, nothing is known of what it may have changed. */
function forget(instance) {
  counts.skipped++;
  if (!instance?.canChange) return;
  const { state, module } = instance;
  instance.isStale = true;
  state.scratch.clear();
  for (const [i, { mutable, initial }] of module.globals.entries()) {
    const width = WIDTHS[initial.op.split('.')[0]];
    if (mutable) state.globals[i] = width === 128 ? [junk(64), junk(64)] : junk(width);
  }
}

/** A value of the suite, as { width, numbers } of its lanes. A NaN or a reference reads as 0: no call that has one gets far. */
function lanesIn({ type, lane_type: lane = type, value }) {
  const width = Number(lane.slice(1)) || 32;
  return {
    width,
    numbers: [value].flat().map((text) => BigInt.asIntN(width, /^\d+$/.test(text) ? BigInt(text) : 0n)),
  };
}

/** A value of the suite, with each lane made by `make`. */
function operandOf(given, make) {
  const { width, numbers } = lanesIn(given);
  const lanes = numbers.map((number) => make(number, width));
  return given.type === 'v128' ? lanes : lanes[0];
}

/** Throws if the results are not those expected. Returns whether the machine says anything of them. */
function compare(world, results, expected) {
  assert.equal(results.length, expected.length);
  const says = expected.flatMap((given, n) => {
    const { width, numbers } = lanesIn(given);
    const whole = numbers.reduceRight((high, x) => (high << BigInt(width)) | BigInt.asUintN(width, x), 0n);
    const lanes = given.type === 'v128' ? results[n] : [results[n]];
    const size = WIDTHS[given.type] / lanes.length;
    return lanes.map((lane, i) =>
      world.checkLane(lane, size, BigInt.asIntN(size, whole >> BigInt(size * i)), false),
    );
  });
  return says.includes(true);
}

/** The same call, with every argument as unknown bits, or else the first alone. The terms are evaluated afterwards. */
function compareTerms(state, func, args, expected) {
  const world = new Assignment();
  const unknown = (number, width) => times(width, (i) => world.variable(bitAt(number, i)));
  for (const count of new Set([args.length, 1])) {
    const operands = args.map((arg, n) => operandOf(arg, n < count ? unknown : wrap));
    const results = attempt(() => state.call(func, operands));
    if (results !== REFUSED) return compare(world, results, expected);
  }
  return false;
}

/** Throws if the machine disagrees with a command. */
function perform(instance, { type, action, expected }) {
  const func = action.type === 'invoke' && instance?.exports.get(action.field);
  if (!func || !expected || type === 'assert_exhaustion') return forget(instance);
  const { state, module } = instance;
  const code = module.functions.flatMap(({ code }) => code);
  for (const step of code) step.reached = false;
  state.turnsLeft = Number.POSITIVE_INFINITY;
  let results;
  try {
    results = state.call(
      func,
      action.args.map((arg) => operandOf(arg, wrap)),
    );
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (type === 'assert_trap' && error.rule === 'no trap') counts.traps++;
    else if (error.rule === 'known instructions' || /zero nor normal/.test(error.message) || instance.isStale)
      return forget(instance);
    else throw error;
  }
  if (results) assert.notEqual(type, 'assert_trap', 'it should trap');
  if (results && type === 'assert_return') {
    compare(new Assignment(), results, expected);
    const isWhole = expected.every(({ type }, n) =>
      (type === 'v128' ? results[n] : [results[n]]).every(isKnown),
    );
    assert.ok(isWhole || instance.isStale, 'a result is not known');
    if (!isWhole) return counts.skipped++;
    counts.results += results.length;
  }
  for (const { op, reached } of code) if (reached) met.add(op);
  if (type === 'assert_return' && action.args.length && !instance.canChange)
    counts.terms += Number(compareTerms(state, func, action.args, expected)) * expected.length;
}

function checkFile(folder, name, scratch) {
  const json = join(scratch, 'commands.json');
  const { error, status } = spawnSync('wast2json', [
    '--enable-all',
    '--no-check',
    join(folder, name),
    '-o',
    json,
  ]);
  if (error) refuse(`wast2json did not run (${error.code}). It is part of wabt, and must be on the PATH.`);
  counts[status === 0 ? 'files' : 'unreadable']++;
  if (status !== 0) return;
  /** By name. The latest is also under `undefined`. */
  const instances = new Map();
  for (const command of JSON.parse(readFileSync(json, 'utf8')).commands) {
    if (command.type === 'module') {
      const instance = instantiate(readFileSync(join(scratch, command.filename)));
      instances.set(undefined, instance).set(command.name, instance);
    }
    // Another module may change a registered one.
    if (command.type === 'register') instances.get(command.name)?.exports.clear();
    try {
      if (command.action) perform(instances.get(command.action.module), command);
    } catch (error) {
      disagreements.push(`${name}:${command.line}: ${error.message.replace(/\s+/g, ' ')}`);
    }
  }
}

function refuse(message) {
  console.error(`${message}\n\nUsage: npm test -- wasm-suite DIR`);
  process.exit(2);
}

// npm runs a script in the project's root, and says where the user was.
const folder = resolve(
  process.env.INIT_CWD ?? '.',
  process.argv[2] ?? refuse('Name the folder of the suite.'),
);
const isFolder = existsSync(folder) && statSync(folder).isDirectory();
const names = isFolder ? readdirSync(folder).filter((name) => name.endsWith('.wast')) : [];
if (!names.length) refuse(`${folder} has no .wast files.`);
const scratch = mkdtempSync(join(tmpdir(), 'wasm-suite-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));
for (const name of names) checkFile(folder, name, scratch);

const wanted = [...ACCEPTED, ...CONTROL];
const missed = wanted.filter((op) => !met.has(op));
for (const text of disagreements.slice(0, 20)) console.log(text);
console.log(`${counts.files} files were read, and wast2json could not read ${counts.unreadable}.
${counts.results} results and ${counts.traps} traps were compared, and ${counts.terms} of the results also as terms.
${counts.skipped} calls were skipped.
${wanted.length - missed.length} of ${wanted.length} instructions were met.${missed.length ? ` Never met: ${missed.join(', ')}.` : ''}
${disagreements.length} disagreements.`);
process.exitCode = disagreements.length || missed.length ? 1 : 0;
