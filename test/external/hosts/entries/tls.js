import * as library from 'mlkem-wat/tls';
import { kemsOf } from '../../../support/hybrid-list.js';
import { checkHybrids } from '../inside/hybrid.js';

export default function check(host) {
  checkHybrids(kemsOf('tls', library), host);
}
