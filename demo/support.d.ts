// Types for the helpers in test/support/ that the page shares with the tests. site.js maps the names.

declare module 'test-support/bytes.js' {
  export function toHex(bytes: Uint8Array): string;
  export function flipBit(bytes: Uint8Array, bit: number): Uint8Array;
}

declare module 'test-support/known-answers.js' {
  export function checkKnownAnswer(kem: import('mlkem-wat').Kem, vector: object): void;
}

declare module 'test-support/hybrid-answers.js' {
  export function checkHybridAnswer(kem: import('mlkem-wat').Kem, vector: object): void;
}
