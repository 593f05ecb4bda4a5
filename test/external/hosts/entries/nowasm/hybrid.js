import { createKeys } from 'mlkem-wat/keys';
import * as library from 'mlkem-wat/nowasm/hybrid';
import { expectBytes, expectEqual, expectForetold } from '../../inside/expect.js';
import { checkHybrids } from '../../inside/hybrid.js';
import stored from '../../inside/vectors/stored/keys.js';

export const needs = 'nothing';

export default function check(host) {
  expectForetold(library, library.xwing);
  checkHybrids([library.xwing], host);

  const { importKey, exportPrivateKey } = createKeys(library.xwing);
  const files = stored[library.xwing.name];
  const key = importKey(Uint8Array.from(files.private.pem, (letter) => letter.charCodeAt(0)));
  expectBytes(key.privateKey, files.seed, 'a key file');
  expectEqual(exportPrivateKey(key, 'pem'), files.private.pem, 'PEM');
}
