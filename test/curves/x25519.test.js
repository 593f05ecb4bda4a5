import assert from 'node:assert/strict';
import { createPrivateKey, createPublicKey, diffieHellman } from 'node:crypto';
import { test } from 'node:test';
import { x25519 } from '../../dist/ecdh.js';
import { fromBytes, x25519 as model, P, power, toBytes } from '../../model/rfc7748.js';
import { instantiate, readSources } from '../../tools/build/assemble.js';
import { TARGETS } from '../../tools/build/targets.js';
import { seeded } from '../../tools/seeded.js';
import { EDGE_ANSWER, edgeAnswerOf } from '../external/hosts/inside/x25519-edges.js';
import { fillScratch } from '../support/binaries.js';
import { nearlyZeroExchanges } from '../support/curve-inputs.js';
import { loadVectors } from '../support/vectors.js';

const bytes = (text) => Uint8Array.from(Buffer.from(text, 'hex'));
const NINE = toBytes(9n);
const ORDER = 2n ** 252n + 27742317777372353535851937790883648493n;

function byNode(scalar, point) {
  const der = (prefix, key) => ({ key: Buffer.concat([bytes(prefix), key]), format: 'der' });
  const privateKey = createPrivateKey({ ...der('302e020100300506032b656e04220420', scalar), type: 'pkcs8' });
  const publicKey = createPublicKey({ ...der('302a300506032b656e032100', point), type: 'spki' });
  return Uint8Array.from(diffieHellman({ privateKey, publicKey }));
}

test("RFC 7748's vectors", () => {
  for (const [scalar, point, result] of loadVectors('rfc7748.json').map((vector) => vector.map(bytes))) {
    assert.deepEqual(x25519.sharedSecret(scalar, point), result);
    assert.deepEqual(model(scalar, point), result);
    if (fromBytes(point) === 9n) assert.deepEqual(x25519.getPublicKey(scalar), result);
  }
});

test('RFC 7748, section 5.2: 1,000 iterations', () => {
  let [k, u] = [NINE, NINE];
  for (let i = 0; i < 1000; i++) [k, u] = [x25519.sharedSecret(k, u), k];
  assert.deepEqual(k, bytes('684cf59ba83309552800ef566f2f4d3c1c3887c49360e3875f2eb94d99532c51'));
});

test('random scalars and points agree with node:crypto', () => {
  const random = seeded('x25519 random');
  for (let i = 0; i < 200; i++) {
    const [scalar, point] = [random.bytes(32), random.bytes(32)];
    assert.deepEqual(x25519.sharedSecret(scalar, point), byNode(scalar, point));
    assert.deepEqual(x25519.getPublicKey(scalar), byNode(scalar, NINE));
  }
});

test('edge scalars agree with the model and node:crypto', () => {
  const point = seeded('x25519 scalars').bytes(32);
  const multiples = [1n, 4n, 5n, 7n, 8n].flatMap((n) => [n * ORDER - 1n, n * ORDER, n * ORDER + 1n]);
  for (const scalar of [0n, 1n, 7n, 8n, 2n ** 254n, 2n ** 255n, 2n ** 256n - 1n, ...multiples].map(toBytes)) {
    for (const reference of [model, byNode]) {
      assert.deepEqual(x25519.getPublicKey(scalar), reference(scalar, NINE));
      assert.deepEqual(x25519.sharedSecret(scalar, point), reference(scalar, point));
    }
  }
});

test("the answer that every host must give on the edge inputs is node:crypto's", () => {
  for (const curve of [x25519, { getPublicKey: (scalar) => byNode(scalar, NINE), sharedSecret: byNode }])
    assert.deepEqual(edgeAnswerOf(curve), bytes(EDGE_ANSWER));
});

test('the fixed base agrees with the ladder, for every byte in every place', () => {
  for (let byte = 0; byte < 256; byte++) {
    const scalar = new Uint8Array(32).fill(byte);
    assert.deepEqual(x25519.getPublicKey(scalar), x25519.sharedSecret(scalar, NINE));
  }
});

test('a non-canonical point is reduced, and its top bit ignored', () => {
  const scalar = seeded('x25519 non-canonical').bytes(32);
  for (let u = 2n; u < 19n; u++) {
    const expected = model(scalar, toBytes(u));
    for (const form of [u, u + P, u + 2n ** 255n, u + P + 2n ** 255n].map(toBytes)) {
      assert.deepEqual(x25519.sharedSecret(scalar, form), expected);
      assert.deepEqual(byNode(scalar, form), expected);
    }
  }
});

