export const FOLDER = 'curves/x25519';

/** In link order, after a map and the tables. */
export const FILES = 'linear carry product power encoding ladder edwards table comb curve'
  .split(' ')
  .map((file) => `${FOLDER}/${file}`);

export const OUT_OF_LINE = ['pair_mul', 'pair_square', 'pair_set', 'pair_copy'];
