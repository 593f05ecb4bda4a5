/**
 * @param {string} name @param {number} id The form, as wat/hybrid/combine.wat numbers them.
 * @param {number} point The length of a point. @param {number} curveSeed That of the curve's randomness.
 * @returns {import('./kem.js').ParameterSet}
 */
const hybridSet = (name, id, point, curveSeed) => ({
  name,
  id,
  sizes: {
    publicKey: 1184 + point,
    privateKey: id ? 96 : 32,
    ciphertext: 1088 + point,
    sharedKey: id ? 64 : 32,
    randomness: 32 + curveSeed,
  },
  dkSize: 2432 + 1184 + point,
  ekOffset: 2432,
  failures: {
    2: [
      'ERR_PUBLIC_KEY',
      'publicKey holds a coefficient out of range or an invalid point: it is damaged, or not a key',
    ],
    3: ['ERR_PRIVATE_KEY', 'privateKey or randomness holds no scalar in range'],
    4: ['ERR_CIPHERTEXT', 'ciphertext holds an invalid point'],
  },
});

export const X25519_SETS = [
  /* @__PURE__ */ hybridSet('MLKEM768-X25519', 0, 32, 32),
  /* @__PURE__ */ hybridSet('X25519MLKEM768', 1, 32, 32),
];
export const P256_SETS = [
  /* @__PURE__ */ hybridSet('MLKEM768-P256', 0, 65, 128),
  /* @__PURE__ */ hybridSet('SecP256r1MLKEM768', 2, 65, 128),
];
