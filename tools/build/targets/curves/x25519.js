export const FOLDER = 'curves/x25519';

/** In link order, after a map and the tables. */
export const FILES = 'carry product square linear power encoding ladder edwards table comb curve'
  .split(' ')
  .map((file) => `${FOLDER}/${file}`);

export const OUT_OF_LINE = ['pair_mul', 'pair_square', 'square_left', 'pair_set', 'pair_copy'];
