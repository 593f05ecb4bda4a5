// CHAM as its designers state it, a round at a time on BigInt words, and counter mode (SP 800-38A, 6.5).

/** w bits a word, k bits a key, and the revised number of rounds. */
export const PARAMETERS = {
  cham64_128: { w: 16, k: 128, rounds: 88 },
  cham128_128: { w: 32, k: 128, rounds: 112 },
  cham128_256: { w: 32, k: 256, rounds: 120 },
};

/** @param {Uint8Array | number[]} bytes */
const littleEndian = (bytes) => [...bytes].reduceRight((sum, byte) => 256n * sum + BigInt(byte), 0n);
/** @type {(number: bigint, length: number) => number[]} */
const bytesOf = (number, length) =>
  Array.from({ length }, (_, i) => Number((number >> BigInt(8 * i)) & 255n));

/** @param {{ w: number, k: number, rounds: number }} parameters */
export function chamModel({ w, k, rounds }) {
  const size = w / 8;
  /** @param {bigint} x */
  const wrap = (x) => BigInt.asUintN(w, x);
  /** @type {(x: bigint, n: number) => bigint} */
  const rol = (x, n) => wrap((x << BigInt(n)) | (x >> BigInt(w - n)));
  /** @param {Uint8Array | number[]} bytes */
  const toWords = (bytes) =>
    Array.from({ length: bytes.length / size }, (_, i) =>
      littleEndian(bytes.slice(size * i, size * (i + 1))),
    );

  /** @param {Uint8Array} key @param {Uint8Array | number[]} block */
  function encryptBlock(key, block) {
    /** @type {bigint[]} */
    const RK = [];
    for (const [i, K] of toWords(key).entries()) {
      RK[i] = K ^ rol(K, 1) ^ rol(K, 8);
      RK[(i + k / w) ^ 1] = K ^ rol(K, 1) ^ rol(K, 11);
    }
    let X = toWords(block);
    for (let i = 0; i < rounds; i++) {
      const [inner, outer] = i % 2 === 0 ? [1, 8] : [8, 1];
      const sum = wrap((X[0] ^ BigInt(i)) + (rol(X[1], inner) ^ RK[i % ((2 * k) / w)]));
      X = [X[1], X[2], X[3], rol(sum, outer)];
    }
    return Uint8Array.from(X.flatMap((word) => bytesOf(word, size)));
  }

  /**
   * Block j of the key stream.
   * @type {(key: Uint8Array, counter: Uint8Array, j: number | bigint) => Uint8Array}
   */
  const streamBlock = (key, counter, j) =>
    encryptBlock(key, bytesOf(littleEndian([...counter].reverse()) + BigInt(j), 4 * size).reverse());

  /** @param {Uint8Array} key @param {Uint8Array} counter @param {Uint8Array} data */
  function ctr(key, counter, data) {
    const blocks = Array.from({ length: Math.ceil(data.length / (4 * size)) }, (_, j) =>
      streamBlock(key, counter, j),
    );
    const stream = blocks.flatMap((block) => [...block]);
    return data.map((byte, i) => byte ^ stream[i]);
  }

  return { encryptBlock, streamBlock, ctr };
}
