import { describeFolder } from '../support/folder.js';

describeFolder(__dirname);
