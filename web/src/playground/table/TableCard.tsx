import { useRef, type ReactElement, type RefObject } from 'react';
import { SchemaForm, type Fields } from '../../forms';
import { texts, useLocale } from '../../shell/text';
import { useLoad } from '../../shell/use-load';
import type { Rulesets } from '../action/rulesets';
import { useFigures } from '../figures';
import type { Game } from '../game';
import { drawnWidth, loadPicture } from '../picture';
import { withNewPiece } from '../scene/new-piece';
import {
  listsOf,
  normalised,
  placed,
  pointerTo,
  poseOf,
  sidesOf,
  tableOf,
  withoutPiece,
  withPiece,
  type Piece,
  type Place,
} from '../scene/pieces';
import { idsFor, renamed, withOptions } from '../scene/references';
import { rearranged, type Scene } from '../scene/scene';
import type { History } from '../scene/use-history';
import { usePieceTitle } from '../titles';
import { Refusal } from '../Refusal';
import { BoardView } from './BoardView';
import { PieceEditor } from './PieceEditor';
import { PieceList } from './PieceList';
import { ScaleBar } from './ScaleBar';
import './table.css';
import { useCamera } from './use-camera';
import { useGestures } from './use-gestures';
import { ViewButtons } from './ViewButtons';

const useText = texts({
  en: { table: 'Table', add: 'Add', undo: 'Undo', redo: 'Redo', rest: 'Table size, turn and armies' },
  ru: { table: 'Стол', add: 'Добавить', undo: 'Отменить', redo: 'Вернуть', rest: 'Размер стола, ход и армии' },
});

/** In milliseconds, so that a drag or a word does not ask for a picture at each step. */
const QUIET = 120;

/** A picture is about this much wider than its table. */
const WITH_RULER = 1.06;

interface TableCardProps {
  readonly game: Game;
  readonly rulesets: Rulesets;
  readonly scene: Scene;
  readonly history: History;
  readonly pieces: readonly Piece[];
  readonly selected: Piece | undefined;
  readonly heading: RefObject<HTMLHeadingElement>;
  readonly onSelect: (place: Place | undefined) => void;
}

export function TableCard(props: TableCardProps): ReactElement {
  const { game, rulesets, scene, history, pieces, selected, heading, onSelect } = props;
  const { board, ruleset } = scene;
  const text = useText();
  const locale = useLocale();
  const figures = useFigures();
  const pieceTitle = usePieceTitle();
  const list = useRef<HTMLDivElement>(null);
  const table = tableOf(board, game.board);
  const viewport = useCamera(table, pieces, selected);
  const lists = listsOf(game.board).map(([name]) => name);

  const width = drawnWidth(table.width * viewport.lens.scale * WITH_RULER);
  const drawn = useLoad(
    async (signal) => {
      const call = { body: { board, ruleset }, key: rulesets.keyFor(ruleset), signal };
      return { ...(await loadPicture(`/v1/${game.id}`, width, call)), pieces };
    },
    [board, ruleset, width, locale],
    QUIET,
  );
  // A board that is refused keeps its last picture and its problems, so that it can be put right.
  const last = useRef(drawn);
  if (!drawn.loading) last.current = { ...drawn, value: drawn.value ?? last.current.value };
  const { value: picture, problem } = last.current;
  const problems = problem?.errors ?? [];

  const setBoard = (next: Fields, gesture?: string): void =>
    history.change(rearranged(scene, { board: next }), gesture);
  const focusOn = (place: Place): void =>
    list.current?.querySelector<HTMLElement>(`[data-place="${pointerTo(place)}"]`)?.focus({ preventScroll: true });
  const remove = (piece: Piece): void => {
    setBoard(withoutPiece(board, piece));
    onSelect(undefined);
    heading.current?.focus({ preventScroll: true });
  };
  const add = (name: string): void => {
    const added = withNewPiece(game, board, name, viewport.camera, selected);
    setBoard(added.board);
    onSelect(added.place);
    requestAnimationFrame(() => focusOn(added.place));
  };
  const rename = ({ id }: Piece, to: string, gesture: string): void =>
    history.change(rearranged(scene, { board: renamed(board, id, to), input: renamed(scene.input, id, to) }), gesture);
  const gestures = useGestures({
    ...{ viewport, table, pieces, selected },
    onPick(piece) {
      onSelect(piece);
      if (piece) focusOn(piece);
    },
    onGrab(piece) {
      const gesture = `drag ${performance.now()}`;
      return (to) => setBoard(placed(board, pieces, piece, to), gesture);
    },
  });
  const pose = selected && poseOf(selected);

  return (
    <section className="card stack" aria-labelledby="table-heading">
      <div className="row spread">
        <h2 id="table-heading" ref={heading} tabIndex={-1}>
          {text.table}
        </h2>
        <div className="row adders" role="group" aria-label={text.add}>
          {lists.map((name) => (
            <button
              key={name}
              className="small"
              aria-label={`${text.add}: ${pieceTitle(name)}`}
              onClick={() => add(name)}
            >
              + {pieceTitle(name)}
            </button>
          ))}
        </div>
        <div className="row history">
          <button className="small quiet" aria-disabled={!history.undo} onClick={history.undo}>
            {text.undo}
          </button>
          <button className="small quiet" aria-disabled={!history.redo} onClick={history.redo}>
            {text.redo}
          </button>
        </div>
      </div>
      <div className="board-frame">
        <BoardView {...{ viewport, pieces, selected, gestures }} drawn={picture} busy={drawn.loading} />
        <ViewButtons viewport={viewport} />
        <ScaleBar lens={viewport.lens} unit={game.scale} />
        <p className="readout" role="status">
          {pose &&
            `x ${figures.measured(pose.x, game.scale)} · y ${figures.measured(pose.y, game.scale)} · ` +
              figures.measured(normalised(pose.heading), 'DEGREES')}
        </p>
      </div>
      <Refusal {...{ problem, pieces }} onRetry={drawn.reload} />
      <PieceList
        {...{ table, pieces, selected, problems, onSelect }}
        holder={list}
        onMove={(piece, to) => setBoard(placed(board, pieces, piece, to), `keys ${pointerTo(piece)}`)}
        onRemove={remove}
      />
      {selected && (
        <PieceEditor
          key={pointerTo(selected)}
          {...{ game, pieces, problems }}
          piece={selected}
          onChange={(fields) => setBoard(withPiece(board, selected, fields), `edit ${pointerTo(selected)}`)}
          onRename={(id) => rename(selected, id, `name ${pointerTo(selected)}`)}
          onRemove={() => remove(selected)}
          onClose={() => {
            focusOn(selected);
            onSelect(undefined);
          }}
        />
      )}
      <details>
        <summary>{text.rest}</summary>
        <SchemaForm
          schema={withOptions(game.board, (field) => (/side$/i.test(field) ? sidesOf(pieces) : idsFor(field, pieces)))}
          system={game.id}
          value={board}
          pointer="/board"
          problems={problems.filter(({ pointer }) => !lists.includes(pointer.split('/')[2] ?? ''))}
          omit={lists}
          base={{ table: game.board.properties?.table?.default }}
          onChange={(next) => setBoard(next, 'edit board')}
        />
      </details>
    </section>
  );
}
