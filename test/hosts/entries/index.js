import * as library from 'mlkem-wat';
import { expectEqual } from '../inside/expect.js';
import { checkMlKem } from '../inside/ml-kem.js';

export default function check(host) {
  const supported = library.isSupported();
  let worked = false;
  try {
    library.mlkem768.generateKeyPair();
    worked = true;
  } finally {
    expectEqual(supported, worked, 'isSupported()');
  }
  checkMlKem(library, host);
}
