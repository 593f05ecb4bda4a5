// Work that takes a while, with its status line and its results. This is the one place that shows results:
// they go when the task starts again, stops or fails, and those of a stopped run never arrive.

import { byId, isInView, messageOf, reveal, say } from './dom.js';

/** @import { Tone } from './dom.js' */
/** @typedef {{ text: string, tone?: Tone, results?: Node[] }} Outcome */

/**
 * @param {string} statusId
 * @param {string} resultsId
 */
export function createTask(statusId, resultsId) {
  const area = byId(resultsId, HTMLElement);
  const controls = /** @type {Element} */ (byId(statusId, HTMLElement).closest('.controls'));
  /** @type {AbortController | undefined} */
  let running;

  /** Ends any run, and shows this instead. @param {Outcome} outcome */
  function end({ text, tone, results = [] }) {
    running?.abort();
    running = undefined;
    // An emptied area keeps its part of the window, or the page would scroll from under the pointer.
    const { top, height } = area.getBoundingClientRect();
    area.style.minHeight = results.length ? '' : `clamp(0px, ${innerHeight - top}px, ${height}px)`;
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
    if (signal.aborted) return;
    const isWatched = isInView(controls);
    end(outcome);
    // The controls come last, so that they stay in view above results that are taller than the window.
    if (isWatched && outcome.results) [area, controls].forEach(reveal);
  }

  /** Ends any run, and gives up the room that its results had. @param {string} text */
  function reset(text) {
    end({ text });
    area.style.minHeight = '';
  }

  return { start, end, reset, isRunning: () => running !== undefined };
}
