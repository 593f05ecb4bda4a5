/**
 * The sizes of FIPS 203, Table 3. Kyber round 3 has the same.
 * @param {string} prefix @returns {import('./kem.js').ParameterSet[]}
 */
export const latticeSets = (prefix) =>
  [768, 1088, 1568].map((ciphertext, i) => {
    const k = i + 2;
    const dkSize = 768 * k + 96;
    return {
      name: prefix + 256 * k,
      id: k,
      sizes: {
        publicKey: 384 * k + 32,
        privateKey: 64,
        expandedPrivateKey: dkSize,
        ciphertext,
        sharedKey: 32,
        randomness: 32,
      },
      dkSize,
      ekOffset: 384 * k,
    };
  });

export const MLKEM_SETS = /* @__PURE__ */ latticeSets('ML-KEM-');
