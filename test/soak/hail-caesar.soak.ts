import { soak } from './soak.js';

soak('hail-caesar');
