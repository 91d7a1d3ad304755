/** Carries a draft's changes over to a version that someone else has published meanwhile. */
import { withField } from '../../forms/schema';
import { freeSlug } from '../slug';
import { alike, withPart, type HouseRule, type RulesetDocument } from './document';

export interface Combined {
  readonly document: RulesetDocument;
  /** What both sides changed in different ways. The draft's form is kept, and a rule outlives its removal. */
  readonly clashes: readonly (HouseRule | 'title' | 'description' | 'extends')[];
}

const byId = ({ rules = [] }: Partial<RulesetDocument>): Map<string, HouseRule> =>
  new Map(rules.map((rule) => [rule.id, rule]));

const clash = (base: unknown, mine: unknown, theirs: unknown): boolean =>
  !alike(base, mine) && !alike(base, theirs) && !alike(mine, theirs);

/** `base` is the version that `mine` was started from, and is empty if there was none. */
export function combine(base: Partial<RulesetDocument>, mine: RulesetDocument, theirs: RulesetDocument): Combined {
  const clashes: Combined['clashes'][number][] = [];
  let document = mine;
  for (const field of ['title', 'description', 'extends'] as const) {
    if (clash(base[field], mine[field], theirs[field])) clashes.push(field);
    if (alike(base[field], mine[field])) document = withField(document, field, theirs[field]);
  }

  const repeal = [...new Set([...(mine.repeal ?? []), ...(theirs.repeal ?? [])])].filter(
    (id) => !base.repeal?.includes(id) || (mine.repeal?.includes(id) && theirs.repeal?.includes(id)),
  );

  const [original, my, their] = [byId(base), byId(mine), byId(theirs)];
  const shared = (rules: Map<string, HouseRule>, others: Map<string, HouseRule>): string[] =>
    [...rules.keys()].filter((id) => others.has(id));
  const reordered = !alike(shared(my, original), shared(original, my));
  const ids = [...new Set(reordered ? [...my.keys(), ...their.keys()] : [...their.keys(), ...my.keys()])];
  const rules = ids.flatMap((id) => {
    const [was, ours, other] = [original.get(id), my.get(id), their.get(id)];
    if (!clash(was, ours, other)) return (alike(was, ours) ? other : ours) ?? [];
    // Two new rules that happen to share a name are both kept.
    if (!was && ours && other) return [other, { ...ours, id: freeSlug(id, ids) }];
    const kept = ours ?? other ?? [];
    clashes.push(...[kept].flat());
    return kept;
  });
  // A draft may hold two rules under one name, for the check to point out.
  const twins = (mine.rules ?? []).filter((rule) => my.get(rule.id) !== rule);
  return { document: withPart(withPart(document, 'repeal', repeal), 'rules', [...rules, ...twins]), clashes };
}
