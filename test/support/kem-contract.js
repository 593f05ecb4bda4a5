// The behaviour that every `Kem` of the package shares, whatever its algorithm.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { seeded } from '../../tools/seeded.js';
import { assertKemError } from './errors.js';
import { withCrypto, withRandomness } from './fake-crypto.js';
import { BAD_FORMS, foreignArray, GOOD_FORMS } from './input-forms.js';
import { assertPrintsNoSecret } from './printing.js';

/**
 * Registers the tests. `expected` is `{ name, sizes }`. The expanded key is tested if `sizes` has
 * `expandedPrivateKey`.
 */
export function describeKemContract(label, kem, expected) {
  describe(`${label} as a Kem`, () => {
    const sample = makeSample(kem, expected);
    testShape(kem, expected, sample);
    testInputs(kem, expected, sample);
    testOutputs(kem, sample);
    testRandomness(kem, expected, sample);
    testPreparedKeys(kem, sample);
  });
}

/** One seeded exchange, and `calls`: every way to pass bytes to the KEM, with good arguments. */
function makeSample(kem, { name, sizes }) {
  const random = seeded(`contract ${name}`);
  const seed = random.bytes(sizes.privateKey);
  const randomness = random.bytes(sizes.randomness);
  const publicKey = kem.getPublicKey(seed);
  const { ciphertext, sharedKey } = kem.hazmat.encapsulate(publicKey, randomness);
  const expanded = sizes.expandedPrivateKey ? [kem.expandPrivateKey(seed)] : [];
  const privateKeys = [seed, ...expanded];

  // `args` are keyed by the argument's name. Each `run` is deterministic and returns only bytes.
  const fixed = (action) => withRandomness(randomness, action);
  const calls = [
    { name: 'encapsulate', args: { publicKey }, run: (key) => fixed(() => kem.encapsulate(key)) },
    { name: 'hazmat.encapsulate', args: { publicKey, randomness }, run: kem.hazmat.encapsulate },
    {
      name: 'preparePublicKey',
      args: { publicKey },
      run: (key) => fixed(kem.preparePublicKey(key).encapsulate),
    },
    ...privateKeys.flatMap((privateKey) => [
      { name: 'getPublicKey', args: { privateKey }, run: kem.getPublicKey },
      { name: 'decapsulate', args: { privateKey, ciphertext }, run: kem.decapsulate },
      {
        name: 'preparePrivateKey',
        args: { privateKey, ciphertext },
        run: (key, c) => kem.preparePrivateKey(key).decapsulate(c),
      },
    ]),
    ...expanded.map(() => ({ name: 'expandPrivateKey', args: { seed }, run: kem.expandPrivateKey })),
  ];
  return { random, seed, randomness, publicKey, ciphertext, sharedKey, privateKeys, calls };
}

const runCall = ({ run, args }) => run(...Object.values(args));
const arraysIn = (result) => (result instanceof Uint8Array ? [result] : Object.values(result));

/** Every argument of every call. `runWith(value)` makes the call with that argument replaced. */
const argumentsOf = (calls) =>
  calls.flatMap((call) =>
    Object.entries(call.args).map(([argument, good]) => ({
      what: `${argument} of ${call.name}`,
      argument,
      good,
      runWith: (value) => runCall({ run: call.run, args: { ...call.args, [argument]: value } }),
    })),
  );

