// Random programs of blocks, branches and calls take the same course on the machine as in the engine.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assemble } from '../../tools/build/assemble.js';
import { seeded } from '../../tools/seeded.js';
import { decode } from '../kernel/decode.js';
import { State } from '../kernel/state.js';
import { times } from '../kernel/terms/bits.js';

const random = seeded('control flow');
const repeat = (count, make) => times(count, make).join(' ');
const signature = (params, results) => `(param ${'i32 '.repeat(params)}) (result ${'i32 '.repeat(results)})`;

const push = (count) =>
  repeat(count, () =>
    random.pick([`i32.const ${random.int(1000)}`, `local.get ${random.int(4)}`, 'global.get $trace']),
  );
/** Takes values off the stack and into a hash, so that each value and its place counts. */
const absorb = (count) =>
  repeat(count, () => 'global.get $trace i32.const 1000003 i32.mul i32.add global.set $trace');
const condition = () => `global.get $trace i32.const ${6 << random.int(20)} i32.and`;
const HAS_FUEL =
  'global.get $fuel i32.const 1 i32.sub global.set $fuel global.get $fuel i32.const 0 i32.gt_s';

/** `labels` go from the innermost block to the function. `callees` is how many functions come before this one. */
function statement(labels, callees) {
  const [params, results, extra, depth] = [
    random.int(3),
    random.int(3),
    random.int(3),
    random.int(labels.length),
  ];
  const { arity, isLoop } = labels[depth];
  const body = (label) => `${absorb(params)} ${statements([label, ...labels], callees)} ${push(results)}`;
  const around = (text) => `${push(extra + params)} ${text} end ${absorb(extra + results)}`;
  const type = signature(params, results);
  const simple = [
    () => `${push(1)} local.set ${random.int(4)}`,
    () => `${push(1)} local.tee ${random.int(4)} ${absorb(1)}`,
    () => `${push(extra + arity)} ${isLoop ? HAS_FUEL : condition()} br_if ${depth} ${absorb(extra + arity)}`,
    () => `${isLoop ? HAS_FUEL : condition()} if ${push(extra + arity)} br ${depth + 1} end`,
    () => `${condition()} i32.eqz if ${push(extra + 2)} return end`,
    () => (callees ? `${push(extra + 2)} call ${random.int(callees)} ${absorb(extra + 2)}` : 'nop'),
  ];
  const nested = [
    () => around(`block ${type} ${body({ arity: results })}`),
    () => around(`loop ${type} ${body({ arity: params, isLoop: true })}`),
    () => around(`${condition()} if ${type} ${body({ arity: results })} else ${body({ arity: results })}`),
    () =>
      `${push(params)} ${condition()} if ${signature(params, params)} ${absorb(params)} ${push(params)} end ${absorb(params)}`,
  ];
  return random.pick(labels.length < 4 && random.int(2) ? nested : simple)();
}
const statements = (labels, callees) => repeat(random.int(4), () => statement(labels, callees));

test('blocks, loops, branches, calls, locals and globals agree with the engine', () => {
  const reached = new Set();
  for (let program = 0; program < 100; program++) {
    const func = (n) =>
      `(func $f${n} ${signature(2, 2)} (local i32 i32) ${repeat(3, () => statement([{ arity: 2 }], n))} ${push(2)})`;
    const text = `(module (memory 1 1) (global (export "io_start") i32 (i32.const 0))
      (global $trace (mut i32) (i32.const 0)) (global $fuel (mut i32) (i32.const 0))
      ${repeat(3, func)}
      (func $main (export "main") ${signature(2, 3)}
        local.get 0 global.set $trace i32.const 20 global.set $fuel local.get 0 local.get 1 call 2 global.get $trace))`;
    const binary = assemble({ path: 'control.wat', text });
    const { main } = new WebAssembly.Instance(new WebAssembly.Module(binary)).exports;
    const module = decode(binary);
    for (let run = 0; run < 10; run++) {
      const args = times(2, () => random.int(2 ** 32) | 0);
      assert.deepEqual(
        new State(module).call(module.exports.get('main'), args),
        main(...args),
        `${args} in ${text}`,
      );
    }
    for (const step of module.functions.flatMap(({ code }) => code)) if (step.reached) reached.add(step.op);
  }
  for (const op of 'block loop if else end br br_if return call local.tee local.set global.set'.split(' '))
    assert.ok(reached.has(op), op);
});
