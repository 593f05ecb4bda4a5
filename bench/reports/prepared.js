// What preparing a hybrid's public key costs, in time and in memory, and after how many encapsulations it pays.

import { parseArgs } from 'node:util';
import { readBinary } from '../../tools/build/shipped.js';
import { HYBRID_LIST } from '../contestants/hybrid-list.js';
import { nobleHybrid } from '../contestants/hybrid-peers.js';
import { importBuilt } from '../contestants/ours.js';
import { batchTimer } from '../lib/clock.js';
import { median } from '../lib/statistics.js';
import { sameBytes } from '../lib/suite.js';
import { count, grouped, hostAndMachine, print, table } from './support/text.js';

const KEYS = 16;
const WARMUP_ROUNDS = 20;
const BATCH_MS = 10;
/** The form of wat/hybrid/combine.wat that `mlkem-wat/hybrid` uses. */
const HASHED = 0;

/** @param {string} binary */
function cacheSize(binary) {
  /** @type {any} */
  const wasm = new WebAssembly.Instance(new WebAssembly.Module(readBinary(`${binary}.wasm`))).exports;
  return wasm._cache_size(HASHED, 1);
}

/** @param {any} kem @param {typeof HYBRID_LIST[number]} hybrid @param {number} rounds */
function rowOf(kem, { title, binary, noble }, rounds) {
  const referee = nobleHybrid(noble);
  const pairs = Array.from({ length: KEYS }, () => referee.generateKeyPair());
  const keys = pairs.map(({ publicKey }) => kem.preparePublicKey(publicKey));
  /** @type {((i: number) => any)[]} */
  const calls = [
    (i) => kem.preparePublicKey(pairs[i].publicKey),
    (i) => kem.encapsulate(pairs[i].publicKey),
    (i) => keys[i].encapsulate(),
  ];
  const timers = calls.map((call) => batchTimer(call, KEYS, BATCH_MS));
  const batches = Array.from({ length: WARMUP_ROUNDS + rounds }, () => timers.map((timer) => timer())).slice(
    WARMUP_ROUNDS,
  );

  for (const [i, { privateKey }] of pairs.entries()) {
    for (const { ciphertext, sharedKey } of [calls[0](i).encapsulate(), calls[1](i), calls[2](i)]) {
      if (!sameBytes(referee.decapsulate(privateKey, ciphertext), sharedKey))
        throw new Error(`${title} gave a wrong answer`);
    }
  }

  const times = calls.map((_, n) => median(batches.map((round) => round[n])));
  const repaid = median(batches.map(([preparing, plain, prepared]) => (plain - prepared) / preparing));
  return [
    title,
    grouped(kem.sizes.publicKey + cacheSize(binary)),
    ...times.map((time) => grouped(Math.round(time))),
    repaid > 0 ? `${Math.ceil(1 / repaid)}` : 'never',
  ];
}

/** @param {string[]} args `--rounds N`: batches for each figure. */
export default async function report(args) {
  const { values } = parseArgs({ args, options: { rounds: { type: 'string', default: '61' } } });
  const rounds = count('rounds', values.rounds);
  const library = await importBuilt('hybrid');
  print(
    `Prepared public keys\n${hostAndMachine()}`,
    table([
      ['Hybrid', 'Bytes held', 'Prepare', 'Encapsulate', 'Prepared', 'Uses to pay'],
      ...HYBRID_LIST.map((hybrid) => rowOf(library[hybrid.label], hybrid, rounds)),
    ]),
    `Times are in microseconds: the median of ${rounds} interleaved batches, over ${KEYS} keys. noble checks the answers.
The bytes are the public key's and its cache's. The last column is the fewest encapsulations that save the time of preparing.`,
  );
}
