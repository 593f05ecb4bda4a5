// Prints what every operation gives or throws, for frozen.test.js. The argument `freeze` first freezes the built-ins.
import { runInNewContext } from 'node:vm';
import { perform, withEachChanged } from './calls.js';
import { createHost } from './host.js';
import { ONE_SET_EACH } from './operations.js';

const seen = new Set([globalThis, console]);

function freezeDeeply(value) {
  if (Object(value) !== value || seen.has(value)) return;
  seen.add(Object.freeze(value));
  freezeDeeply(Object.getPrototypeOf(value));
  for (const key of Reflect.ownKeys(value))
    Object.values(Object.getOwnPropertyDescriptor(value, key)).forEach(freezeDeeply);
}

if (process.argv[2] === 'freeze') {
  process.emitWarning = () => {}; // Node's own assigns to an error's name, as when a host's `supports` is first called.
  const names = [...runInNewContext('Object.getOwnPropertyNames(globalThis)'), 'DOMException'];
  const iterators = [[], '', new Map(), new Set()].map((iterable) => iterable[Symbol.iterator]());
  [...names.map((name) => globalThis[name]), ...iterators, async () => {}, function* () {}].forEach(
    freezeDeeply,
  );
}

const CHANGES = [() => null, (bytes) => bytes.subarray(1), (bytes) => bytes.fill(255)];
const failure = ({ name, code, message }) => ({ name, code, message });

const working = createHost();
const withoutWasm = createHost({}, { WebAssembly: undefined });
const outcomes = {};
for (const [i, operation] of ONE_SET_EACH.entries()) {
  const found = [await perform(operation, working), await perform(operation, withoutWasm).catch(failure)];
  for (const { args } of CHANGES.flatMap((change) => withEachChanged(operation, change)))
    found.push(await perform(operation, working, args).catch(failure));
  outcomes[`${i} ${operation.entry} ${operation.path}`] = found;
}
console.log(JSON.stringify({ frozen: Object.isFrozen(Error.prototype), outcomes }));
