// The installed Firefox, headless.

import { inBrowser } from '../lib/in-browser.js';

export default inBrowser('firefox');
