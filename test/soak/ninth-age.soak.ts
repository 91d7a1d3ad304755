import { soak } from './soak.js';

soak('ninth-age');
