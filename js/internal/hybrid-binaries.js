// The hybrids' two binaries, which `hybrid` and `tls` share.
import p256Binary from '#wasm/hybrid-p256';
import x25519Binary from '#wasm/hybrid-x25519';
import { load } from './load.js';

export const withX25519 = /* @__PURE__ */ load(x25519Binary);
export const withP256 = /* @__PURE__ */ load(p256Binary);
