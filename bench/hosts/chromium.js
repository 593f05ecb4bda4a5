// The installed Chromium, headless.

import { inBrowser } from '../lib/in-browser.js';

export default inBrowser('chromium');
