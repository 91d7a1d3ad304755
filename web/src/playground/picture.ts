/** The server's pictures, as elements that the page can point into. */
import { useLayoutEffect, useRef, type RefObject } from 'react';
import { send, type Call } from '../shell/api';
import type { Point } from './scene/pieces';
import type { Size } from './use-size';

export interface Picture {
  readonly svg: Element;
  /** The table area under it, from its bottom-left corner. */
  readonly view: Point & Size;
}

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** A width that the server draws. It goes in steps, so that a slight change of size asks for nothing. */
export const drawnWidth = (pixels: number): number => clamp(Math.round(pixels / 20) * 20, 320, 2000);

export async function loadPicture(path: string, width: number, call: Call): Promise<Picture> {
  const response = await send(`${path}/picture`, { ...call, query: { width, caption: false } });
  const svg = new DOMParser().parseFromString(await response.text(), 'image/svg+xml').documentElement;
  const [x = 0, y = 0, across = 1, up = 1] = (svg.getAttribute('data-view') ?? '').split(' ').map(Number);
  return { svg, view: { x, y, width: across, height: up } };
}

/** Keeps a picture inside the element that is given the ref. */
export function useMounted(picture: Picture | undefined): RefObject<HTMLDivElement> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => ref.current?.replaceChildren(...(picture ? [picture.svg] : [])), [picture]);
  return ref;
}
