// The page's tests share one start of each browser.

import { inEachBrowser } from './browser.js';
import answers from './page/answers.js';
import exchange from './page/exchange.js';
import layout from './page/layout.js';
import loading from './page/loading.js';
import speed from './page/speed.js';

inEachBrowser('the demo page', (test) => {
  for (const define of [exchange, answers, speed, loading, layout]) define(test);
});
