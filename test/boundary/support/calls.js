// Calls the operations of the table, and compares what they give.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { it } from 'node:test';
import { createHost } from './host.js';
import { OPERATIONS } from './operations.js';

/** Registers one test for each entry that has some of `operations`. It runs `check` on each of them. */
export function forEachEntry(operations, check) {
  assert.notEqual(operations.length, 0);
  for (const entry of new Set(operations.map((operation) => operation.entry))) {
    it(entry, async () => {
      for (const operation of operations.filter((other) => other.entry === entry)) {
        try {
          await check(operation);
        } catch (cause) {
          throw new Error(`${operation.path}: ${cause.message}`, { cause });
        }
      }
    });
  }
}

/** Fresh copies of the good arguments. */
export const argumentsOf = ({ args }) => args.map((arg) => arg.bytes?.slice() ?? arg);

/** For each byte argument: its index, what its row says of it, and all the arguments with `change` made to that one. */
export const withEachChanged = (operation, change) =>
  operation.args.flatMap((arg, index) =>
    arg.bytes ? [{ ...arg, index, args: argumentsOf(operation).with(index, change(arg.bytes.slice())) }] : [],
  );

export const takesBytes = ({ args }) => args.some(({ bytes }) => bytes);

/** noble takes no `ArrayBuffer`, and a polynomial is none. */
export const takesBuffers = ({ entry, args }) =>
  !entry.startsWith('mlkem-wat/noble') && !(args[0]?.bytes instanceof Int16Array);

export const setUp = (operation, host) => operation.setUp(host.entries[operation.entry], host);

/** A result with digests in place of its bytes, which keeps the report of a difference short. */
function summary(value) {
  if (value instanceof ArrayBuffer) return summary(new Uint8Array(value));
  if (ArrayBuffer.isView(value))
    return `${value.constructor.name} ${createHash('sha1').update(value).digest('hex')}`;
  if (typeof value === 'function') return 'function';
  if (Object(value) !== value) return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, summary(member)]));
}

/** Calls an operation, through `method` if it is already set up, and returns a summary of its result. */
export async function perform(operation, host, args = argumentsOf(operation), method = undefined) {
  const result = await (method ?? (await setUp(operation, host)))(...args);
  const exports = host.entries[operation.entry];
  return summary(operation.read ? await operation.read(result, { exports, host, args }) : result);
}

const undisturbed = createHost();
const results = new Map();

/** What an operation gives where nothing is amiss. The suites of vectors and models hold that to be right. */
export function expectedOf(operation) {
  if (!results.has(operation)) results.set(operation, perform(operation, undisturbed));
  return results.get(operation);
}

export async function assertRight(operation, host, args, method) {
  assert.deepEqual(await perform(operation, host, args, method), await expectedOf(operation));
}

/** What `action` throws, or rejects with. */
export async function errorOf(action, what = 'the call') {
  try {
    await action();
  } catch (error) {
    return error;
  }
  assert.fail(`${what} was not refused`);
}

export async function assertRefused(host, action, code, what = 'the call') {
  const error = await errorOf(action, what);
  assert.ok(error instanceof host.KemError, `${what}: expected ${code}, got ${error}`);
  assert.equal(error.code, code, `${what}: expected ${code}, got ${error.code} (${error.message})`);
  return error;
}

export const usersOf = (binary) => OPERATIONS.filter(({ binaries }) => binaries.includes(binary));
