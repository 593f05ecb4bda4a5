import * as library from 'mlkem-wat/research/lizard';
import { expectBytes, expectError } from '../../inside/expect.js';

const filled = (length, byte) => new Uint8Array(length).fill(byte);

/** `ending` is the last 32 bytes of the model's ciphertext. */
function checkScheme(pke, { publicKey, privateKey }, ending) {
  const message = filled(pke.sizes.message, 0x5a);
  const ciphertext = pke.hazmat.encrypt(publicKey, message, filled(32, 2));
  expectBytes(ciphertext.subarray(-32), ending, `${pke.name} ciphertext`);
  expectBytes(pke.decrypt(privateKey, ciphertext), message, `${pke.name} message`);
  expectError(() => pke.decrypt(privateKey, message), 'ERR_LENGTH');
}

let calls = 0;
let lizardPair;

export default function check(host) {
  const { lizard, ringLizard } = library;
  checkScheme(
    ringLizard,
    ringLizard.hazmat.generateKeyPair(filled(32, 1)),
    'bf0d4b84f0a1471795e8c2da479a507f318947db0f2722bc3fc289f0b01de6c4',
  );
  // Lizard's key generation is long, so it is repeated only now and then.
  if (!lizardPair || (!host.slow && ++calls % 16 === 0))
    lizardPair = lizard.hazmat.generateKeyPair(filled(32, 1));
  checkScheme(lizard, lizardPair, 'bc2c84a01500ce3dfd8be06c1959a900900743e2972cd77917f4202eaede59f4');
}
