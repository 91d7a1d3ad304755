import { LIMITS } from '../engine/limits.js';

export const MIB = 2 ** 20;

export const BODY_LIMIT = LIMITS.jsonMib.most * MIB;
export const YAML_LIMIT = LIMITS.yamlKib.most * 1024;
export const BODY_LIMITS = `A body may be at most ${BODY_LIMIT / MIB} MiB of JSON, or ${YAML_LIMIT / 1024} KiB of YAML.`;

export const MOST_EXPORT_MIB = 256;

/** Requests a minute. */
export const DEFAULT_RATE_LIMIT = 12_000;

export interface OddsLimits {
  readonly workers: number;
  /** For the odds of one request. */
  readonly seconds: number;
}

export const DEFAULT_ODDS_LIMITS: OddsLimits = { workers: 2, seconds: 10 };

/** The limits that an operator sets. */
export class Limits {
  /** Of a club's export, going out or coming in. */
  readonly exportBytes: number;

  constructor(
    private readonly exportMib = 32,
    readonly odds = DEFAULT_ODDS_LIMITS,
  ) {
    this.exportBytes = exportMib * MIB;
  }

  get exportRefusal(): string {
    return `An export may be at most ${this.exportMib} MiB on this server. Its operator can raise EXPORT_LIMIT_MIB.`;
  }
}
