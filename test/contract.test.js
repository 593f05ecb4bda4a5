import { mlKems } from './support/implementations.js';
import { describeKemContract } from './support/kem-contract.js';

// FIPS 203, Table 3.
const SIZES = {
  'ML-KEM-512': { publicKey: 800, expandedPrivateKey: 1632, ciphertext: 768 },
  'ML-KEM-768': { publicKey: 1184, expandedPrivateKey: 2400, ciphertext: 1088 },
  'ML-KEM-1024': { publicKey: 1568, expandedPrivateKey: 3168, ciphertext: 1568 },
};

for (const { label, kem, set } of mlKems) {
  describeKemContract(label, kem, {
    name: set,
    sizes: { ...SIZES[set], privateKey: 64, sharedKey: 32, randomness: 32 },
  });
}
