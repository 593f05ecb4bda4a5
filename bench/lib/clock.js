// Timing of one batch, on a clock that may be as coarse as a browser's. Runs in any host.

/** Some hosts stop the clock while a script runs. */
const MAX_READS = 1e8;

/** Waits for the clock to tick, and returns its new reading in ms. */
function nextTick() {
  const before = performance.now();
  for (let reads = 0; reads < MAX_READS; reads++) {
    const now = performance.now();
    if (now > before) return now;
  }
  throw new Error('performance.now() does not advance in this host');
}

/** The clock's smallest step, in ms. */
export function clockStep() {
  const ticks = Array.from({ length: 8 }, nextTick);
  return Math.min(...ticks.slice(1).map((tick, i) => tick - ticks[i]));
}

/** The work between two readings of the clock: long beside a reading, short beside a batch. */
const STRIDE_MS = 0.05;

/** Answers are kept here, so that no compiler can drop the work behind them. */
export const sink = { answer: /** @type {unknown} */ (undefined) };

/**
 * Returns a function that repeats `call` for about `batchMs` and gives the microseconds a call.
 * A batch starts on a tick and ends just after one, so a coarse clock costs little accuracy.
 * @param {(input: number) => unknown} call
 * @param {number} inputs
 * @param {number} batchMs
 */
export function batchTimer(call, inputs, batchMs) {
  let input = 0;
  let stride = 1;

  function runStride() {
    for (let i = 0; i < stride; i++) {
      sink.answer = call(input);
      if (++input === inputs) input = 0;
    }
  }

  return () => {
    runStride(); // Untimed: the caches still hold the previous contestant.
    const start = nextTick();
    let calls = 0;
    let elapsed = 0;
    while (elapsed < batchMs) {
      runStride();
      calls += stride;
      elapsed = performance.now() - start;
    }
    stride = Math.ceil((STRIDE_MS * calls) / elapsed);
    return (1000 * elapsed) / calls;
  };
}

/**
 * The same for a call that returns a promise. Each is awaited before the next, so none outlasts its batch.
 * It is a loop of its own, because an `await` would add to the time of a synchronous call.
 * @param {(input: number) => Promise<unknown>} call
 * @param {number} inputs
 * @param {number} batchMs
 */
export function awaitedBatchTimer(call, inputs, batchMs) {
  let made = 0;
  return async () => {
    await call(made++ % inputs); // Untimed, as above.
    const start = nextTick();
    let calls = 0;
    let elapsed = 0;
    while (elapsed < batchMs) {
      sink.answer = await call(made++ % inputs);
      calls++;
      elapsed = performance.now() - start;
    }
    return (1000 * elapsed) / calls;
  };
}
