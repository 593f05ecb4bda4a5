import { input, output } from '../common.js';

const args = [output(512), input(512)];

export default {
  exports: { _multiply64: [{ args }], _multiply16: [{ args, declassifies: { VERDICT: 1 } }] },
};
