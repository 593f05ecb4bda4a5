// Keccak-f[1600] as FIPS 202 states it, on 25 BigInt words.
const MASK = 2n ** 64n - 1n;
const rotate = (word, n) => ((word << BigInt(n % 64)) | (word >> BigInt(64 - (n % 64)))) & MASK;
const at = (A, x, y) => A[(x % 5) + 5 * (y % 5)];
const state = (word) => Array.from({ length: 25 }, (_, i) => word(i % 5, Math.floor(i / 5)));

function theta(A) {
  const C = (x) => at(A, x, 0) ^ at(A, x, 1) ^ at(A, x, 2) ^ at(A, x, 3) ^ at(A, x, 4);
  return state((x, y) => at(A, x, y) ^ C(x + 4) ^ rotate(C(x + 1), 1));
}

function rho(A) {
  const B = [...A];
  for (let t = 0, x = 1, y = 0; t < 24; t++, [x, y] = [y, (2 * x + 3 * y) % 5]) {
    B[x + 5 * y] = rotate(at(A, x, y), ((t + 1) * (t + 2)) / 2);
  }
  return B;
}

const pi = (A) => state((x, y) => at(A, x + 3 * y, x));
const chi = (A) => state((x, y) => at(A, x, y) ^ (~at(A, x + 1, y) & at(A, x + 2, y)));

function rc(t) {
  let R = [1, 0, 0, 0, 0, 0, 0, 0];
  for (let i = 0; i < t % 255; i++) {
    R = [0, ...R];
    for (const tap of [0, 4, 5, 6]) R[tap] ^= R[8];
    R.length = 8;
  }
  return BigInt(R[0]);
}

function iota([first, ...rest], round) {
  let RC = 0n;
  for (let j = 0; j <= 6; j++) RC |= rc(j + 7 * round) << BigInt(2 ** j - 1);
  return [first ^ RC, ...rest];
}

export function keccakF(words) {
  let A = words;
  for (let round = 0; round < 24; round++) A = iota(chi(pi(rho(theta(A)))), round);
  return A;
}
