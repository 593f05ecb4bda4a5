import { isSupported, mlkem512, mlkem768, mlkem1024 } from 'mlkem-wat';
import { setUpAnswers } from './answers.js';
import { byId } from './dom.js';
import { setUpExchange } from './exchange.js';
import { setUpSpeed } from './speed.js';

const KEMS = [mlkem512, mlkem768, mlkem1024];

const chosenKem = () => KEMS.find((kem) => byId(kem.name, HTMLInputElement).checked) ?? mlkem768;

if (isSupported()) {
  setUpExchange(chosenKem);
  setUpAnswers(KEMS);
  setUpSpeed(chosenKem);
}
byId(isSupported() ? 'demo' : 'no-wasm', HTMLElement).hidden = false;
