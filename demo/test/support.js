// The demo's server, and a relay in front of it through which a test can spoil any file.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const SERVE = fileURLToPath(new URL('../serve.js', import.meta.url));

/** Starts the server as a user does, and reads its URL from what it prints. */
export async function startDemo(...args) {
  const child = spawn(process.execPath, [SERVE, ...args], { stdio: ['ignore', 'pipe', 'inherit'] });
  for await (const line of createInterface(child.stdout)) {
    return { url: line.match(/http:\S+/)[0], stop: () => child.kill() };
  }
  throw new Error('The demo server ended without printing its URL');
}

/**
 * Passes requests on to `origin`. For a path that matches, `spoil(pattern, change)` sends what `change` makes of
 * the real text: other text, or a status code. The last call wins.
 */
export async function startRelay(origin) {
  const changes = [];
  const hung = [];
  const server = createServer(async ({ url }, response) => {
    try {
      const real = await fetch(origin + url.slice(1), { headers: { Connection: 'close' } });
      const { change = (text) => text } = changes.findLast(({ pattern }) => pattern.test(url)) ?? {};
      const body = await change(await real.text());
      if (typeof body === 'number') response.writeHead(body).end();
      else response.writeHead(real.status, Object.fromEntries(real.headers)).end(body);
    } catch (error) {
      response.destroy(error);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const spoil = (pattern, change) => void changes.push({ pattern, change });
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    spoil,
    /** Leaves such a request unanswered. Resolves once one has come. */
    hang: (pattern) =>
      new Promise((asked) => spoil(pattern, () => new Promise((answer) => asked(hung.push(answer))))),
    /** Undoes both. A browser makes a new request for a URL wait behind a hung one, so those are ended. */
    mend() {
      changes.length = 0;
      for (const answer of hung.splice(0)) answer(504);
    },
    stop: () => server.close().closeAllConnections(),
  };
}
