import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { accumulate } from './support/accumulate.js';
import { mlKems } from './support/implementations.js';
import { checkKnownAnswer } from './support/known-answers.js';
import { runModule } from './support/run-node.js';
import { loadVectors } from './support/vectors.js';

const vectors = loadVectors('ml-kem.json');
const digests = loadVectors('ml-kem-accumulated.json');

// The order matters: the digests are what makes the engine optimise the code for the last step.
describe('known answers', () => {
  for (const { label, kem, set } of mlKems) {
    it(`${label}, cold`, () => {
      for (const vector of vectors[set]) checkKnownAnswer(kem, vector);
    });
  }

  for (const { label, kem, set } of mlKems) {
    for (const published of digests.filter((entry) => entry.parameterSet === set && entry.rounds === 100)) {
      it(`${label}, the accumulated digest ${published.expandedKey ? 'with' : 'without'} expanded keys`, () => {
        assert.equal(accumulate(kem, published.rounds, published), published.digest);
      });
    }
  }

  for (const { label, kem, set } of mlKems) {
    it(`${label}, after tier-up`, async () => {
      for (let pass = 0; pass < 5; pass++) {
        await setTimeout(10); // The optimising compiler runs in the background.
        for (const vector of vectors[set]) checkKnownAnswer(kem, vector);
      }
    });
  }
});

describe('known answers with V8 held to one tier', () => {
  const source = `
    import { mlKems } from './test/support/implementations.js';
    import { checkKnownAnswer } from './test/support/known-answers.js';
    import { loadVectors } from './test/support/vectors.js';
    const vectors = loadVectors('ml-kem.json');
    console.log(mlKems.flatMap(({ kem, set }) => vectors[set].map((v) => checkKnownAnswer(kem, v))).length);`;
  const count = mlKems.flatMap(({ set }) => vectors[set]).length;
  const tiers = {
    baseline: ['--no-wasm-dynamic-tiering', '--no-wasm-tier-up'],
    optimising: ['--no-liftoff'],
  };

  for (const [tier, flags] of Object.entries(tiers)) {
    it(`the ${tier} compiler`, () => assert.equal(runModule(source, flags), String(count)));
  }
});
