// Made-up runs of the benchmark, for tests of what the page does with one.

/** A run of 40 rounds with one chart. Each contestant is a function from the round to its microseconds. */
export const runOf = (contestants) => ({
  title: 'A made-up run',
  notes: [],
  batchMs: 2,
  rounds: 40,
  rows: [
    {
      name: 'keygen',
      cells: Object.entries(contestants).map(([contestant, timeIn]) => ({
        contestant,
        batches: Array.from({ length: 40 }, (_, round) => timeIn(round)),
      })),
    },
  ],
});

/** With a little jitter, and a rare long pause for each. */
export const QUIET = runOf({
  'mlkem-wat': (round) => (round === 7 ? 900 : 10 + (round % 3) / 25),
  'mlkem-wat, seed': () => 12.34,
  noble: (round) => (round % 10 === 3 ? 9000 : 2914 + (round % 5)),
});

/** The machine is slow in most of the peer's batches and few of ours: the rounds' ratio is 22, the medians' 49. */
export const NOISY = runOf({
  'mlkem-wat': (round) => (round % 5 < 2 ? 132.7 : 59.8),
  noble: (round) => (round % 5 < 3 ? 2920 : 1316),
});

export const WORKER = /worker\/speed\.js/;

/** The script of a worker that warms up, and then sends `last`, if there is one. */
export function workerEndingIn(last) {
  const reports = [
    { loaded: true },
    { progress: { phase: 'warm-up', fraction: 0.5 } },
    ...(last ? [last] : []),
  ];
  return () => `onmessage = () => ${JSON.stringify(reports)}.forEach((report) => postMessage(report));`;
}
