import { describeFolder } from '../support/suite.js';

describeFolder(__dirname);
