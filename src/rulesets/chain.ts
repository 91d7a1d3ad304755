import { present } from '../engine/collections.js';
import type { Ruleset } from '../engine/rulebook/ruleset.js';
import { reject } from '../engine/schema/bad-input.js';
import type { System } from '../engine/system.js';
import { digestOf } from '../platform/digest.js';
import { SYSTEMS } from '../systems/index.js';
import { compile } from './documents/compile.js';
import type { HashedLayer } from './documents/document.js';

export const digestOfLayers = (layers: readonly HashedLayer[]): string =>
  digestOf(layers.map(({ ref, hash }) => [ref, hash]));

/** A checked version with all that it extends, root first. It needs nothing else to rule. */
export class Chain {
  readonly top: HashedLayer;
  readonly system: System;
  /** Two servers may hold different rules under one ref, so a copy of a chain is known by this. */
  readonly digest: string;
  private compiled: Ruleset | undefined;

  constructor(readonly layers: readonly HashedLayer[]) {
    this.top = present(layers.at(-1));
    this.system = present(SYSTEMS.get(this.top.document.system));
    this.digest = digestOfLayers(layers);
  }

  get ruleset(): Ruleset {
    return (this.compiled ??= compile(this.system.book, this.layers));
  }
}

export function requireSystem(chain: Chain | undefined, system: System, pointer: string): void {
  if (chain && chain.system !== system)
    reject(pointer, `${chain.top.ref} is for ${chain.system.id}, not ${system.id}.`);
}
