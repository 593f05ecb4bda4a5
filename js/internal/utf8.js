/** With the `u` flag, this matches no half of a pair. */
const LONE_SURROGATE = /[\ud800-\udfff]/gu;

/**
 * What `TextEncoder` gives, on hosts without one too, such as Jest's jsdom and older Hermes.
 * @param {string} text @returns {import('./types.js').Bytes}
 */
export const encodeUtf8 = (text) =>
  typeof TextEncoder === 'function'
    ? new TextEncoder().encode(text)
    : Uint8Array.from(unescape(encodeURIComponent(text.replace(LONE_SURROGATE, '\ufffd'))), (byte) =>
        byte.charCodeAt(0),
      );
