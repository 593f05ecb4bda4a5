import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as turn } from 'node:timers/promises';
import { measure, timeRounds } from '../lib/measure.js';
import { withinProcess } from '../lib/statistics.js';

const SHORT = { warmupMs: 1, measureMs: 1 };
const isRight = (answer, input) => answer === input;

const suiteOf = (calls, awaited) => ({
  title: 'Echo',
  notes: [],
  rows: [{ name: 'echo', inputs: 4, calls, isRight, awaited }],
});

test('an awaited contestant is timed in every round, and none of its calls overlaps any other', async () => {
  let pending = 0;
  function plain(input) {
    assert.equal(pending, 0);
    return input;
  }
  async function call(input) {
    plain(input);
    pending++;
    await turn();
    pending--;
    return input;
  }
  const { rounds, rows } = await timeRounds(suiteOf({ plain }, { later: { call, isRight } }), SHORT);
  assert.deepEqual(
    rows[0].cells.map(({ contestant, batches }) => [contestant, batches.filter((time) => time > 0).length]),
    [
      ['plain', rounds],
      ['later', rounds],
    ],
  );
});

test('the answer of a synchronous contestant is never awaited', async () => {
  const answer = new Proxy({}, { get: (_, key) => assert.fail(`${String(key)} was read`) });
  const suite = suiteOf({ plain: () => answer }, { later: { call: async (input) => input, isRight } });
  suite.rows[0].isRight = (given) => given === answer;
  assert.equal((await timeRounds(suite, SHORT)).rows[0].cells.length, 2);
});

test('a wrong answer of either kind stops the run, before the timing or after it', async () => {
  for (const wrongFrom of ['check', 'measure']) {
    let isWrong;
    const onProgress = ({ phase }) => {
      isWrong ||= phase === wrongFrom;
    };
    const liar = (input) => (isWrong && input === 3 ? -1 : input);
    const later = { call: async (input) => liar(input), isRight: async (...args) => isRight(...args) };
    for (const suite of [suiteOf({ liar }), suiteOf({ plain: (input) => input }, { liar: later })]) {
      isWrong = wrongFrom === 'check';
      await assert.rejects(measure(suite, SHORT, onProgress), /echo: the check of liar found a wrong answer/);
    }
  }
});

test('a run reports medians and the rounds’ own ratios, and no batches', async () => {
  const run = await measure(suiteOf({ plain: (input) => input }), SHORT);
  assert.deepEqual(Object.keys(run), ['title', 'notes', 'batchMs', 'rounds', 'rows']);
  assert.deepEqual(Object.keys(run.rows[0].cells[0]), ['contestant', 'microseconds', 'ratio']);
  assert.deepEqual(withinProcess([20, 40, 40], [10, 10, 20]), { microseconds: 40, ratio: 2 });
});
