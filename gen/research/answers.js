// The known answers of the research entries' self-tests.
import { tryKem } from '../../js/internal/kem.js';
import { tryProducts } from '../../js/internal/trials.js';
import { tryCipher, tryPke } from '../../js/research/internal/trials.js';
import * as cham from '../../model/research/cham.js';
import * as kyberR1 from '../../model/research/kyber-r1.js';
import { ringLizard } from '../../model/research/lizard.js';
import * as newhope from '../../model/research/newhope.js';
import { answersModule, kemOf } from '../answers.js';

const newHopeKem = () =>
  kemOf(
    64,
    32,
    (seed) => Object.values(newhope.keyGen(512, seed)),
    (ek, coin) => newhope.encaps(512, ek, coin),
    (dk, c) => newhope.decaps(512, dk, c),
  );

/** @param {typeof kyberR1 | typeof ringLizard} model @param {number} message Its length. @returns {any} */
const pkeOf = (model, message) => ({
  sizes: { message },
  decrypt: model.decrypt,
  hazmat: { generateKeyPair: model.generateKeyPair.bind(model), encrypt: model.encrypt },
});

export default () => ({
  'js/research/internal/answers.js': answersModule({
    NEWHOPE: tryKem(newHopeKem()),
    KRONECKER: tryProducts(kyberR1.multiply, kyberR1.multiply),
    KYBER_R1: Array(3)
      .fill(tryPke(pkeOf(kyberR1, 32)))
      .flat(), // Its three multiplications agree.
    LIZARD: tryPke(pkeOf(ringLizard, 128)),
    CHAM64: tryCipher(cham.chamModel(cham.PARAMETERS.cham64_128), 8),
    CHAM128: tryCipher(cham.chamModel(cham.PARAMETERS.cham128_128), 16),
  }),
});
