import { useMemo, useSyncExternalStore } from 'react';

/** `#/club/keys?a=1` has the path `['club', 'keys']`. */
export interface Route {
  readonly path: readonly string[];
  readonly query: URLSearchParams;
}

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => {
    removeEventListener('hashchange', listener);
  };
}

export function useRoute(): Route {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  return useMemo(() => {
    const [path = '', ...query] = hash.slice(1).split('?');
    return { path: path.split('/').filter(Boolean), query: new URLSearchParams(query.join('?')) };
  }, [hash]);
}
