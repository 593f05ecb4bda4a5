import * as library from 'mlkem-wat/kyber';
import { checkKems } from '../inside/ml-kem.js';
import vectors from '../inside/vectors/kyber.js';

export default function check(host) {
  checkKems([library.kyber512, library.kyber768, library.kyber1024], vectors, host);
}
