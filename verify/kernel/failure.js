/** A broken rule. The machine adds where it happened. */
export class Failure extends Error {
  /** The function that broke it, then its callers. @type {string[]} */
  where = [];

  /** @param {string} rule @param {string} message */
  constructor(rule, message) {
    super(message);
    this.rule = rule;
  }

  describe() {
    const callers = this.where.map((name) => `$${name}`).join(', called by ');
    return `${this.rule}: ${callers && `in ${callers}: `}${this.message}`;
  }
}

/** @param {string} rule @param {string} message @returns {never} */
export function fail(rule, message) {
  throw new Failure(rule, message);
}
