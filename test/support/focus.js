// Mutation testing narrows the suites to the binaries that hold its mutant, and the long loops over
// `latticeKems` to the smallest parameter set. Otherwise everything is tested.
let targets;

export function focus(names) {
  targets = names;
}

export const inFocus = (target) => !targets || targets.includes(target);
export const setInFocus = ({ params }) => !targets || params.k === 2;
