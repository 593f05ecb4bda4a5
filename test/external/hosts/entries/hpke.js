import { mlkem512, mlkem768, mlkem1024 } from 'mlkem-wat';
import * as library from 'mlkem-wat/hpke';
import * as hybrid from 'mlkem-wat/hybrid';
import { flipBit, fromHex, toHex } from '../../../support/bytes.js';
import { kemsOf } from '../../../support/hybrid-list.js';
import { expectBytes, expectEqual } from '../inside/expect.js';
import stored from '../inside/vectors/stored/sealed.js';

const { open, seal, toHpke, toHpkeJs } = library;
const { xwing } = hybrid;

export default async function check() {
  for (const kem of [mlkem512, mlkem768, mlkem1024, ...kemsOf('hybrid', hybrid)]) {
    const { privateKey, info, aad, plaintext, sealed } = stored[kem.name];
    const opened = await open(kem, fromHex(privateKey), fromHex(sealed), { info, aad });
    expectEqual(
      decodeURIComponent(toHex(opened).replace(/../g, '%$&')),
      plaintext,
      `the stored ${kem.name} message`,
    );
  }

  const { publicKey, privateKey } = xwing.generateKeyPair();
  for (const message of [new Uint8Array(0), publicKey]) {
    const sealed = await seal(xwing, publicKey, message);
    expectBytes(await open(xwing, privateKey, sealed), message, 'a round trip');
    const error = await open(xwing, privateKey, flipBit(sealed, 0)).catch((thrown) => thrown);
    expectEqual(error.code, 'ERR_DECRYPT', 'a damaged message');
  }

  const [sender, recipient] = [toHpke(mlkem768)(), toHpkeJs(mlkem768)];
  const { enc, shared_secret } = await sender.Encap((await sender.DeriveKeyPair(publicKey, false)).publicKey);
  const secret = await recipient.decap({ recipientKey: await recipient.deriveKeyPair(publicKey), enc });
  expectBytes(new Uint8Array(secret), shared_secret, 'the adapters');
}
