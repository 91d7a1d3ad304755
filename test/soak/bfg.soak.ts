import { soak } from './soak.js';

soak('bfg');
