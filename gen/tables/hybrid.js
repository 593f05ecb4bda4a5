import { tablesModule } from './format.js';

/** @param {string} label What the combiner hashes last. */
function labelModule(label) {
  const formula = `a length, then the ASCII of ${label}`;
  const values = [label.length, ...Buffer.from(label)];
  return tablesModule('label', [{ name: 'LABEL', formula, width: 1, values }]);
}

export default () => ({
  'wat/hybrid/x25519-tables.wat': labelModule('\\.//^\\'),
  'wat/hybrid/p256-tables.wat': labelModule('MLKEM768-P256'),
  'wat/hybrid/p384-tables.wat': labelModule('MLKEM1024-P384'),
});
