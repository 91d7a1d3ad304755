import { useSyncExternalStore } from 'react';

export interface Store<Value> {
  readonly get: () => Value;
  readonly set: (value: Value) => void;
  readonly use: () => Value;
}

/** A piece of text that the whole page shares and the browser remembers, if it lets us store anything. */
export function storedText(storage: 'localStorage' | 'sessionStorage', name: string): Store<string | undefined> {
  const listeners = new Set<() => void>();
  let current: string | undefined;
  try {
    current = window[storage].getItem(name) ?? undefined;
  } catch {
    // Storage is blocked, so nothing was remembered.
  }
  const get = (): string | undefined => current;
  const subscribe = (listener: () => void): (() => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return {
    get,
    use: () => useSyncExternalStore(subscribe, get),
    set(value) {
      current = value;
      try {
        if (value === undefined) window[storage].removeItem(name);
        else window[storage].setItem(name, value);
      } catch {
        // Storage is blocked, so the value lasts until the page is closed.
      }
      for (const listener of listeners) listener();
    },
  };
}
