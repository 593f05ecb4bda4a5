// The formulas in which a lemma says what a function computes. They can use only the field's arithmetic and the operations
// of the claims, so whatever a hint writes here is some true function of the lemma's variables.
import { fail } from './failure.js';
import { bitsOf } from './terms/bits.js';
import { INTEGER, operation } from './terms/definitions.js';
import { add, constantIn, exact, multiply } from './terms/exact.js';

/**
 * @typedef {import('./terms/definitions.js').Operation} Operation
 * @typedef {import('./terms/definitions.js').Kind} Kind
 * @typedef {string | bigint | any[]} Formula A variable, an integer, or [operation, ...formulas]. Each gives a list of terms.
 * @typedef {{ values: Map<string, any>, verdicts: import('./terms/definitions.js').Verdicts }} Scope
 *
 * @typedef {object} Vocabulary
 * @property {Record<string, Operation>} operations
 * @property {import('./terms/field.js').Field} [field]
 * @property {import('./terms/scalars.js').Scalars} [scalars]
 * @property {ReturnType<typeof import('./terms/points.js').groupOf>} [points]
 */

/** @param {import('./terms/field.js').Field} field */
const arithmeticOf = ({ kind, plus, minus, product, inverse, named }) => ({
  plus: operation([kind, kind], plus),
  minus: operation([kind, kind], minus),
  times: operation([kind, kind], product),
  inverse: operation([kind], inverse),
  named: operation([kind], named),
});

const byte = operation([INTEGER], (n) =>
  bitsOf(Number(constantIn(n) ?? fail('hints', 'a byte is unknown')), 8),
);

const linear = operation([INTEGER, INTEGER, INTEGER], (a, x, b) => add(multiply(a, x), b));

/** @param {Vocabulary} vocabulary */
export function formulasIn({ operations, field }) {
  const known = new Map(Object.entries({ ...operations, ...(field && arithmeticOf(field)), byte, linear }));

  /** Terms of these kinds. An integer serves as its residue. @param {Kind[]} kinds @param {any[]} terms */
  function ofKinds(kinds, terms) {
    if (terms.length !== kinds.length) fail('hints', 'a formula has the wrong number of terms');
    return terms.map((term, i) => {
      if (kinds[i] === field?.kind && INTEGER.has(term)) return field.residueOf(term);
      return kinds[i].has(term) ? term : fail('hints', 'a formula has a term of the wrong kind');
    });
  }

  /** The outermost operation, and its inputs. @param {any[]} formula @param {Scope} scope @returns {[Operation, any[]]} */
  function outermost([name, ...parts], scope) {
    const outer = known.get(name) ?? fail('hints', `there is no operation ${name}`);
    const inputs = parts.flatMap((part) => evaluate(part, scope));
    return [outer, ofKinds(outer.takes, inputs)];
  }

  /** @param {Formula} formula @param {Scope} scope @returns {any[]} */
  function evaluate(formula, scope) {
    if (typeof formula === 'bigint') return [exact(formula)];
    if (typeof formula === 'string')
      return [scope.values.get(formula) ?? fail('hints', `there is no variable ${formula}`)];
    const [outer, inputs] = outermost(formula, scope);
    return outer.apply(scope.verdicts, ...inputs);
  }

  /** The same values as `evaluate` gives, in each way that the outermost operation can be spelt out. @param {Formula} formula @param {Scope} scope */
  function unfoldings(formula, scope) {
    if (!Array.isArray(formula)) return [evaluate(formula, scope)];
    const [outer, inputs] = outermost(formula, scope);
    const ways = [
      outer.unfold?.(...inputs),
      outer.apply(scope.verdicts, ...inputs),
      outer.otherwise?.(scope.verdicts, ...inputs),
    ];
    return ways.filter((terms) => terms !== undefined);
  }

  return { evaluate, unfoldings, ofKinds };
}
