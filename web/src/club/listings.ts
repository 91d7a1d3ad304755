/** What the club has, and what it can build on. */
import type { PublicRuleset, RulesetSummary } from '../../../src/rulesets/version.dto';
import { api } from '../shell/api';
import { useLocale } from '../shell/text';
import { useLoad, type Loaded } from '../shell/use-load';
import { useSession } from './session';

export interface SystemInfo {
  readonly id: string;
  readonly title: string;
}

export function useSystems(): Loaded<SystemInfo[]> {
  return useLoad((signal) => api<SystemInfo[]>('/v1/systems', { signal }), [useLocale()]);
}

export function useRulesets(): Loaded<RulesetSummary[]> {
  const { key, path } = useSession();
  return useLoad((signal) => api<RulesetSummary[]>(`${path}/rulesets`, { key, signal }), [key, path, useLocale()]);
}

/** The club's own rulesets for a game, and then those of public clubs. */
export function useParents(system: string): Loaded<PublicRuleset[]> {
  const { key, me, path } = useSession();
  return useLoad(
    async (signal) => {
      const [own, others] = await Promise.all([
        api<RulesetSummary[]>(`${path}/rulesets`, { key, signal }),
        api<PublicRuleset[]>(`/v1/${system}/public-rulesets`, { query: { limit: 200 }, signal }),
      ]);
      return [
        ...own.filter((one) => one.system === system).map(({ ref, title }) => ({ ref, title, clubName: me.club.name })),
        ...others.filter(({ ref }) => !ref.startsWith(`${me.club.slug}/`)),
      ];
    },
    [key, path, system, useLocale()],
  );
}

/** Of `club/name@3`. */
export const versionPath = (ref: string): string =>
  `/v1/clubs/${ref.replace('/', '/rulesets/').replace('@', '/versions/')}`;
