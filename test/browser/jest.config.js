// These need Chromium, so their names keep them out of `npm test`.
import base from '../../jest.config.js';

export default { ...base, rootDir: '../..', testTimeout: 300_000, testMatch: ['<rootDir>/test/browser/*.browser.ts'] };
