// The hybrids of both entries, with their memory in view. This must be the process's first use of them.
import * as hybrid from 'mlkem-wat/hybrid';
import * as tls from 'mlkem-wat/tls';
import { HYBRID_LIST } from '../support/hybrid-list.js';
import { watchMemory } from '../support/memory.js';

export const library = { ...hybrid, ...tls };

export const { instances, scan, assertSameTraces } = watchMemory(() => {
  for (const { label } of HYBRID_LIST) library[label].generateKeyPair();
});
