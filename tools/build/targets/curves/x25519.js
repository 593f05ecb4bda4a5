export const FOLDER = 'curves/x25519';

const CODE = 'linear carry product power encoding ladder edwards table comb curve'.split(' ');

/** In link order, after a map. */
export const FILES = [`curve-tables=${FOLDER}/tables`, ...CODE.map((file) => `${FOLDER}/${file}`)];

export const OUT_OF_LINE = ['pair_mul', 'pair_square', 'pair_set', 'pair_copy'];
