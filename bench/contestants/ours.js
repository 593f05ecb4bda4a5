// This library, as built: the benchmark times the files that ship.

/**
 * @param {string} entry A module of dist/, such as 'index'.
 * @returns {Promise<any>}
 */
export async function importBuilt(entry) {
  try {
    return await import(new URL(`../../dist/${entry}.js`, import.meta.url).href);
  } catch (cause) {
    throw new Error(`Cannot load dist/${entry}.js; "npm run build" makes it. ${cause}`, { cause });
  }
}
