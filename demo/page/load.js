// Everything that the page fetches comes through here, so that no request fails in silence or hangs.

import { adviceOn } from './advice.js';
import { messageOf } from './dom.js';

const LIMIT_SECONDS = 20;

/**
 * @template T
 * @param {string} what Completes "Cannot load".
 * @param {(signal: AbortSignal) => Promise<T>} request The signal tells it to give up.
 * @returns {Promise<T>} Rejects with a message for the visitor.
 */
export async function load(what, request) {
  const controller = new AbortController();
  let timer;
  /** @type {Promise<never>} */
  const limit = new Promise((_, reject) => {
    timer = setTimeout(reject, 1000 * LIMIT_SECONDS, new Error(`no answer in ${LIMIT_SECONDS} seconds`));
  });
  try {
    return await Promise.race([request(controller.signal), limit]);
  } catch (cause) {
    controller.abort();
    const reason = adviceOn(cause) ?? `${messageOf(cause).replace(/\.$/, '')}. Is the server running?`;
    throw new Error(`Cannot load ${what}: ${reason}`, { cause });
  } finally {
    clearTimeout(timer);
  }
}
