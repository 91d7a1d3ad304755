// These take many minutes, so their names keep them out of `npm test`.
import base from '../../jest.config.js';

export default {
  ...base,
  rootDir: '../..',
  testMatch: ['<rootDir>/test/soak/*.soak.ts'],
  testTimeout: 12 * 60 * 60 * 1000,
  maxWorkers: 3,
};
