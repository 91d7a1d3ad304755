import { useLayoutEffect, useRef, type RefObject } from 'react';

/**
 * Keeps a keyboard's place when a button removes itself or adds something. `focus` takes a selector within the
 * element that holds `ref`, and acts after the next render, on the last match or the first control inside it.
 */
export function useFocusAfter<Holder extends HTMLElement>(): [
  ref: RefObject<Holder>,
  focus: (selector: string) => void,
] {
  const ref = useRef<Holder>(null);
  const wanted = useRef<string>();
  useLayoutEffect(() => {
    if (wanted.current === undefined) return;
    const found = [...(ref.current?.querySelectorAll<HTMLElement>(wanted.current) ?? [])].at(-1);
    (found?.querySelector<HTMLElement>('input, select, textarea') ?? found?.querySelector('button') ?? found)?.focus();
    wanted.current = undefined;
  });
  return [
    ref,
    (selector) => {
      wanted.current = selector;
    },
  ];
}
