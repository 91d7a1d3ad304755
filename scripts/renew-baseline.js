// Makes the current specs those that later changes must not break.
import { copyFileSync } from 'node:fs';

for (const name of ['openapi.json', 'schema.graphql']) copyFileSync(`openapi/${name}`, `openapi/baseline/${name}`);
