/** What a mouse, a pen or fingers do on the table: drag a piece, turn it, pan and pinch. */
import { useEffect, useRef, type DOMAttributes, type PointerEvent } from 'react';
import { clamp } from '../picture';
import {
  bearing,
  canTurn,
  distance,
  isInPlay,
  poseOf,
  type Piece,
  type Point,
  type Pose,
  type Table,
} from '../scene/pieces';
import { pinning, type Lens } from './camera';
import { drawnIdOf } from './drawn';
import type { Viewport } from './use-camera';

/** In pixels. */
const KNOB_REACH = 54;
const GRIP = { mouse: 12, finger: 22 };
const LEAST_DRAG = 4;

const TURN_STEP = 5;

export type Mover = (to: Pose) => void;

interface Hands {
  readonly viewport: Viewport;
  readonly table: Table;
  readonly pieces: readonly Piece[];
  readonly selected: Piece | undefined;
  readonly onPick: (piece: Piece | undefined) => void;
  /** Begins one move, which is undone as one. */
  readonly onGrab: (piece: Piece) => Mover;
}

interface Gesture {
  readonly start: Point;
  readonly follow: (pixel: Point, fine: boolean) => void;
  readonly onTap?: () => void;
  readonly holdsPiece?: boolean;
  moved?: boolean;
}

/** Where the handle that turns a piece is on the screen. */
export function knobOf(pose: Pose, lens: Lens): Point {
  const { x, y } = lens.toScreen(pose);
  const angle = (pose.heading * Math.PI) / 180;
  return { x: x + KNOB_REACH * Math.sin(angle), y: y - KNOB_REACH * Math.cos(angle) };
}

const rounded = (value: number, step: number): number => Math.round(value / step) * step;

export function useGestures({ viewport, table, pieces, selected, onPick, onGrab }: Hands): DOMAttributes<HTMLElement> {
  const { ref, camera, lens, size, aim } = viewport;
  const pointers = useRef(new Map<number, Point>()).current;
  const gesture = useRef<Gesture>();

  useEffect(() => {
    // A swipe over bare table scrolls the page. One that holds a piece, or pinches, must not.
    const keep = (event: TouchEvent): void => {
      if (event.cancelable && (gesture.current?.holdsPiece || event.touches.length > 1)) event.preventDefault();
    };
    const element = ref.current;
    element?.addEventListener('touchstart', keep, { passive: false });
    return () => element?.removeEventListener('touchstart', keep);
  }, [ref]);

  const pixelOf = ({ clientX, clientY, currentTarget }: PointerEvent<HTMLElement>): Point => {
    const { left, top } = currentTarget.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  /** The nearest centre comes first, so that a small piece on a large one can be picked up. */
  function pieceAt(pixel: Point, target: EventTarget, grip: number): Piece | undefined {
    const away = (piece: Piece): number => distance(lens.toScreen(poseOf(piece)), pixel);
    const [near] = pieces
      .filter((piece) => piece.list !== 'terrain' && isInPlay(piece) && away(piece) <= grip)
      .sort((a, b) => away(a) - away(b));
    const under = target instanceof Element ? drawnIdOf(target) : undefined;
    return near ?? pieces.find(({ id }) => id === under);
  }

  function turning(piece: Piece, start: Point): Gesture {
    const [pose, move] = [poseOf(piece), onGrab(piece)];
    const follow: Gesture['follow'] = (pixel, fine) =>
      move({ ...pose, heading: rounded(bearing(pose, lens.toTable(pixel)), fine ? 1 : TURN_STEP) });
    return { start, follow, holdsPiece: true };
  }

  function dragging(piece: Piece, start: Point): Gesture {
    const [pose, move, from] = [poseOf(piece), onGrab(piece), lens.toTable(start)];
    const follow: Gesture['follow'] = (pixel, fine) => {
      const to = lens.toTable({ x: clamp(pixel.x, 0, size.width), y: clamp(pixel.y, 0, size.height) });
      const along = (axis: keyof Point, length: number): number =>
        clamp(pose[axis] + rounded(to[axis] - from[axis], fine ? 0.01 : 0.1), 0, length);
      move({ ...pose, x: along('x', table.width), y: along('y', table.depth) });
    };
    return { start, follow, holdsPiece: true };
  }

  function panning(start: Point): Gesture {
    const held = lens.toTable(start);
    return { start, follow: (pixel) => aim(pinning(held, pixel, camera.span, size)), onTap: () => onPick(undefined) };
  }

  function pinching(start: Point): Gesture {
    const fingers = (): [middle: Point, apart: number] => {
      const [a = start, b = start] = pointers.values();
      return [{ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, Math.max(1, distance(a, b))];
    };
    const [middle, apart] = fingers();
    const held = lens.toTable(middle);
    const follow = (): void => {
      const [pixel, spread] = fingers();
      aim(pinning(held, pixel, (camera.span * apart) / spread, size));
    };
    return { start, follow, moved: true };
  }

  function begin(event: PointerEvent<HTMLElement>, pixel: Point): Gesture {
    if (pointers.size > 1) return pinching(pixel);
    const grip = event.pointerType === 'touch' ? GRIP.finger : GRIP.mouse;
    if (selected && canTurn(selected) && distance(knobOf(poseOf(selected), lens), pixel) <= grip)
      return turning(selected, pixel);
    const piece = pieceAt(pixel, event.target, grip);
    if (!piece) return panning(pixel);
    onPick(piece);
    return dragging(piece, pixel);
  }

  const end = ({ pointerId }: PointerEvent): void => {
    pointers.delete(pointerId);
    gesture.current = undefined;
  };

  return {
    // The piece's button takes the focus, and would lose it to the page.
    onMouseDown: (event) => event.preventDefault(),
    onPointerDown(event) {
      if (event.button !== 0) return;
      const pixel = pixelOf(event);
      pointers.set(event.pointerId, pixel);
      gesture.current = begin(event, pixel);
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      const held = gesture.current;
      if (!held || !pointers.has(event.pointerId)) return;
      const pixel = pixelOf(event);
      pointers.set(event.pointerId, pixel);
      held.moved ||= distance(held.start, pixel) >= LEAST_DRAG;
      if (held.moved) held.follow(pixel, event.shiftKey);
    },
    onPointerUp(event) {
      if (!gesture.current?.moved) gesture.current?.onTap?.();
      end(event);
    },
    onPointerCancel: end,
  };
}
