import { useLayoutEffect, useRef } from 'react';
import type { PublishedVersion, RulesetCheck } from '../../../../src/rulesets/version.dto';
import { api } from '../../shell/api';
import { useLoad, type Loaded } from '../../shell/use-load';
import { useSession } from '../session';
import { alike, type RulesetDocument } from './document';
import { saveDraft, type Draft } from './drafts';

export type Version = PublishedVersion & { readonly document: RulesetDocument };

/** One ruleset, as it is published and as it is being edited. */
export interface Editing extends Draft {
  readonly name: string;
  /** Its address in the API, and on the page. */
  readonly path: string;
  readonly href: string;
  readonly latest: Version | undefined;
  readonly changed: boolean;
  /** Whether a version has been published since the draft was started. */
  readonly stale: boolean;
  readonly check: Loaded<RulesetCheck & { readonly of: RulesetDocument }>;
  readonly edit: (document: RulesetDocument) => void;
  /** Absent if there is nothing to undo. */
  readonly undo: (() => void) | undefined;
  /** Replaces the draft, or drops it, for good. */
  readonly replace: (draft: Draft | undefined) => void;
  readonly setNote: (note: string) => void;
}

const CHECK_AFTER_MS = 350;
/** Keys pressed closer together than this are undone together. */
const ONE_EDIT_MS = 800;
const MOST_UNDONE = 100;

/** `current` is the draft, or else the latest version as a draft. */
export function useEditing(name: string, latest: Version | undefined, current: Draft): Editing {
  const { key, me, path: clubPath, canEdit } = useSession();
  const path = `${clubPath}/rulesets/${name}`;
  const { document, basedOn } = current;
  const history = useRef({ earlier: [] as Draft[], at: 0, field: null as Element | null }).current;
  const check = useLoad(
    (signal) =>
      canEdit
        ? api<RulesetCheck>(`${path}/check`, { key, body: document, signal }).then((found) => ({
            ...found,
            of: document,
          }))
        : undefined,
    [key, path, JSON.stringify(document), latest?.version],
    CHECK_AFTER_MS,
  );
  const save = (draft: Draft | undefined): void =>
    saveDraft(me.club.slug, name, draft && alike(draft.document, latest?.document) ? undefined : draft);

  function edit(edited: RulesetDocument): void {
    const field = window.document.activeElement;
    const typing =
      field === history.field && field?.matches('input, textarea') && Date.now() - history.at < ONE_EDIT_MS;
    if (!typing) history.earlier = [...history.earlier.slice(1 - MOST_UNDONE), current];
    Object.assign(history, { at: Date.now(), field });
    save({ ...current, document: edited });
  }
  function undo(): void {
    history.at = 0;
    save(history.earlier.pop());
  }
  const changed = !alike(document, latest?.document);
  // The draft was published after all, though the answer never arrived.
  useLayoutEffect(() => {
    if (!changed && basedOn !== latest?.version) save(undefined);
  });
  return {
    ...current,
    name,
    path,
    href: `#/club/rulesets/${name}`,
    latest,
    changed,
    stale: changed && basedOn !== (latest?.version ?? 0),
    check,
    edit,
    undo: history.earlier.length > 0 ? undo : undefined,
    replace: (draft) => {
      history.earlier = [];
      save(draft);
    },
    setNote: (note) => save({ ...current, note }),
  };
}
