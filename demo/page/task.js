// Work that takes a while, with its status line and its results. This is the one place that shows results:
// they go when the task starts again, stops or fails, and those of a stopped run never arrive.

import { byId, messageOf, say } from './dom.js';

/** @import { Tone } from './dom.js' */
/** @typedef {{ text: string, tone?: Tone, results?: Node[] }} Outcome */

/**
 * @param {string} statusId
 * @param {string} resultsId
 */
export function createTask(statusId, resultsId) {
  const area = byId(resultsId, HTMLElement);
  /** @type {AbortController | undefined} */
  let running;

  /** Ends any run, and shows this instead. @param {Outcome} outcome */
  function end({ text, tone, results = [] }) {
    running?.abort();
    running = undefined;
    // An emptied area keeps its height, or the page would scroll from under the pointer.
    area.style.minHeight = results.length ? '' : `${area.offsetHeight}px`;
    area.replaceChildren(...results);
    say(statusId, text, tone);
  }

  /**
   * @param {string} text The status meanwhile.
   * @param {(ended: AbortSignal) => Promise<Outcome>} work The signal comes however the run ends.
   */
  async function start(text, work) {
    end({ text });
    running = new AbortController();
    const { signal } = running;
    /** @type {Outcome} */
    const outcome = await work(signal).catch((error) => ({ text: messageOf(error), tone: 'bad' }));
    if (!signal.aborted) end(outcome);
  }

  return { start, end, isRunning: () => running !== undefined };
}
