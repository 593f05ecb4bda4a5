import * as library from 'mlkem-wat/nowasm';
import { expectForetold } from '../inside/expect.js';
import { checkMlKem } from '../inside/ml-kem.js';

export const needs = 'nothing';

export default function check(host) {
  expectForetold(library);
  checkMlKem(library, host);
}
