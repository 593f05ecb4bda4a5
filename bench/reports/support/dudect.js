// dudect's method: time a call on inputs of two classes, drawn at random, and compare the classes by Welch's t.

import { randomFillSync } from 'node:crypto';

/**
 * @typedef {object} Experiment
 * @property {Uint8Array} input Where the call reads its input, for both classes.
 * @property {(input: Uint8Array, group: number) => void} shape Makes random bytes an input of class 0 or 1.
 * @property {() => number} call Returns a status, which must be 0.
 */

/**
 * @typedef {object} Outcome
 * @property {number} measurements
 * @property {number} all t on all samples.
 * @property {number} largest The largest |t|, on all samples or on any crop.
 * @property {number} resolution The difference of means, in ns, that would give |t| = 1 on the best crop.
 */

const BATCH = 1000;
const WARM_UP_BATCHES = 10;
/** The fastest share of each batch that each test keeps. Interruptions only ever add time. */
const CROPS = [1, 0.99, 0.95, 0.9, 0.75, 0.5, 0.25];

/** A running mean and variance, by Welford's method. */
export class Moments {
  count = 0;
  mean = 0;
  squares = 0;

  /** @param {number} value */
  add(value) {
    const step = value - this.mean;
    this.mean += step / ++this.count;
    this.squares += step * (value - this.mean);
  }

  get varianceOfMean() {
    return this.squares / (this.count - 1) / this.count;
  }
}

/** @param {Moments[]} classes */
const standardError = ([a, b]) => Math.sqrt(a.varianceOfMean + b.varianceOfMean);

/** @param {Moments[]} classes */
export const welch = (classes) => (classes[0].mean - classes[1].mean) / standardError(classes);

/**
 * Times one call on each input, in ns. This loop never sees the classes.
 * @param {Experiment} experiment @param {Uint8Array[]} inputs @param {Float64Array} times
 */
function timeBatch({ input, call }, inputs, times) {
  let status = 0;
  for (let i = 0; i < inputs.length; i++) {
    input.set(inputs[i]);
    const start = performance.now();
    status |= call();
    times[i] = (performance.now() - start) * 1e6;
  }
  if (status) throw new Error(`The timed call failed with status ${status}`);
}

/**
 * @param {Experiment} experiment
 * @param {number} limit Measurements, rounded up to whole batches.
 * @param {number} enough Stops early once |t| is above this.
 * @returns {Promise<Outcome>}
 */
export async function dudect(experiment, limit, enough) {
  const size = experiment.input.length;
  const [draft, pool] = [new Uint8Array(BATCH * size), new Uint8Array(BATCH * size)];
  /** @param {Uint8Array} bytes */
  const slots = (bytes) => Array.from({ length: BATCH }, (_, i) => bytes.subarray(i * size, (i + 1) * size));
  const [drafts, inputs] = [slots(draft), slots(pool)];
  const [coins, times] = [new Uint8Array(BATCH), new Float64Array(BATCH)];
  const tests = CROPS.map(() => [new Moments(), new Moments()]);
  // A large leak leaves only one class in a crop. The wider crops show it.
  const usable = () => tests.filter((classes) => classes.every(({ count }) => count > 1));
  const largest = () => Math.max(...usable().map((classes) => Math.abs(welch(classes))));

  let measurements = 0;
  for (let batch = -WARM_UP_BATCHES; measurements < limit && !(largest() > enough); batch++) {
    randomFillSync(coins);
    randomFillSync(draft);
    for (let i = 0; i < BATCH; i++) experiment.shape(drafts[i], coins[i] & 1);
    pool.set(draft); // One sweep, so that what is in the caches does not depend on the class.
    timeBatch(experiment, inputs, times);
    if (batch < 0) {
      await new Promise((resolve) => setImmediate(resolve)); // Engines install optimised code between turns.
      continue;
    }

    // The machine's speed drifts, so each batch has its own centre and crops, common to both classes.
    const sorted = times.toSorted();
    const median = sorted[BATCH / 2];
    for (const [test, share] of CROPS.entries()) {
      const slowest = sorted[Math.round(share * BATCH) - 1];
      for (let i = 0; i < BATCH; i++) {
        if (times[i] <= slowest) tests[test][coins[i] & 1].add(times[i] - median);
      }
    }
    measurements += BATCH;
  }
  const resolution = Math.min(...usable().map(standardError));
  return { measurements, all: welch(tests[0]), largest: largest(), resolution };
}
