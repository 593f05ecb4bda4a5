// Data only, written by `npm run gen`: version 0.1.0, three digits a part.
export const RELEASE = 1000;
