// Run by Node 26 for webcrypto.js: node webcrypto-child.js ROUNDS

import raceHybrids from './webcrypto-race.js';

/** Of all threads, since WebCrypto works in another. Unlike the clock, it leaves out the wait for that thread. */
function processorTime() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

const run = await raceHybrids({ rounds: Number(process.argv[2]), clock: processorTime });
console.log(JSON.stringify({ host: `Node ${process.versions.node}`, run }));
