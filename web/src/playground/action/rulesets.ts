/** The rulesets that a visitor can use: the public ones, and those of the club whose key they hold. */
import type { PublicRuleset, RulesetSummary } from '../../../../src/rulesets/version.dto';
import { api, ApiError } from '../../shell/api';
import { texts } from '../../shell/text';
import { BASE } from '../scene/scene';

export interface Rulesets {
  readonly offered: readonly PublicRuleset[];
  /** The key goes only with its own club's rulesets. */
  readonly keyFor: (ref: string) => string | undefined;
}

interface Club {
  readonly slug: string;
  readonly name: string;
}

async function clubOf(key: string, signal: AbortSignal): Promise<Club | undefined> {
  try {
    return (await api<{ club: Club }>('/v1/key', { key, signal })).club;
  } catch (error) {
    // A key that has been revoked leaves its holder a visitor like any other.
    if (error instanceof ApiError && error.problem.status === 401) return undefined;
    throw error;
  }
}

export async function loadRulesets(system: string, key: string | undefined, signal: AbortSignal): Promise<Rulesets> {
  const [shared, club] = await Promise.all([
    api<PublicRuleset[]>(`/v1/${system}/public-rulesets`, { signal }),
    key === undefined ? undefined : clubOf(key, signal),
  ]);
  if (!club) return { offered: shared, keyFor: () => undefined };
  const isOwn = (ref: string): boolean => ref.startsWith(`${club.slug}/`);
  const own = (await api<RulesetSummary[]>(`/v1/clubs/${club.slug}/rulesets`, { key, signal }))
    .filter((ruleset) => ruleset.system === system)
    .map(({ ref, title }) => ({ ref, title, clubName: club.name }));
  return {
    offered: [...own, ...shared.filter(({ ref }) => !isOwn(ref))],
    keyFor: (ref) => (isOwn(ref) ? key : undefined),
  };
}

const useText = texts({ en: { base: 'Base rules' }, ru: { base: 'Базовые правила' } });

export function useRulesetTitle({ offered }: Rulesets): (ref: string) => string {
  const { base } = useText();
  return (ref) => (ref === BASE ? base : (offered.find((ruleset) => ruleset.ref === ref)?.title ?? ref));
}
