import { useLayoutEffect, useState } from 'react';
import { storedText } from '../../shell/store';
import { readScene } from './read-scene';
import type { Scene } from './scene';

const MOST_UNDONE = 100;

/** So that a visit to the club editor, or a reload, loses nothing. */
const remembered = storedText('sessionStorage', 'umpire.scene');

/** Changes that follow one another with the same `gesture`, such as the moves of one drag, are undone as one. */
export type Change = (next: Scene, gesture?: string) => void;

export interface History {
  readonly scene: Scene | undefined;
  readonly change: Change;
  readonly undo: (() => void) | undefined;
  readonly redo: (() => void) | undefined;
}

interface Timeline {
  readonly scenes: readonly Scene[];
  readonly now: number;
  readonly gesture?: string;
}

function recall(): Timeline {
  const scene = readScene(remembered.get() ?? '');
  return scene ? { scenes: [scene], now: 0 } : { scenes: [], now: -1 };
}

export function useHistory(): History {
  const [{ scenes, now }, setTimeline] = useState(recall);
  const scene = scenes[now];
  useLayoutEffect(() => {
    if (scene) remembered.set(JSON.stringify(scene));
  }, [scene]);
  const goTo = (index: number): (() => void) | undefined =>
    scenes[index] && (() => setTimeline({ scenes, now: index }));
  return {
    scene,
    undo: goTo(now - 1),
    redo: goTo(now + 1),
    change: (next, gesture) =>
      setTimeline((last) => {
        const continues = gesture !== undefined && gesture === last.gesture;
        const kept = last.scenes.slice(0, continues ? last.now : last.now + 1).slice(-MOST_UNDONE);
        return { scenes: [...kept, next], now: kept.length, gesture };
      }),
  };
}
