// Serves the demo page on 127.0.0.1. No request reaches the disk: a path is in the site or it is not.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { parseArgs } from 'node:util';
import { buildSite } from './site.js';

const USAGE = 'Usage: npm run demo -- [--port N]   (any free port by default)';

/** @type {Record<string, string>} */
const TYPES = { '': 'text/html', '.css': 'text/css', '.js': 'text/javascript', '.json': 'application/json' };

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src data:",
  // Browsers give their finest clock only to a cross-origin isolated page.
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Cross-Origin-Opener-Policy': 'same-origin',
};

async function main() {
  const { values } = parseArgs({ options: { port: { type: 'string' }, help: { type: 'boolean' } } });
  const { port = '0', help } = values;
  if (help) return console.log(USAGE);
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`--port takes a whole number from 0 to 65535, not "${port}".`);
  }

  const site = await buildSite();
  const server = createServer(({ method, url = '/' }, response) => {
    if (method !== 'GET' && method !== 'HEAD') return response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    const [path] = url.split('?');
    const content = site.get(path);
    if (!content) return response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');
    const type = `${TYPES[extname(path)]}; charset=utf-8`;
    return response.writeHead(200, { 'Content-Type': type, ...HEADERS }).end(content);
  });
  await once(server.listen(Number(port), '127.0.0.1'), 'listening').catch((error) => {
    throw error.code === 'EADDRINUSE' ? new Error(`Port ${port} is in use. Choose another.`) : error;
  });
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`The demo is at http://${address.address}:${address.port}/ (Ctrl-C stops it)`);
}

await main().catch((error) => {
  console.error(`${error.message}\n${USAGE}`);
  process.exitCode = 1;
});
