import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectPath } from '../../src/platform/project-root.js';

const MOST_KINDS = 100;

/** Collects faults, and saves the first of each kind with the input that caused it. */
export class Findings {
  private readonly kinds = new Map();
  private readonly folder;

  constructor(name) {
    this.folder = projectPath('soak-faults', name);
    rmSync(this.folder, { recursive: true, force: true });
  }

  add(where, fault, input) {
    const kind = `${where}: ${fault.replace(/"[^"]*"|[\d.]+/g, '').slice(0, 60)}`;
    if (this.kinds.has(kind)) return void this.kinds.get(kind).count++;
    const file = join(this.folder, `${this.kinds.size}.json`);
    this.kinds.set(kind, { count: 1, text: `${where}: ${fault} (${file})` });
    if (this.kinds.size > MOST_KINDS) throw new Error(`Too many faults to go on:\n${this.list().join('\n')}`);
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(file, JSON.stringify({ where, fault, ...input }));
  }

  list() {
    return [...this.kinds.values()].map(({ count, text }) => `${count} × ${text}`);
  }
}
