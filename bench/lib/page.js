// The page of a browser host: it runs the module that /job.json names, and posts the outcome as JSON.

import { measure } from './measure.js';

/** Lets the event loop turn, without the 4 ms that nested timers wait. @returns {Promise<void>} */
const turn = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

async function runJob() {
  if (!crossOriginIsolated) throw new Error('The page is not cross-origin isolated, so its clock is coarse');
  const { module, settings, isSuite } = await (await fetch('/job.json')).json();
  const made = await (await import(module)).default(settings);
  const [, name, version] = navigator.userAgent.match(/(Chrome|Firefox)\/(\d+)/) ?? [];
  return {
    host: `${name === 'Chrome' ? 'Chromium' : name} ${version}`,
    run: isSuite ? await measure(made, settings, turn) : made,
  };
}

// A plain Error explains itself; any other kind needs its stack.
const result = await runJob().catch((error) => ({
  error: error?.name === 'Error' ? error.message : `${error}\n${error?.stack}`,
}));
await fetch('/result', { method: 'POST', body: JSON.stringify(result) });
