import { readFileSync } from 'node:fs';

/** Parses a file of the project's vectors/ folder. */
export const loadVectors = (name) =>
  JSON.parse(readFileSync(new URL(`../../vectors/${name}`, import.meta.url), 'utf8'));