function testShape(kem, { name, sizes }, { seed, randomness, publicKey, ciphertext, sharedKey }) {
  it('has its name and sizes', () => {
    assert.equal(kem.name, name);
    assert.deepEqual({ ...kem.sizes }, sizes);
    assert.equal('expandPrivateKey' in kem, 'expandedPrivateKey' in sizes);
  });

  it('is frozen', () => {
    for (const object of [kem, kem.sizes, kem.hazmat]) assert.ok(Object.isFrozen(object));
  });

  it('exchanges a key, with outputs of the stated sizes', () => {
    const pair = kem.generateKeyPair();
    const sent = kem.encapsulate(pair.publicKey);
    assert.deepEqual(Object.keys(pair).sort(), ['privateKey', 'publicKey']);
    assert.deepEqual(Object.keys(sent).sort(), ['ciphertext', 'sharedKey']);
    for (const [key, bytes] of Object.entries({ ...pair, ...sent }))
      assert.equal(bytes.length, sizes[key], key);
    assert.deepEqual(kem.getPublicKey(pair.privateKey), pair.publicKey);
    assert.deepEqual(kem.decapsulate(pair.privateKey, sent.ciphertext), sent.sharedKey);
  });

  it('has methods that work detached', () => {
    const { generateKeyPair, getPublicKey, encapsulate, decapsulate, preparePublicKey, preparePrivateKey } =
      kem;
    const { encapsulate: encapsulateWith } = kem.hazmat;
    const { encapsulate: encapsulatePrepared } = preparePublicKey(publicKey);
    const { decapsulate: decapsulatePrepared, destroy } = preparePrivateKey(seed);
    const pair = generateKeyPair();
    assert.deepEqual(getPublicKey(pair.privateKey), pair.publicKey);
    for (const sent of [
      encapsulate(publicKey),
      encapsulatePrepared(),
      encapsulateWith(publicKey, randomness),
    ]) {
      assert.deepEqual(decapsulate(seed, sent.ciphertext), sent.sharedKey);
    }
    assert.deepEqual(decapsulatePrepared(ciphertext), sharedKey);
    destroy();
    assertKemError(() => decapsulatePrepared(ciphertext), 'ERR_DESTROYED');
  });
}

function testInputs(kem, { sizes }, { calls, seed, publicKey, randomness }) {
  const namesArgument = (error, argument) =>
    assert.match(error.message, new RegExp(argument.replace(/Key$/, ' ?key'), 'i'));

  it('takes a Uint8Array or an ArrayBuffer from any realm', () => {
    for (const { what, good, runWith } of argumentsOf(calls)) {
      const expected = runWith(good);
      for (const [form, convert] of Object.entries(GOOD_FORMS)) {
        assert.deepEqual(runWith(convert(good)), expected, `${what} as ${form}`);
      }
    }
  });

  it('leaves its inputs unchanged', () => {
    for (const { what, good, runWith } of argumentsOf(calls)) {
      const input = good.slice();
      runWith(input);
      assert.deepEqual(input, good, what);
    }
  });

  it('refuses other types with ERR_TYPE, and the next call works', () => {
    for (const { what, argument, good, runWith } of argumentsOf(calls)) {
      const expected = runWith(good);
      for (const [form, convert] of Object.entries(BAD_FORMS)) {
        const error = assertKemError(() => runWith(convert(good)), 'ERR_TYPE', `${what} as ${form}`);
        namesArgument(error, argument);
        assertPrintsNoSecret(error, good);
      }
      assert.deepEqual(runWith(good), expected, what);
    }
  });

  it('refuses other lengths with ERR_LENGTH, and the next call works', () => {
    for (const { what, argument, good, runWith } of argumentsOf(calls)) {
      const expected = runWith(good);
      for (const length of [0, good.length - 1, good.length + 1, 1 << 20]) {
        const input = new Uint8Array(length);
        input.set(good.subarray(0, length));
        const error = assertKemError(() => runWith(input), 'ERR_LENGTH', `${what} of ${length} bytes`);
        namesArgument(error, argument);
        for (const n of [good.length, length]) assert.match(error.message, new RegExp(`\\b${n}\\b`));
        assertPrintsNoSecret(error, good);
      }
      assert.deepEqual(runWith(good), expected, what);
    }
  });

  it('refuses a transferred buffer', () => {
    for (const { what, good, runWith } of argumentsOf(calls)) {
      const view = good.slice();
      structuredClone(view.buffer, { transfer: [view.buffer] });
      for (const input of [view, view.buffer]) {
        assert.throws(() => runWith(input), { name: 'KemError', code: 'ERR_LENGTH' }, what);
      }
    }
  });

  it('refuses a message or a seed as an extra argument with ERR_TYPE', () => {
    const prepared = kem.preparePublicKey(publicKey);
    for (const extra of [randomness, seed, seed.slice().buffer, foreignArray(seed), 'attack at dawn', '']) {
      assertKemError(() => kem.generateKeyPair(extra), 'ERR_TYPE');
      assertKemError(() => kem.encapsulate(publicKey, extra), 'ERR_TYPE');
      assertKemError(() => prepared.encapsulate(extra), 'ERR_TYPE');
    }
  });

  it('works as a callback of map and Array.from, which pass more arguments', () => {
    const pairs = Array.from({ length: 2 }, kem.generateKeyPair);
    const sent = pairs.map((pair) => pair.publicKey).map(kem.encapsulate);
    assert.deepEqual(
      sent.map(({ ciphertext }) => ciphertext.length),
      [sizes.ciphertext, sizes.ciphertext],
    );
  });
}

