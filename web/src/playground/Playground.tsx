import { useLayoutEffect, useState, type ReactElement } from 'react';
import { api } from '../shell/api';
import { clubKey } from '../shell/key';
import { ProblemNote } from '../shell/ProblemNote';
import { useRoute } from '../shell/route';
import { texts, useLocale } from '../shell/text';
import { useLoad } from '../shell/use-load';
import { loadRulesets } from './action/rulesets';
import { Chooser } from './Chooser';
import { loadGame, type SystemInfo } from './game';
import './playground.css';
import { openingScene, type Scene } from './scene/scene';
import { useHistory } from './scene/use-history';
import { unpackScene } from './share/link';
import { Workbench } from './Workbench';

const useText = texts({
  en: {
    title: 'Playground',
    lead: 'Set up a table, attempt something, and see how Umpire rules.',
    loading: 'Setting up the table…',
    retry: 'Try again',
    damaged: 'This link is damaged or incomplete. Ask for it again, and copy all of it.',
    unknown: 'This link names a game or an example that is not here, so the page has opened another.',
  },
  ru: {
    title: 'Полигон',
    lead: 'Расставьте фигуры, заявите действие и посмотрите, как рассудит Umpire.',
    loading: 'Расставляем фигуры…',
    retry: 'Повторить',
    damaged: 'Ссылка повреждена или обрезана. Попросите её ещё раз и скопируйте целиком.',
    unknown: 'В ссылке названа игра или пример, которых здесь нет, поэтому открыт другой пример.',
  },
});

/** A game to open, in place of the scene's. */
interface Wanted {
  readonly system: string;
  readonly example?: string;
  readonly ruleset?: string;
}

export function Playground(): ReactElement {
  const text = useText();
  const locale = useLocale();
  const key = clubKey.use();
  const { query } = useRoute();
  const history = useHistory();
  const [wanted, setWanted] = useState<Wanted>();
  const [fault, setFault] = useState<'damaged' | 'unknown'>();
  // Each scene that is opened gets a new workbench, with nothing selected and nothing resolved.
  const [opening, setOpening] = useState({ count: 0, resolve: false });
  const open = (scene: Scene, resolve = false): void => {
    history.change(scene);
    setWanted(undefined);
    setOpening(({ count }) => ({ count: count + 1, resolve }));
  };

  const systems = useLoad((signal) => api<SystemInfo[]>('/v1/systems', { signal }), [locale]);
  const systemId = wanted?.system ?? history.scene?.system;
  const system = systems.value?.find(({ id }) => id === systemId) ?? systems.value?.[0];
  const loaded = useLoad(
    (signal) => system && Promise.all([loadGame(system, signal), loadRulesets(system.id, key, signal)]),
    [system, key],
  );
  const [game, rulesets] = loaded.value ?? [];

  const linked = query.has('scene') || query.has('game');
  useLayoutEffect(() => {
    if (!linked) return;
    const follow = async (): Promise<void> => {
      const packed = query.get('scene');
      const scene = packed === null ? undefined : await unpackScene(packed);
      const [system, example, ruleset] = ['game', 'example', 'ruleset'].map((name) => query.get(name) ?? undefined);
      setFault(packed !== null && !scene ? 'damaged' : undefined);
      if (scene) open(scene, query.has('resolve'));
      else if (system !== undefined) setWanted({ system, example, ruleset });
      // The address would otherwise undo the visitor's changes at each reload.
      location.replace('#/');
    };
    void follow();
  }, [query]);

  const scene = history.scene?.system === game?.id ? history.scene : undefined;
  // A plain effect may run after the visitor's next choice, and undo it.
  useLayoutEffect(() => {
    if (linked || !game || game.id !== system?.id || (scene && !wanted)) return;
    const first = openingScene(game, wanted?.example, wanted?.ruleset);
    if ((systemId ?? game.id) !== game.id || (wanted?.example ?? first.example) !== first.example) setFault('unknown');
    open(first);
  }, [linked, game, system, scene, wanted]);

  const problem = systems.problem ?? loaded.problem;
  const ready = game && rulesets && scene;
  return (
    <div className="stack playground">
      <header className="playground-head">
        <div>
          <h1>{text.title}</h1>
          <p className="muted">{text.lead}</p>
        </div>
        {game && system && (
          <Chooser
            systems={systems.value ?? []}
            system={system.id}
            game={game}
            scene={scene}
            onGame={(id) => {
              setFault(undefined);
              setWanted({ system: id });
            }}
            onScene={(chosen) => {
              setFault(undefined);
              open(chosen);
            }}
          />
        )}
      </header>
      {fault && (
        <p className="note warn" role="alert">
          {text[fault]}
        </p>
      )}
      <ProblemNote problem={problem} />
      {problem && (
        <div>
          <button onClick={systems.reload}>{text.retry}</button>
        </div>
      )}
      {!ready && !problem && <p role="status">{text.loading}</p>}
      {ready && (
        <Workbench
          key={`${game.id} ${opening.count}`}
          game={game}
          rulesets={rulesets}
          scene={scene}
          history={history}
          resolveAtOnce={opening.resolve}
        />
      )}
    </div>
  );
}
