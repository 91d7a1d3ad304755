import { readFileSync } from 'node:fs';
import type { RulesetDocument } from '../../generated/api.js';
import { UmpireError } from '../client/error.js';

/** A document, the path of a YAML or JSON file that holds one, or that file's bytes. */
export type RulesetInput = RulesetDocument | string | URL | Uint8Array;

/** By `club/name`, or `club/name@3` to give the version. One that extends another comes after it. */
export type Rulesets = Readonly<Record<string, RulesetInput>>;

export interface GivenRuleset {
  readonly club: string;
  readonly name: string;
  readonly version: number;
  readonly ref: string;
  /** A document, or a file's bytes. */
  readonly content: object;
}

const REF = /^([a-z0-9]+(?:-[a-z0-9]+)*)\/([a-z0-9]+(?:-[a-z0-9]+)*)(?:@([1-9]\d{0,2}))?$/;

export function contentOf(input: RulesetInput): object {
  if (typeof input === 'string' || input instanceof URL) return readFileSync(input);
  return ArrayBuffer.isView(input) ? Buffer.from(input) : input;
}

function refuse(detail: string): never {
  throw new UmpireError({ status: 400, code: 'INVALID_REQUEST', detail, errors: [{ pointer: '', message: detail }] });
}

export function givenRulesets(rulesets: Rulesets): GivenRuleset[] {
  const latest = new Map<string, number>();
  return Object.entries(rulesets).map(([key, input]) => {
    const [, club = '', name = '', number] =
      REF.exec(key) ?? refuse(`Name a ruleset as "club/name" or "club/name@3", up to @999, not "${key}".`);
    const before = latest.get(`${club}/${name}`) ?? 0;
    const version = number ? Number(number) : before + 1;
    if (version <= before) refuse(`${key} is listed after version ${before}. List versions in rising order.`);
    latest.set(`${club}/${name}`, version);
    return { club, name, version, ref: `${club}/${name}@${version}`, content: contentOf(input) };
  });
}

/** The same refusal, saying which of several rulesets it is about. */
export function about(
  ref: string,
  { status, code, errors }: Pick<UmpireError, 'status' | 'code' | 'errors'>,
): UmpireError {
  const lines = errors.map(({ line, pointer, message }) =>
    [line && `line ${line}`, pointer, message].filter(Boolean).join(': '),
  );
  return new UmpireError({ status, code, errors, detail: [`${ref} cannot be loaded.`, ...lines].join('\n  ') });
}
