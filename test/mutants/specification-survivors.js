// Changes to a specification that no proof notices, by the ids that specification.js prints.
export const SURVIVORS = [
  {
    reason: 'Every caller gives a y below 5, so no value changes.',
    changes: [
      'standards/fips202.js: const at = (x, y, z) => 64 * (5 * (y % {5 -> 6}) + (x % 5)) + (z & 63);',
    ],
  },
  {
    reason: 'XOR reads only as many bits as K0 has.',
    changes: [
      'standards/fips180.js: const afterKey = (K0, pad) => compress(INITIAL_H, XOR(K0, times({64 -> 65}, () => byte(pad)).flat()));',
    ],
  },
];
