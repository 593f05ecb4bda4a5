// Data only, written by `npm run gen`: version 0.3.0, three digits a part.
export const RELEASE = 3000;
