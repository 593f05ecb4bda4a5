// Runs in Node 26: reads one request as JSON, and prints what node:crypto makes of it. Bytes are in hex.
import {
  createPrivateKey,
  createPublicKey,
  decapsulate,
  encapsulate,
  generateKeyPairSync,
} from 'node:crypto';
import { readFileSync } from 'node:fs';

const filesOf = (key, type, lock) => ({
  pem: key.export({ format: 'pem', type, ...lock }),
  der: key.export({ format: 'der', type, ...lock }).toString('hex'),
  jwk: key.export({ format: 'jwk' }),
});

const { generate, format, publicFile, privateFile, ciphertext, passphrase, cipher } = JSON.parse(
  readFileSync(0, 'utf8'),
);

function load() {
  const options = (file, type) => ({ key: format === 'der' ? Buffer.from(file, 'hex') : file, format, type });
  return {
    publicKey: createPublicKey(options(publicFile, 'spki')),
    privateKey: createPrivateKey({ ...options(privateFile, 'pkcs8'), passphrase }),
  };
}

function fresh() {
  const { publicKey, privateKey } = generateKeyPairSync(generate);
  const files = {
    publicFiles: filesOf(publicKey, 'spki'),
    privateFiles: filesOf(privateKey, 'pkcs8', cipher && { cipher, passphrase }),
  };
  if (!generate.startsWith('ml-kem')) return files;
  const sent = encapsulate(publicKey);
  return { ...files, ciphertext: sent.ciphertext.toString('hex'), sharedKey: sent.sharedKey.toString('hex') };
}

function use({ publicKey, privateKey }) {
  const sharedKey = decapsulate(privateKey, Buffer.from(ciphertext, 'hex')).toString('hex');
  return { publicFiles: filesOf(publicKey, 'spki'), sharedKey };
}

/** Node has the hybrids in WebCrypto alone. It reads our JWKs, and makes a pair of its own. */
async function withHybrid({ alg: name }) {
  const { subtle } = crypto;
  const jwkOf = (key) => subtle.exportKey('jwk', key);
  const ours = {
    publicKey: await subtle.importKey('jwk', publicFile, name, true, ['encapsulateBits']),
    privateKey: await subtle.importKey('jwk', privateFile, name, true, ['decapsulateBits']),
  };
  const own = await subtle.generateKey(name, true, ['encapsulateBits', 'decapsulateBits']);
  const sharedKey = await subtle.decapsulateBits(name, ours.privateKey, Buffer.from(ciphertext, 'hex'));
  return {
    sharedKey: Buffer.from(sharedKey).toString('hex'),
    jwks: await Promise.all([ours.publicKey, own.publicKey, own.privateKey].map(jwkOf)),
  };
}

const isHybrid = publicFile?.alg?.startsWith('MLKEM');
console.log(JSON.stringify(generate ? fresh() : isHybrid ? await withHybrid(publicFile) : use(load())));
