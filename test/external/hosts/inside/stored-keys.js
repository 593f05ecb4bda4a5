// Runs in a page. It stores a key by each of the docs' recipes, with a message for it, then reloads and opens them.

const MESSAGE = new TextEncoder().encode('Meet at noon');
const GCM = { name: 'AES-GCM', iv: new Uint8Array(12) };

/** Sealing and opening, with the key pair that a recipe loads. */
export const withHpke = ({ suite, ...recipe }) => ({
  ...recipe,
  seal: ({ publicKey }) => suite.Seal(publicKey, MESSAGE),
  open: (pair, { encapsulatedSecret, ciphertext }) => suite.Open(pair, encapsulatedSecret, ciphertext),
});

export const withHpkeJs = ({ suite, ...recipe }) => ({
  ...recipe,
  seal: ({ publicKey }) => suite.seal({ recipientPublicKey: publicKey }, MESSAGE),
  open: (recipientKey, { enc, ct }) => suite.open({ recipientKey, enc }, ct),
});

export const withWebCrypto = ({ createRecord, loadKeyPair }, name, { subtle } = crypto) => ({
  createRecord: () => createRecord(name),
  loadKeyPair,
  async seal({ publicKey }) {
    const { ciphertext, sharedKey } = await subtle.encapsulateKey(name, publicKey, 'AES-GCM', false, [
      'encrypt',
    ]);
    return { ciphertext, encrypted: await subtle.encrypt(GCM, sharedKey, MESSAGE) };
  },
  async open({ privateKey }, { ciphertext, encrypted }) {
    const sharedKey = await subtle.decapsulateKey(name, privateKey, ciphertext, 'AES-GCM', false, [
      'decrypt',
    ]);
    return subtle.decrypt(GCM, sharedKey, encrypted);
  },
});

/** Waits for an event of a request or a transaction of IndexedDB. */
const when = (target, event) =>
  new Promise((resolve, reject) => {
    target.addEventListener(event, () => resolve(target.result));
    target.addEventListener('error', ({ target: { error } }) => reject(error));
  });

/** Gives nothing on the first visit. On the second, it gives each recipe's opened message, and whose key opened it. */
export async function storeOrOpen(recipes) {
  const opening = indexedDB.open('keys');
  let isFirstVisit = false;
  opening.onupgradeneeded = () => {
    isFirstVisit = true;
    opening.result.createObjectStore('keys');
  };
  const database = await when(opening, 'success');
  const store = () => database.transaction('keys', 'readwrite').objectStore('keys');

  if (isFirstVisit) {
    for (const [name, { createRecord, loadKeyPair, seal }] of Object.entries(recipes)) {
      const record = await createRecord();
      const sealed = await seal(await loadKeyPair(record));
      await when(store().put({ record, sealed }, name).transaction, 'complete');
    }
    return location.reload();
  }

  const report = {};
  for (const [name, { loadKeyPair, open }] of Object.entries(recipes)) {
    const { record, sealed } = await when(store().get(name), 'success');
    const pair = await loadKeyPair(record);
    const message = new TextDecoder().decode(await open(pair, sealed));
    report[name] = { message, native: !('noClone' in pair.privateKey) };
  }
  return report;
}
