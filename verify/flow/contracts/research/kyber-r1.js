import { byExport, input, KECCAK, output, WHOLE_WORDS } from '../common.js';

const [seed, message, randomness] = [32, 32, 32].map(input);
const [pk, sk, c] = [1088, 1248, 1152].map(input);

const calls = [0, 64, 16].map((method) => ({
  _keygen: { args: [method, seed, output(pk.size), output(sk.size)], declassifies: { RHO: 32 } },
  _encrypt: { args: [method, pk, message, randomness, output(c.size)], declassifies: { RHO: 32 } },
  _decrypt: { args: [method, sk, c, output(message.size)], declassifies: { VERDICT: 1 } },
}));

export default {
  exports: byExport([...calls, { _multiply: { args: [output(512), input(512), input(512)] } }]),
  remember: KECCAK,
  dead: WHOLE_WORDS,
  open: ['matrix seeds other than one'],
};
