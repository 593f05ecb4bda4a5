// Which set is chosen. The URL's fragment holds it, so that it outlives Back and a reload. The radio buttons
// only follow, because a browser that restores them fires no event.

import { byId } from './dom.js';

/** @import { KemSet } from './sets.js' */

/** @param {KemSet} set */
function showSentences({ title, family }) {
  for (const name of document.querySelectorAll('.set-title')) name.textContent = title;
  for (const sentence of document.querySelectorAll('[data-family]')) {
    sentence.toggleAttribute('hidden', sentence.getAttribute('data-family') !== family);
  }
}

/**
 * @param {KemSet[]} sets
 * @param {((set: KemSet) => void)[]} listeners Called now, and at every change.
 */
export function followChoice(sets, listeners) {
  /** @type {KemSet | undefined} */
  let chosen;

  function follow() {
    const set = sets.find(({ title }) => location.hash === `#${title}`) ?? sets[0];
    byId(`set-${set.title}`, HTMLInputElement).checked = true;
    if (set === chosen) return;
    chosen = set;
    for (const listener of [showSentences, ...listeners]) listener(set);
  }

  for (const { title } of sets) {
    byId(`set-${title}`, HTMLInputElement).addEventListener('change', () => {
      history.replaceState(null, '', `#${title}`);
      follow();
    });
  }
  addEventListener('hashchange', follow);
  addEventListener('pageshow', follow);
  follow();
}