function testOutputs(kem, { calls, seed }) {
  it('returns plain arrays, each the only owner of its whole buffer', () => {
    const buffers = new Set(calls.flatMap(({ args }) => Object.values(args).map((input) => input.buffer)));
    const results = () => [
      kem.generateKeyPair(),
      kem.preparePrivateKey(seed).publicKey,
      ...calls.map(runCall),
    ];
    for (const output of [...results(), ...results()].flatMap(arraysIn)) {
      assert.equal(Object.getPrototypeOf(output), Uint8Array.prototype);
      assert.equal(output.buffer.byteLength, output.length);
      assert.ok(!buffers.has(output.buffer));
      buffers.add(output.buffer);
    }
  });

  it('neither changes nor reads an output once it is returned', () => {
    const results = calls.map(runCall);
    const copies = structuredClone(results);
    kem.encapsulate(kem.generateKeyPair().publicKey);
    assert.deepEqual(results, copies);
    for (const output of results.flatMap(arraysIn)) output.fill(0);
    assert.deepEqual(calls.map(runCall), copies);
  });

  it('caches nothing between calls: an array with new contents is a new key', () => {
    const other = kem.generateKeyPair();
    const privateKey = seed.slice();
    const publicKey = kem.getPublicKey(privateKey);
    kem.decapsulate(privateKey, kem.encapsulate(publicKey).ciphertext);
    privateKey.set(other.privateKey);
    publicKey.set(other.publicKey);
    const sent = kem.encapsulate(publicKey);
    assert.deepEqual(kem.decapsulate(privateKey, sent.ciphertext), sent.sharedKey);
    assert.deepEqual(kem.decapsulate(other.privateKey, sent.ciphertext), sent.sharedKey);
  });
}

function testRandomness(
  kem,
  { sizes },
  { random, seed, randomness, publicKey, ciphertext, sharedKey, privateKeys },
) {
  it('makes one getRandomValues call an operation, and uses exactly its bytes', () => {
    const prepared = kem.preparePublicKey(publicKey);
    for (let i = 0; i < 3; i++) {
      const privateKey = random.bytes(sizes.privateKey);
      const coins = random.bytes(sizes.randomness);
      const sent = kem.hazmat.encapsulate(publicKey, coins);
      const pair = { publicKey: kem.getPublicKey(privateKey), privateKey };
      assert.deepEqual(withRandomness(privateKey, kem.generateKeyPair), pair);
      assert.deepEqual(withRandomness(coins, prepared.encapsulate), sent);
      assert.deepEqual(
        withRandomness(coins, () => kem.encapsulate(publicKey)),
        sent,
      );
    }
  });

  it('keeps its randomness when the generator itself makes a key', () => {
    const inner = random.bytes(sizes.privateKey);
    const getRandomValues = (array) => {
      array.set(seed);
      withRandomness(inner, kem.generateKeyPair);
      return array;
    };
    assert.deepEqual(withCrypto({ getRandomValues }, kem.generateKeyPair), { publicKey, privateKey: seed });
  });

  it('throws ERR_NO_RANDOM without a generator, while calls that need none work', () => {
    const fillsNothing = { getRandomValues: (array) => random.bytes(array.length) };
    for (const crypto of [undefined, {}, fillsNothing]) {
      withCrypto(crypto, () => {
        const prepared = kem.preparePublicKey(publicKey);
        assertKemError(() => kem.generateKeyPair(), 'ERR_NO_RANDOM');
        assertKemError(() => kem.encapsulate(publicKey), 'ERR_NO_RANDOM');
        assertKemError(() => prepared.encapsulate(), 'ERR_NO_RANDOM');
        assert.deepEqual(kem.hazmat.encapsulate(publicKey, randomness), { ciphertext, sharedKey });
        for (const privateKey of privateKeys) {
          assert.deepEqual(kem.getPublicKey(privateKey), publicKey);
          assert.deepEqual(kem.decapsulate(privateKey, ciphertext), sharedKey);
          assert.deepEqual(kem.preparePrivateKey(privateKey).decapsulate(ciphertext), sharedKey);
        }
      });
    }
  });

  it('returns nothing when the generator throws', () => {
    const getRandomValues = () => {
      throw new Error('no entropy');
    };
    withCrypto({ getRandomValues }, () => {
      assert.throws(() => kem.generateKeyPair());
      assert.throws(() => kem.encapsulate(publicKey));
    });
    assert.deepEqual(kem.decapsulate(seed, ciphertext), sharedKey);
  });

  it('gives right answers when the generator itself uses the KEM', () => {
    const prepared = kem.preparePublicKey(publicKey);
    const getRandomValues = (array) => {
      kem.getPublicKey(random.bytes(sizes.privateKey));
      array.set(randomness);
      return array;
    };
    withCrypto({ getRandomValues }, () => {
      assert.deepEqual(kem.encapsulate(publicKey), { ciphertext, sharedKey });
      assert.deepEqual(prepared.encapsulate(), { ciphertext, sharedKey });
    });
  });
}

