// Finding, making and showing elements.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`The page has no ${type.name} #${id}`);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Scrolls no further than it must. @param {Element} target */
export const reveal = (target) => target.scrollIntoView({ block: 'nearest' });

/** @param {Element} target */
export function isInView(target) {
  const { top, bottom } = target.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** @typedef {'good' | 'bad' | 'doubt' | ''} Tone */

/**
 * Writes a status line.
 * @param {string} id
 * @param {string} text
 * @param {Tone} [tone]
 */
export function say(id, text, tone = '') {
  const line = byId(id, HTMLElement);
  if (line.textContent !== text) line.textContent = text; // Or a screen reader repeats it.
  line.dataset.tone = tone;
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
