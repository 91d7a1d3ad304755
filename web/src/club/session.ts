import { createContext, useContext } from 'react';
import type { ClubInfo, KeyInfo } from '../../../src/clubs/club.dto';
import { storedText } from '../shell/store';

export type CurrentKey = KeyInfo & { readonly club: ClubInfo };

/** Who is editing. */
export interface Session {
  readonly key: string;
  readonly me: CurrentKey;
  /** The club's address in the API. */
  readonly path: string;
  readonly canEdit: boolean;
  /** Reads the club again, after it has changed. */
  readonly refresh: () => void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('The editor must be inside a SessionContext.');
  return session;
}

/** A new club's key, until its owner says that it is saved. The server never shows it again. */
export const unsavedKey = storedText('sessionStorage', 'umpire.unsaved-key');