function testPreparedKeys(kem, { seed, publicKey, ciphertext, sharedKey, privateKeys }) {
  it('has frozen prepared keys', () => {
    assert.ok(Object.isFrozen(kem.preparePublicKey(publicKey)));
    assert.ok(Object.isFrozen(kem.preparePrivateKey(seed)));
  });

  it('keeps any number of prepared keys alive', () => {
    const parties = Array.from({ length: 40 }, () => {
      const pair = kem.generateKeyPair();
      return {
        pair,
        sender: kem.preparePublicKey(pair.publicKey),
        receiver: kem.preparePrivateKey(pair.privateKey),
      };
    });
    for (const { pair, sender, receiver } of [...parties, ...parties]) {
      const sent = sender.encapsulate();
      assert.deepEqual(kem.decapsulate(pair.privateKey, sent.ciphertext), sent.sharedKey);
      assert.deepEqual(receiver.decapsulate(sent.ciphertext), sent.sharedKey);
      assert.deepEqual(receiver.publicKey, pair.publicKey);
    }
  });

  it("has prepared keys that don't change with the caller's arrays", () => {
    for (const privateKey of privateKeys) {
      // A Buffer's slice() is a view, so a copy made that way would show here.
      const inputs = [Buffer.from(publicKey), Buffer.from(privateKey)];
      const sender = kem.preparePublicKey(inputs[0]);
      const receiver = kem.preparePrivateKey(inputs[1]);
      for (const input of inputs) input.fill(0);
      assert.deepEqual(receiver.publicKey, publicKey);
      receiver.publicKey.fill(0);
      const sent = sender.encapsulate();
      assert.deepEqual(receiver.decapsulate(sent.ciphertext), sent.sharedKey);
      assert.deepEqual(receiver.decapsulate(ciphertext), sharedKey);
    }
  });

  it('prints no secret of a prepared key', () => {
    for (const privateKey of privateKeys) {
      const prepared = kem.preparePrivateKey(privateKey);
      prepared.decapsulate(ciphertext);
      assert.deepEqual(Reflect.ownKeys(prepared).sort(), ['decapsulate', 'destroy', 'noClone', 'publicKey']);
      for (const secret of [seed, privateKey, privateKey.subarray(-32), sharedKey]) {
        assertPrintsNoSecret(prepared, secret);
        assert.throws(() => assertPrintsNoSecret({ ...prepared, secret }, secret));
      }
    }
  });

  it('destroys one prepared key, for good, and nothing else', () => {
    for (const privateKey of privateKeys) {
      const doomed = kem.preparePrivateKey(privateKey);
      const survivor = kem.preparePrivateKey(privateKey);
      for (let i = 0; i < 2; i++) {
        assert.equal(doomed.destroy(), undefined);
        assertKemError(() => doomed.decapsulate(ciphertext), 'ERR_DESTROYED');
      }
      assert.deepEqual(doomed.publicKey, publicKey);
      assert.deepEqual(survivor.decapsulate(ciphertext), sharedKey);
      assert.deepEqual(kem.decapsulate(privateKey, ciphertext), sharedKey);
    }
  });
}