test('every encoding of a point of low order is ERR_PUBLIC_KEY', () => {
  const scalar = seeded('x25519 low order').bytes(32);
  const orderEight = [
    325606250916557431795983626356110631294008115727848805560023387167927233504n,
    39382357235489614581723060781553021112529911719440698176882885853963445705823n,
  ];
  for (const u of [0n, 1n, P - 1n, P, P + 1n, ...orderEight]) {
    for (const point of [u, u + 2n ** 255n].map(toBytes)) {
      assert.deepEqual(model(scalar, point), new Uint8Array(32));
      assert.throws(() => x25519.sharedSecret(scalar, point), { code: 'ERR_PUBLIC_KEY' });
    }
  }
});

// The theorems say only that it is refused. In the ladder, the scalar would decide which values are zero.
test('a point of low order is refused before it meets the scalar, on either back end', () => {
  for (const target of ['xwing', 'xwing-scalar']) {
    const { map, curve } = instantiate(readSources(TARGETS[target]));
    const memory = new Uint8Array(map.memory.buffer);
    const [k, u, own, out] = [0, 32, 64, 96].map((at) => map.io_start.value + at);
    memory.set([...NINE, ...toBytes(1n)], k);
    for (const exchange of [() => curve.multiply(out, k, u), () => curve.exchange(own, out, k, u, 0)]) {
      memory.fill(0xaa, out, out + 32);
      assert.equal(exchange(), 1);
      assert.deepEqual(memory.slice(out, out + 32), new Uint8Array(32).fill(0xaa), 'no secret was computed');
    }
  }
});

test('a secret that is zero in all bytes but one is not taken for low order, on either back end', () => {
  const exchanges = nearlyZeroExchanges();
  for (const target of ['xwing', 'xwing-scalar']) {
    const { map, curve } = instantiate(readSources(TARGETS[target]));
    const memory = new Uint8Array(map.memory.buffer);
    const [k, u, out] = [0, 32, 64].map((at) => map.io_start.value + at);
    for (const { scalar, point, secret } of exchanges) {
      memory.set([...scalar, ...point], k);
      assert.equal(curve.multiply(out, k, u), 0);
      assert.deepEqual(memory.slice(out, out + 32), secret);
    }
  }
});

test('the curve takes any alignment, and whatever was left in its scratch', () => {
  const { map, curve } = instantiate(readSources(TARGETS.x25519));
  const memory = new Uint8Array(map.memory.buffer);
  const random = seeded('x25519 scratch');
  for (let shift = 0; shift < 16; shift++) {
    const [k, u, out] = [0, 32, 64].map((at) => map.io_start.value + at + shift);
    const [scalar, point] = [random.bytes(32), random.bytes(32)];
    memory.set([...scalar, ...point], k);
    fillScratch(memory, map, random);
    curve.base_multiply(out, k);
    assert.deepEqual(memory.slice(out, out + 32), byNode(scalar, NINE));
    fillScratch(memory, map, random);
    assert.equal(curve.multiply(out, k, u), 0);
    assert.deepEqual([...memory.slice(k, out + 33)], [...scalar, ...point, ...byNode(scalar, point), 0]);
  }
});

test("a peer's table gives the ladder's results, on the curve and its twist, and whatever the point's order", () => {
  const { map, curve } = instantiate(readSources(TARGETS.xwing));
  const memory = new Uint8Array(map.memory.buffer);
  const [k, u, own, secret, table] = [0, 32, 64, 96, 129].map((at) => map.io_start.value + at);
  const random = seeded('x25519 tables');
  const small = Array.from({ length: 16 }, (_, i) => [
    2n + BigInt(i),
    P - 2n - BigInt(i),
    P + 2n + BigInt(i),
  ]);
  // Seven in eight of the random points on the curve have a part of low order.
  const points = [...small.flat().map(toBytes), ...Array.from({ length: 64 }, () => random.bytes(32))];
  const flags = points.map((point) => {
    const scalar = random.bytes(32);
    memory.set([...scalar, ...point], k);
    assert.equal(curve.tabulate(table, u), 0);
    assert.equal(curve.exchange(own, secret, k, u, table), 0);
    assert.deepEqual([...memory.slice(own, own + 64)], [...byNode(scalar, NINE), ...byNode(scalar, point)]);
    const x = fromBytes(point) % 2n ** 255n;
    const end = table + curve.TABLE_SIZE.value;
    const flag = Number(memory.slice(end - 32, end).some(Boolean));
    assert.equal(flag, Number(power(x ** 3n + 486662n * x ** 2n + x, (P - 1n) / 2n) !== 1n));
    return flag;
  });
  assert.deepEqual(new Set(flags), new Set([0, 1]));
});
