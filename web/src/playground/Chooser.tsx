import type { ReactElement } from 'react';
import { Field } from '../forms';
import { texts } from '../shell/text';
import type { Game, SystemInfo } from './game';
import { emptyScene, sceneOfExample, type Scene } from './scene/scene';

const useText = texts({
  en: { game: 'Game', example: 'Example', own: 'Your own table', empty: 'An empty table' },
  ru: { game: 'Игра', example: 'Пример', own: 'Ваша расстановка', empty: 'Пустой стол' },
});

/** No example's id has a space in it. */
const EMPTY = ' ';

interface ChooserProps {
  readonly systems: readonly SystemInfo[];
  /** It differs from `game` while the next one loads. */
  readonly system: string;
  readonly game: Game;
  readonly scene: Scene | undefined;
  readonly onGame: (system: string) => void;
  readonly onScene: (scene: Scene) => void;
}

export function Chooser({ systems, system, game, scene, onGame, onScene }: ChooserProps): ReactElement {
  const text = useText();
  const choose = (id: string): void => {
    const example = game.examples.find((each) => each.id === id);
    onScene(example ? sceneOfExample(game.id, example) : emptyScene(game));
  };
  const current = game.examples.find(({ id }) => id === scene?.example);
  return (
    <div className="chooser">
      <Field label={text.game}>
        {(wiring) => (
          <select {...wiring} value={system} onChange={({ target }) => onGame(target.value)}>
            {systems.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        )}
      </Field>
      <Field label={text.example}>
        {(wiring) => (
          <select {...wiring} value={current?.id ?? ''} onChange={({ target }) => choose(target.value)}>
            {!current && <option value="">{text.own}</option>}
            {game.examples.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
            <option value={EMPTY}>{text.empty}</option>
          </select>
        )}
      </Field>
    </div>
  );
}
