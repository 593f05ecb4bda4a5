// The rows of the research entries.
import { addKem, any, F, fixed, G, LONG, random, reference, rowsOf, SHORT } from '../rows.js';

for (const name of ['newhope512', 'newhope1024']) {
  const entry = 'mlkem-wat/research/newhope';
  addKem(rowsOf(entry, name, ['newhope']), reference[entry][name]);
}

for (const name of ['multiply64', 'multiply16'])
  rowsOf('mlkem-wat/research/kronecker', '', ['kronecker'])(name, [F, G]);

for (const [entry, binary, names] of [
  ['mlkem-wat/research/lizard', 'lizard', ['lizard', 'ringLizard']],
  ['mlkem-wat/research/kyber-r1', 'kyber-r1', ['kyberR1', 'kyberR1Kronecker64', 'kyberR1Kronecker16']],
]) {
  for (const name of names) {
    const row = rowsOf(entry, name, [binary]);
    const { sizes, hazmat } = reference[entry][name];
    const [seed, message, coins] = [sizes.seed, sizes.message, sizes.randomness].map(random.bytes);
    const { publicKey, privateKey } = hazmat.generateKeyPair(seed);
    const plain = [fixed(publicKey, 'publicKey'), fixed(message, 'message')];
    const ciphertext = hazmat.encrypt(publicKey, message, coins);
    row('generateKeyPair', [], { extras: 'options' });
    row('encrypt', plain, { extras: 'options' });
    row('decrypt', [fixed(privateKey, 'privateKey'), fixed(ciphertext, 'ciphertext')]);
    row('hazmat.generateKeyPair', [fixed(seed, 'seed')]);
    row('hazmat.encrypt', [...plain, fixed(coins, 'randomness')]);
  }
}

for (const [name, binary] of [
  ['cham64_128', 'cham64'],
  ['cham128_128', 'cham128'],
  ['cham128_256', 'cham128'],
]) {
  const row = rowsOf('mlkem-wat/research/cham', name, [binary]);
  const { sizes } = reference['mlkem-wat/research/cham'][name];
  const key = fixed(random.bytes(sizes.key), 'key');
  const [block, counter] = ['block', 'counter'].map((role) => fixed(random.bytes(sizes.block), role));
  row('encryptBlock', [key, block]);
  row('decryptBlock', [key, block]);
  for (const data of [SHORT, LONG]) row('ctr', [key, counter, any(data, 'data')]);
  row('ctrInPlace', [key, counter, any(SHORT, 'data')], { read: (_, { args }) => new Uint8Array(args[2]) });
}
