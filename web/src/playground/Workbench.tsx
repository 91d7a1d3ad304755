import { useRef, useState, type ReactElement } from 'react';
import { fieldsOf } from '../forms/schema';
import { ActionCard } from './action/ActionCard';
import type { Rulesets } from './action/rulesets';
import { actionOf, type Game } from './game';
import { OddsCard } from './odds/OddsCard';
import { Rulings } from './ruling/Rulings';
import { useAttempt } from './ruling/use-attempt';
import { piecesOf, pointerTo } from './scene/pieces';
import { carriedOn, requestOf, type Scene } from './scene/scene';
import type { History } from './scene/use-history';
import { ShareCard } from './share/ShareCard';
import { TableCard } from './table/TableCard';

interface WorkbenchProps {
  readonly game: Game;
  readonly rulesets: Rulesets;
  readonly scene: Scene;
  readonly history: History;
  readonly resolveAtOnce: boolean;
}

export function Workbench({ game, rulesets, scene, history, resolveAtOnce }: WorkbenchProps): ReactElement {
  const [selection, select] = useState<string>();
  const tableHeading = useRef<HTMLHeadingElement>(null);
  const { attempt, resolve, dismiss } = useAttempt(scene, rulesets, resolveAtOnce);
  const pieces = piecesOf(scene.board, game.board);
  const selected = pieces.find((piece) => pointerTo(piece) === selection);
  const current = attempt?.scene === scene ? attempt : undefined;
  const problems = current?.trials.flatMap(({ problem }) => problem?.errors ?? []) ?? [];
  const action = actionOf(game, scene.action);
  const attempted = attempt && actionOf(game, attempt.scene.action);
  // An example's words outlast a change to it. If they went, the table would jump under the hand that drags a piece.
  const origin = useRef(scene.example);
  origin.current = scene.example ?? origin.current;
  const about = game.examples.find(({ id }) => id === origin.current)?.about;
  const [first] = current?.trials ?? [];

  const carryOn = (board: unknown): void => {
    history.change(carriedOn(scene, fieldsOf(board)));
    dismiss();
    tableHeading.current?.focus({ preventScroll: true });
    tableHeading.current?.scrollIntoView();
  };

  return (
    <>
      {about && <p className={`about ${scene.example === undefined ? 'outdated' : ''}`}>{about}</p>}
      <div className="workbench">
        <TableCard
          {...{ game, rulesets, scene, history, pieces, selected }}
          heading={tableHeading}
          onSelect={(piece) => select(piece && pointerTo(piece))}
        />
        <ActionCard
          {...{ game, rulesets, scene, pieces, selected, problems }}
          onChange={history.change}
          onResolve={resolve}
        />
      </div>
      {attempt && <Rulings {...{ game, rulesets, attempt }} stale={!current} onCarryOn={carryOn} />}
      {attempt && attempted && <OddsCard {...{ rulesets, attempt }} action={attempted} stale={!current} />}
      {action && (
        <ShareCard
          {...{ action, scene, rulesets }}
          request={first ? { ...first.request, ...first.ruling?.replay } : requestOf(scene)}
          resolved={first !== undefined}
        />
      )}
    </>
  );
}
