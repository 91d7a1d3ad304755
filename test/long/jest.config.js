// Wide sweeps of what other tests check case by case. Their names keep them out of `npm test`, and so of CI's time limit.
import base from '../../jest.config.js';

export default { ...base, rootDir: '../..', testMatch: ['<rootDir>/test/*/*.long.ts'] };
