import { setUpAnswers } from './answers.js';
import { followChoice } from './choice.js';
import { byId, messageOf, say } from './dom.js';
import { setUpExchange } from './exchange.js';
import { loadSets } from './sets.js';
import { setUpSpeed } from './speed.js';

try {
  say('load-status', 'Loading the library…');
  const sets = await loadSets();
  setUpAnswers(sets);
  followChoice(sets, [setUpExchange(), setUpSpeed()]);
  say('load-status', '');
  byId('demo', HTMLElement).hidden = false;
} catch (error) {
  say('load-status', messageOf(error), 'bad');
}
