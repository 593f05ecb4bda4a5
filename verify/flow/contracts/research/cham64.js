import { byExport } from '../common.js';
import { chamCalls } from './cham128.js';

export default { exports: byExport([chamCalls(8, 16, 88)]), open: ['other lengths'] };
