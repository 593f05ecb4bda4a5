// A host that checks each call into a binary that has a claim against the conditions of that export's theorem.
import { CLAIMS } from '../../../verify/claims/index.js';
import { conditionsOf, fixedBy } from './conditions.js';
import { BINARIES, compilePackage, createHost } from './host.js';

/** Lets the recorder see where the JavaScript places each buffer. */
const WATCH = ['action(access)', 'action(wasm.watch?.(access) ?? access)'];

const hasNumbers = (args, values) =>
  args.length === values.length && args.every((arg, i) => typeof arg !== 'number' || arg === values[i]);

const bytesAt = (contents, { index, from, to }) => contents[index].subarray(from, to);

const holds = (room, at, size) => room.at <= at && at + size <= room.at + room.size;

/** What is wrong with where a call's buffers lie, if anything is. */
function faultOfLayout(args, values, placed, { io_start, io_end }) {
  const buffers = args.flatMap((arg, i) =>
    typeof arg === 'number' ? [] : { ...arg, name: `argument ${i + 1}`, at: values[i] },
  );
  for (const [i, { name, at, size, isInput, mayHaveRoom }] of buffers.entries()) {
    if (!(io_start.value <= at && at + size <= io_end.value)) return `${name} leaves the range`;
    const other = buffers.slice(0, i).find((before) => before.at < at + size && at < before.at + before.size);
    if (other) return `${name} overlaps ${other.name}`;
    const room = placed.find((room) => holds(room, at, size));
    // An output may have more room than it needs. The rest is then of no use to the JavaScript, or to a later call.
    if (!isInput && room?.at === at) room.size = size;
    // An input may be a later part of a buffer, as the public key in an expanded key is, and a stream's may be the first part.
    const isPart = isInput && (mayHaveRoom ? room : room?.at < at);
    if (!isPart && room?.size !== size) return `${name} was not placed as ${size} bytes`;
  }
}

/** Did that earlier call write this call's cache, and for the same key? */
function isPreparedBy(earlier, { contents, cache, origin }) {
  const agree = (here, there) => bytesAt(contents, here).equals(bytesAt(earlier.contents, there));
  if (!contents[cache.index].equals(earlier.contents[earlier.cache.index])) return false;
  if (!agree(cache.key, earlier.cache.key)) return false;
  return (
    !origin ||
    (origin.name === earlier.name &&
      hasNumbers(origin.args, earlier.values) &&
      origin.shared.every(({ here, there }) => agree(here, there)))
  );
}

/** The exports of one instance, each of which tells `report` of its calls. */
function recorded(binary, exports, report) {
  const memory = Buffer.from(exports.memory.buffer);
  /** The buffers of the JavaScript's current call. */
  let placed = [];
  /** The calls that have written a cache. */
  const preparations = [];

  function call(name, values) {
    const theorem = conditionsOf(binary, name)
      .map((conditions) => ({ ...conditions, args: fixedBy(conditions.args, values) }))
      .find(({ args }) => hasNumbers(args, values));
    const { args = [], cache, origin } = theorem ?? {};
    const read = () =>
      args.map(({ size }, i) => size && Buffer.from(memory.subarray(values[i], values[i] + size)));
    const takesCache = cache && args[cache.index].isInput;

    let fault = theorem ? faultOfLayout(args, values, placed, exports) : `no theorem covers (${values})`;
    if (!fault && takesCache) {
      const prepared = { contents: read(), cache, origin };
      if (!preparations.some((earlier) => isPreparedBy(earlier, prepared)))
        fault = 'its cache was not prepared for its key';
    }
    report({ binary, name, takesCache, fault });

    const status = exports[name](...values);
    if (cache && !takesCache && status === 0) preparations.push({ name, values, cache, contents: read() });
    return status;
  }

  function watch(access) {
    placed = [];
    const note = (at, size) => {
      placed.push({ at, size });
      return at;
    };
    return {
      ...access,
      room: (size) => note(access.room(size), size),
      put: (bytes) => note(access.put(bytes), bytes.length),
      take(at, size) {
        if (!placed.some((room) => holds(room, at, size)))
          report({ binary, name: 'take', fault: 'it reads past a buffer' });
        return access.take(at, size);
      },
    };
  }

  // The engine drops the arguments that a function does not take.
  const wrap =
    (name, { length }) =>
    (...values) =>
      call(
        name,
        Array.from({ length }, (_, i) => values[i]),
      );
  const members = Object.entries(exports).map(([name, value]) => [
    name,
    typeof value === 'function' ? wrap(name, value) : value,
  ]);
  return { ...Object.fromEntries(members), watch };
}

/** A host whose `calls` lists each call, with its `fault` if it has one. `edits` are made to the package's JavaScript. */
export function createRecorder(...edits) {
  const calls = [];
  const names = new WeakMap();
  const members = {
    calls,
    compile(name) {
      const module = new WebAssembly.Module(BINARIES.get(name));
      names.set(module, name);
      return module;
    },
    instantiate(module) {
      const [binary, instance] = [names.get(module), new WebAssembly.Instance(module)];
      return CLAIMS[binary]
        ? { exports: recorded(binary, instance.exports, (call) => calls.push(call)) }
        : instance;
    },
  };
  return createHost(members, {}, compilePackage(WATCH, ...edits));
}
