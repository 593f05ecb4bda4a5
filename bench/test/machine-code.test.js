import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assemble } from '../../tools/build/assemble.js';
import { countInstructions, countListing } from '../reports/support/machine-code.js';

test('a listing is counted by function, without the tables after the code', () => {
  const listing = `name: first
Instructions (size = 12)
0x1000     0  55                   push rbp
0x1001     1  488945e8             REX.W movq [rbp-0x18],rax
0x1005     5  488b5810             REX.W movq rbx,[rax+0x10]

Safepoints (entries = 1, byte size = 10)
0x1005      5  000000 (sp->fp)

name: second
Instructions (size = 8)
0x2000     0  f90007e0       str x0, [sp, #8]
0x2004     4  d65f03c0       ret
`;
  assert.deepEqual(Object.fromEntries(countListing(listing)), {
    first: { instructions: 3, onStack: 1 },
    second: { instructions: 2, onStack: 1 },
  });
});

test('ten more multiplications are about ten more instructions', () => {
  const power = (name, n) =>
    `(func $${name} (export "${name}") (param i64) (result i64) (local.get 0) ${'(i64.mul (local.get 0))'.repeat(n)})`;
  const named = assemble({ path: 'powers', text: `(module ${power('short', 2)} ${power('long', 12)})` });
  const counts = countInstructions([process.execPath], named);
  const more = counts.get('long').instructions - counts.get('short').instructions;
  assert.ok(more >= 8 && more <= 12, `${more} more`);
});
