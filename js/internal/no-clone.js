// A key object keeps its bytes aside, so a structured clone, as IndexedDB and postMessage make, would lose them in
// silence. A symbol cannot be cloned: an object that holds one makes the clone throw `DataCloneError` instead.

/** Spread this into every key object, before any method, so that hosts that quote the culprit quote this advice. */
export const NO_CLONE = { noClone: /* @__PURE__ */ Symbol("to store or send a key, use the key's bytes") };
