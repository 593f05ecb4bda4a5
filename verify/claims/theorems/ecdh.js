// The theorems of a curve alone: Diffie-Hellman, with the checks of the scalar and of the peer's point.
import { any, earlyOutput, input, output } from '../../kernel/terms/theorems.js';
import { BAD_PRIVATE_KEY, BAD_PUBLIC_KEY, eachGives } from './abi.js';

/** @param {import('../standards/hybrids.js').Group} group @returns {import('../../kernel/terms/theorems.js').Theorems} */
export function ecdhTheorems({ sizes, isBadScalar, publicPoint, sharedSecret, refusals }) {
  const [scalar, point] = [sizes.scalar, sizes.point].map(any);
  return [
    [
      '_public_key',
      () => ({
        args: [input(scalar), output(publicPoint(scalar))],
        checks: [[isBadScalar(scalar), BAD_PRIVATE_KEY]],
      }),
    ],
    [
      '_shared_secret',
      () => ({
        args: [input(scalar), input(point), earlyOutput(sharedSecret(scalar, point))],
        checks: [
          [isBadScalar(scalar), BAD_PRIVATE_KEY],
          ...eachGives(BAD_PUBLIC_KEY, refusals(scalar, point)),
        ],
      }),
    ],
  ];
}
