// Files that may hold a key of ours in a way that is not read here: what each is, and what to do with it.

export const PKCS12 = 'a PKCS#12 archive: unpack it first, with `openssl pkcs12 -noenc -in FILE`';
export const PKCS7 =
  'a PKCS#7 or CMS file: unpack it first, with `openssl pkcs7 -print_certs -inform DER -in FILE` (or -inform PEM)';
export const REQUEST =
  'a certificate request: take its key first, with `openssl req -pubkey -noout -in FILE`';
export const JKS =
  'a Java keystore (JKS or JCEKS): unpack it first, with `keytool -exportcert` or `KeyStore.getKey`';
export const AGE = 'a file that age has encrypted: decrypt it first, with `age --decrypt FILE`';

/** For a key that is encrypted in a way that `importEncryptedKey` does not undo. */
export const ENCRYPT_AGAIN = 'convert it first, with `openssl pkcs8 -topk8 -in FILE`';
