// What a suite is, and how its answers are checked. Runs in any host.

/**
 * One operation, done by several contestants.
 * @template [Answer=any]
 * @typedef {object} Row
 * @property {string} name
 * @property {number} inputs The calls rotate over inputs 0 to `inputs - 1`.
 * @property {Record<string, (input: number) => Answer>} calls What is timed, by contestant.
 *   Ratios are taken against the first.
 * @property {(input: number, contestant: string) => void} [arrange] For calls that work in place: puts
 *   the input there before a call that is checked. Timed calls work on what the last one left.
 * @property {(answer: Answer, input: number, contestant: string) => boolean} isRight
 * @property {Record<string, AwaitedCall>} [awaited] Further contestants, whose calls return promises.
 */

/**
 * @typedef {object} AwaitedCall
 * @property {(input: number) => Promise<any>} call
 * @property {(answer: any, input: number) => boolean | Promise<boolean>} isRight
 */

/**
 * A module in suites/ exports `default async function (settings): Promise<Suite>`, and uses no API of one
 * host. If prepare/ has a module of the same name, its default export runs first, once, in Node.
 * @typedef {object} Suite
 * @property {string} title
 * @property {string[]} notes What a reader must know to compare the figures.
 * @property {Row[]} rows
 */

/**
 * Runs the very calls that are timed, on every input, and rejects at the first wrong answer.
 * @param {Row} row
 */
export async function check(row) {
  /** @param {string} contestant */
  const wrong = (contestant) => new Error(`${row.name}: the check of ${contestant} found a wrong answer`);
  for (const [contestant, call] of Object.entries(row.calls)) {
    for (let input = 0; input < row.inputs; input++) {
      row.arrange?.(input, contestant);
      if (!row.isRight(call(input), input, contestant)) throw wrong(contestant);
    }
  }
  for (const [contestant, { call, isRight }] of Object.entries(row.awaited ?? {})) {
    for (let input = 0; input < row.inputs; input++) {
      if (!(await isRight(await call(input), input))) throw wrong(contestant);
    }
  }
}

/**
 * @template T, U
 * @param {Record<string, T>} contestants
 * @param {(contestant: T) => U} make
 */
export const each = (contestants, make) =>
  Object.fromEntries(Object.entries(contestants).map(([name, contestant]) => [name, make(contestant)]));

/**
 * @param {Uint8Array | Int16Array} a
 * @param {Uint8Array | Int16Array} b
 */
export const sameBytes = (a, b) => a.length === b.length && a.every((byte, i) => byte === b[i]);
