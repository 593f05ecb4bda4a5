// What a theorem asks of a call, read from the theorem's own terms.
import { CLAIMS } from '../../../verify/claims/index.js';
import { H, mlKem } from '../../../verify/claims/standards/fips203.js';
import { memo, same } from '../../../verify/kernel/terms/bits.js';
import { instantiate } from '../../support/binaries.js';

/** Where some bits lie in the inputs of a theorem: the index of the argument, and a range of bytes. */
function placeOf(bits, { args }) {
  for (const [index, { input = [] }] of args.entries()) {
    const at = input.indexOf(bits[0]);
    if (at >= 0 && same(input.slice(at, at + bits.length), bits))
      return { index, from: at / 8, to: (at + bits.length) / 8 };
  }
}

/**
 * The argument that is a prepared key's cache, if one is, and the place of that key. The key is the one that ends with
 * the theorem's matrix seed, and a cache is whatever starts with its hash.
 */
function cacheIn(theorem, k) {
  const rho = theorem.publicSeeds?.length && placeOf(theorem.publicSeeds[0].slice(0, 256), theorem);
  if (!rho) return undefined;
  const key = { ...rho, from: rho.to - mlKem(k).sizes.ek };
  const hash = H(theorem.args[key.index].input.slice(8 * key.from, 8 * key.to));
  const index = theorem.args.findIndex((arg) => same((arg.input ?? arg.output ?? []).slice(0, 256), hash));
  return index < 0 ? undefined : { index, key };
}

/** The earlier call that an input's `rest` must come from, with each byte that the two calls' inputs must share. */
function originOf([name, earlier], theorem) {
  const shared = earlier.args.flatMap(({ input = [] }, index) =>
    Array.from({ length: input.length / 8 }, (_, at) => ({
      there: { index, from: at, to: at + 1 },
      here: placeOf(input.slice(8 * at, 8 * at + 8), theorem),
    })),
  );
  return { name, args: earlier.args.map(shapeOf), shared: shared.filter(({ here }) => here) };
}

/** A number stays as it is, and so does an argument that varies. */
function shapeOf(arg) {
  const { input, output, rest } = arg;
  if (!input && !output) return arg;
  const size = (input ?? output).length / 8 + (rest?.size ?? 0);
  return { size, isInput: Boolean(input), mayHaveRoom: Boolean(input && output) };
}

/** Those shapes, with each that varies fixed as in this call, if the theorem allows that. */
export const fixedBy = (args, values) =>
  args.map((arg, i) => {
    if (arg.upTo !== undefined || arg.lengthOf) return Math.min(values[i] >>> 0, arg.upTo ?? 2 ** 32);
    if (!arg.startOf) return arg;
    const lengths = values.filter((_, j) => arg.startOf.includes(args[j].lengthOf));
    return { size: Math.max(...lengths), isInput: true, mayHaveRoom: true };
  });

const [lists, known] = [new Map(), new Map()];

/** Every theorem of a binary, not yet stated, with its k. */
const theoremsOf = (binary) =>
  memo(lists, binary, () => {
    const { exports } = instantiate(`${binary}.wasm`);
    const { ks, theorems } = CLAIMS[binary];
    const resultOf = (name, ...args) => exports[name](...args);
    return ks.flatMap((k) => theorems(k, resultOf).map(([name, state]) => ({ k, name, state })));
  });

function conditionsIn({ k, state }) {
  const theorem = state();
  const leftBy = theorem.args.find((arg) => arg.rest?.leftBy)?.rest.leftBy;
  return {
    args: theorem.args.map(shapeOf),
    cache: cacheIn(theorem, k),
    origin: leftBy && originOf(leftBy, theorem),
  };
}

/** The conditions of each theorem of an export. */
export const conditionsOf = (binary, exported) =>
  memo(known, `${binary} ${exported}`, () =>
    theoremsOf(binary)
      .filter(({ name }) => name === exported)
      .map(conditionsIn),
  );
