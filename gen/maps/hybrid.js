import { mapModule, region } from './layout.js';
import { ABOUT_POLYNOMIALS, SCALAR, SIMD } from './mlkem.js';
import { P256, P384 } from './nist.js';
import { SCALAR_X25519, X25519 } from './x25519.js';

const ON_SIMD = { ...SIMD, backEnd: 'SIMD', pages: 2 };
/** Its tables gain a label. */
const ON_SCALAR = { ...SCALAR, backEnd: 'scalar', tableRoom: SCALAR.tableRoom + 16 };

/** Where X-Wing's public ABI expands a seed. */
const EXPANDED_KEY = region('EXPANDED_KEY', 2400, "ML-KEM's dk");

/**
 * @param {import('./curve.js').Curve} curve @param {import('./layout.js').Region[]} more
 * @param {import('./layout.js').MemoryMap & { backEnd: string }} base
 */
const hybrid = ({ name, sizes, about, secrets, table }, more = [], base = ON_SIMD) =>
  mapModule({
    ...base,
    about: [
      `The memory of a hybrid with ${name}: the ${base.backEnd} back end's regions, the curve's, then those that join them.`,
      ABOUT_POLYNOMIALS,
      about,
    ],
    secrets: [
      ...base.secrets,
      ...secrets,
      region('SEEDS', 64 + sizes.seed, "ML-KEM's seed, then the curve's"),
      region('SCALAR', sizes.scalar, "the curve's private key"),
      region('OWN_POINT', sizes.point, 'its public key'),
      region('MLKEM_SECRET', 32, "ML-KEM's shared secret"),
      region('CURVE_SECRET', sizes.secret, "the curve's"),
      ...more,
    ],
    after: table,
  });

export default () => ({
  'wat/hybrid/x25519-map.wat': hybrid(X25519, [EXPANDED_KEY]),
  'wat/hybrid/x25519-scalar-map.wat': hybrid(SCALAR_X25519, [EXPANDED_KEY], ON_SCALAR),
  'wat/hybrid/p256-map.wat': hybrid(P256),
  'wat/hybrid/p384-map.wat': hybrid(P384),
});
