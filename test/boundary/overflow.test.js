// A call that begins near the end of the stack may have no room left to clean up in, either.
import assert from 'node:assert/strict';
import { before, describe } from 'node:test';
import { argumentsOf, assertRight, forEachEntry, setUp } from './support/calls.js';
import { createHost } from './support/host.js';
import { ONE_SET_EACH } from './support/operations.js';
import { assertClean } from './support/residue.js';

const isOverflow = (error) => /call stack/.test(`${error} ${error.cause} ${error.cause?.cause}`);

/** Fills the stack, gives back `frames` small frames, and calls `action` once there. */
function withRoom(frames, action) {
  let left = frames;
  let outcome;
  let thrown;
  function descend() {
    try {
      descend();
    } catch {}
    if (left-- !== 0) return;
    try {
      outcome = action();
    } catch (error) {
      thrown = error;
    }
  }
  descend();
  return async () => {
    if (thrown) throw thrown;
    await outcome;
  };
}

/** There may be no room to attach a handler to a promise, or for Node to note that it has one. */
const allowUnhandledRejections = () =>
  process.removeAllListeners('unhandledRejection').on('unhandledRejection', () => {});

const host = createHost();

describe('with any room on the stack, a call leaves nothing in memory, and the next one is right', () => {
  before(allowUnhandledRejections);
  forEachEntry(
    ONE_SET_EACH.filter(({ binaries }) => binaries.length > 0),
    async (operation) => {
      await assertRight(operation, host);
      const isDigest = operation.path.endsWith('.digest');
      let method = await setUp(operation, host);
      let frames = 0;
      // Frame by frame through the JavaScript, then in longer steps through the binary's large frames.
      for (; ; frames += 1 + (frames >> 3)) {
        const settled = withRoom(frames, method.bind(undefined, ...argumentsOf(operation)));
        assertClean(operation, host, `with room for ${frames} frames`);
        const error = await settled().catch((error) => error);
        if (!error) break;
        // Node 20's own unwrapKey, short of stack, goes on with no plaintext and complains of its type.
        assert.ok(isOverflow(error) || /at SubtleCrypto\.unwrapKey \(node:/.test(error.stack), error);
        if (isDigest) method = await setUp(operation, host);
      }
      await assertRight(operation, host);
    },
  );
});
