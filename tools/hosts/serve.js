// A web server on 127.0.0.1 for one page, which reports back with a POST to /result.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { text } from 'node:stream/consumers';

/** @import { AddressInfo } from 'node:net' */

/**
 * @typedef {object} Site
 * @property {Record<string, string | Uint8Array>} files Contents by path; "/" is the page.
 * @property {Record<string, URL>} [folders] Folders on disk by path. Both end with a slash.
 * @property {Record<string, string>} [headers] Added to every response.
 */

/** @type {Record<string, string>} */
const TYPES = {
  '': 'text/html; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.json': 'application/json',
  '.wasm': 'application/wasm',
};

/** Browsers give their finest clock only to a cross-origin isolated page. */
const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/**
 * @param {Site} site
 * @param {string} path
 */
async function contentOf({ files, folders = {} }, path) {
  if (Object.hasOwn(files, path)) return files[path];
  for (const [prefix, folder] of Object.entries(folders)) {
    if (!path.startsWith(prefix)) continue;
    const file = new URL(`./${path.slice(prefix.length)}`, folder);
    if (file.href.startsWith(folder.href)) return readFile(file).catch(() => undefined);
  }
}

/**
 * @param {Site} site
 * @returns {Promise<{ url: string, result: Promise<string>, close(): void }>} `result` is the first
 *   body posted to /result.
 */
export async function serve(site) {
  const server = createServer();
  /** @type {Promise<string>} */
  const result = new Promise((resolve) => {
    server.on('request', async (request, response) => {
      const [path] = (request.url ?? '/').split('?');
      if (request.method === 'POST' && path === '/result') {
        await text(request).then(resolve, () => {});
        return response.writeHead(204).end();
      }
      const content = await contentOf(site, path);
      if (content === undefined) return response.writeHead(404).end();
      const type = TYPES[extname(path)] ?? 'application/octet-stream';
      return response.writeHead(200, { 'Content-Type': type, ...ISOLATED, ...site.headers }).end(content);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}/`,
    result,
    close: () => server.close().closeAllConnections(),
  };
}
