/** Unpublished work, kept in the browser as it is typed, one item for each ruleset. Tabs share it. */
import { useMemo, useSyncExternalStore } from 'react';
import { fieldsOf } from '../../forms/schema';
import type { RulesetDocument } from './document';

export interface Draft {
  /** The version that it was started from, or 0. */
  readonly basedOn: number;
  readonly document: RulesetDocument;
  readonly note?: string;
}

const prefixOf = (club: string): string => `umpire.draft.${club}/`;

/** What the browser refused to store. It lasts until the page is closed. */
const unstored = new Map<string, string | null>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const read = (item: string): string | undefined =>
  (unstored.has(item) ? unstored.get(item) : attempt(() => localStorage.getItem(item))) ?? undefined;

function parse(stored: string | undefined): Draft | undefined {
  const draft = attempt((): unknown => JSON.parse(stored ?? ''));
  const { basedOn, document } = fieldsOf(draft);
  return typeof basedOn === 'number' && typeof fieldsOf(document).system === 'string' ? (draft as Draft) : undefined;
}

const warnOfLoss = (event: BeforeUnloadEvent): void => {
  if ([...unstored.values()].some(Boolean)) event.preventDefault();
};

/** Undefined drops it. */
export function saveDraft(club: string, name: string, draft: Draft | undefined): void {
  const item = prefixOf(club) + name;
  try {
    if (draft) localStorage.setItem(item, JSON.stringify(draft));
    else localStorage.removeItem(item);
    unstored.delete(item);
  } catch {
    unstored.set(item, draft ? JSON.stringify(draft) : null);
    addEventListener('beforeunload', warnOfLoss);
  }
  for (const listener of listeners) listener();
}

export function draftsOf(club: string): [name: string, draft: Draft][] {
  const prefix = prefixOf(club);
  const items = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unstored.keys()]);
  return [...items].sort().flatMap((item): [string, Draft][] => {
    const draft = item.startsWith(prefix) ? parse(read(item)) : undefined;
    return draft ? [[item.slice(prefix.length), draft]] : [];
  });
}

/** `safe` is false if it would not survive a reload. */
export function useDraft(club: string, name: string): { draft: Draft | undefined; safe: boolean } {
  const item = prefixOf(club) + name;
  const stored = useSyncExternalStore(subscribe, () => read(item));
  return { draft: useMemo(() => parse(stored), [stored]), safe: !unstored.get(item) };
}
