// Reads what a module in prepare/ has built. Runs in any host that has files or a server.

/** @param {string} name A file of .build/bench/. @returns {Promise<BufferSource>} */
export async function readPrepared(name) {
  const url = new URL(`../../.build/bench/${name}`, import.meta.url);
  if (url.protocol === 'file:') return (await import('node:fs')).readFileSync(url);
  return (await fetch(url)).arrayBuffer();
}
