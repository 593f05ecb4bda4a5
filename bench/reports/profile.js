// Where the time of each operation goes: V8's sampling profiler, run on the shipped code with its
// function names kept. Every sample counts towards one part, so the parts add up to the whole. The profiler
// can make getRandomValues several times as slow, so that part alone is timed without it.

import { Session } from 'node:inspector/promises';
import { MLKEM_ANSWER } from '../../js/internal/answers.js';
import { createKem, kemTrial } from '../../js/internal/kem.js';
import { ML_KEMS } from '../../js/internal/kems.js';
import { load } from '../../js/internal/load.js';
import { cachedBinary } from '../../tools/build/cache.js';
import { median, withinProcess } from '../lib/statistics.js';

const CALLS = 40000;
const BATCH = 200;
const KEYS = 16;

/** The first pattern that matches a wasm function's name decides its part. @type {[string, RegExp][]} */
const WASM_PARTS = [
  ['Keccak, three states', /^permute3$/],
  ['Keccak, one state', /^permute1$/],
  [
    'Sponge and jobs',
    /^(begin|take|mix|absorb|pad|squeeze|step|start_job|harvest|permute|finish_jobs|complete|copy_state|absorb_seed|[GHJ]$)/,
  ],
  ['Matrix sampling', /^sample_ntt/],
  ['Noise sampling', /^sample_cbd|^noise$/],
  ['NTT', /^ntt$/],
  ['Inverse NTT', /^inverse_ntt$/],
  ['Base multiplication', /operand$|^inner_product$/],
  ['Codecs', /compress$|^byte_/],
  ['Sums and checks', /^(add|subtract|normalize|reaches_q|differs|copy_if)$/],
  ['Wipe, copies, control', /./],
];
const RANDOM = 'getRandomValues';
/** @type {[string, RegExp][]} */
const HOST_PARTS = [
  [RANDOM, /getRandomValues|secureBuffer|randomFill|RandomBytes/i],
  ['JavaScript glue, GC', /^/],
];
const PARTS = [...WASM_PARTS, ...HOST_PARTS].map(([name]) => name);

/** A call on one of the keys, and the bytes of randomness that it draws. @typedef {[(i: number) => unknown, number]} Operation */

/** Microseconds a call. @param {Operation[0]} call */
function timeBatch(call) {
  const start = performance.now();
  for (let i = 0; i < BATCH; i++) call(i % KEYS);
  return ((performance.now() - start) * 1000) / BATCH;
}

/** Microseconds for the whole call and for its randomness, from batches made by turns. @param {Operation} operation */
function timeUnwatched([call, draws]) {
  const bytes = new Uint8Array(draws);
  const draw = () => crypto.getRandomValues(bytes);
  const rounds = Array.from({ length: 201 }, () => [timeBatch(call), draws && timeBatch(draw)]);
  const [wholes, randoms] = [0, 1].map((i) => rounds.map((round) => round[i]));
  const whole = median(wholes);
  return { whole, random: whole * withinProcess(randoms, wholes).ratio };
}

/**
 * @param {Session} session @param {Operation} operation @param {boolean} byFunction
 * @returns {Promise<Map<string, number>>} microseconds a call, by part
 */
async function profile(session, operation, byFunction) {
  const [call] = operation;
  for (let i = 0; i < CALLS / 4; i++) call(i % KEYS);
  await session.post('Profiler.start');
  for (let i = 0; i < CALLS; i++) call(i % KEYS);
  const { nodes, samples = [] } = (await session.post('Profiler.stop')).profile;
  // The profiler slows what it watches, so its shares are applied to the median batch without it.
  const { whole, random } = timeUnwatched(operation);

  /** @type {Map<number, string>} */
  const partOf = new Map();
  for (const { id, callFrame, children = [] } of nodes) {
    const name = callFrame.functionName.replace('$', '');
    const isWasm = callFrame.url.startsWith('wasm:') && !name.startsWith('js-to-wasm');
    const [part] = (isWasm ? WASM_PARTS : HOST_PARTS).find(([, pattern]) => pattern.test(name)) ?? [name];
    if (!partOf.has(id)) partOf.set(id, byFunction && isWasm ? name : part);
    if (partOf.get(id) === RANDOM) for (const child of children) partOf.set(child, RANDOM);
  }
  const times = new Map([
    ['Whole operation', whole],
    [RANDOM, random],
  ]);
  const parts = samples.map((id) => partOf.get(id) ?? '').filter((part) => part !== RANDOM);
  for (const part of parts) times.set(part, (times.get(part) ?? 0) + (whole - random) / parts.length);
  return times;
}

/** @param {string[]} args 512, 768 or 1024; and `functions`, for a row for each wasm function. */
export default async function profileReport(args) {
  const row = ML_KEMS.find(({ name }) => name.endsWith(args.find(Number) ?? '768'));
  if (!row) throw new Error('The parameter set is 512, 768 or 1024');
  const { named } = await cachedBinary('mlkem');
  const kem = createKem(load(new WebAssembly.Module(named), kemTrial(ML_KEMS), MLKEM_ANSWER), row, ML_KEMS);
  const keys = Array.from({ length: KEYS }, () => {
    const { publicKey, privateKey } = kem.generateKeyPair();
    return {
      publicKey,
      seed: privateKey,
      dk: kem.expandPrivateKey(privateKey),
      ...kem.encapsulate(publicKey),
    };
  });
  /** @type {Record<string, Operation>} */
  const operations = {
    keygen: [() => kem.generateKeyPair(), kem.sizes.privateKey],
    encapsulate: [(i) => kem.encapsulate(keys[i].publicKey), kem.sizes.randomness],
    decapsulate: [(i) => kem.decapsulate(keys[i].dk, keys[i].ciphertext), 0],
    'from seed': [(i) => kem.decapsulate(keys[i].seed, keys[i].ciphertext), 0],
  };

  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.setSamplingInterval', { interval: 100 });
  const byFunction = args.includes('functions');
  /** @type {Map<string, number>[]} */
  const columns = [];
  for (const operation of Object.values(operations))
    columns.push(await profile(session, operation, byFunction));
  session.disconnect();

  /** @param {string} label @param {string[]} cells */
  const line = (label, cells) =>
    console.log(label.padEnd(28) + cells.map((cell) => cell.padStart(13)).join(''));
  console.log(
    `${kem.name}, Node ${process.versions.node}: microseconds a call, from ${CALLS} profiled calls\n`,
  );
  line('', Object.keys(operations));
  const rows = byFunction ? [...new Set(columns.flatMap((times) => [...times.keys()]))].slice(1) : PARTS;
  for (const part of [...rows, 'Whole operation']) {
    line(
      part,
      columns.map((times) => (times.get(part) ?? 0).toFixed(2)),
    );
  }
}
