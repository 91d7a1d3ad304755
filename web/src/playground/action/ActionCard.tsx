import type { ReactElement } from 'react';
import { Field, Help, SchemaForm, type FieldProblem } from '../../forms';
import { texts, useLocale } from '../../shell/text';
import { actionOf, type Game } from '../game';
import { sidesOf, type Piece } from '../scene/pieces';
import { firstInput } from '../scene/first-input';
import { idsFor, weaponsOf, withOptions } from '../scene/references';
import { BASE, rearranged, type Scene } from '../scene/scene';
import type { Change } from '../scene/use-history';
import { useActionTitle } from '../titles';
import { RulesetField } from './RulesetField';
import type { Rulesets } from './rulesets';

const useText = texts({
  en: {
    action: 'Action',
    ruleset: 'Ruleset',
    rival: 'Compare with',
    dice: 'Dice',
    SCRIPT: 'Set in advance',
    UMPIRE: 'Umpire rolls',
    TABLE: 'I roll my own',
    choices: 'Players’ choices',
    ASK: 'Ask me',
    DEFAULT: 'Take the default',
    seed: 'Seed',
    anySeed: 'New each time',
    resolve: 'Resolve',
  },
  ru: {
    action: 'Действие',
    ruleset: 'Правила',
    rival: 'Сравнить с',
    dice: 'Кубики',
    SCRIPT: 'Заданы заранее',
    UMPIRE: 'Бросает Umpire',
    TABLE: 'Бросаю я',
    choices: 'Выбор игроков',
    ASK: 'Спрашивать',
    DEFAULT: 'По умолчанию',
    seed: 'Зерно бросков',
    anySeed: 'Каждый раз новое',
    resolve: 'Рассудить',
  },
});

interface PickerProps<Option> {
  readonly label: string;
  readonly bare?: boolean;
  readonly value: Option;
  readonly options: readonly Option[];
  readonly show: (option: Option) => string;
  readonly onChange: (option: Option) => void;
}

function Picker<Option extends string>({
  value,
  options,
  show,
  onChange,
  ...field
}: PickerProps<Option>): ReactElement {
  return (
    <Field {...field}>
      {(wiring) => (
        <select {...wiring} value={value} onChange={({ target }) => onChange(target.value as Option)}>
          {[...new Set([...options, value])].map((option) => (
            <option key={option} value={option}>
              {show(option)}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface ActionCardProps {
  readonly game: Game;
  readonly rulesets: Rulesets;
  readonly scene: Scene;
  readonly pieces: readonly Piece[];
  readonly selected: Piece | undefined;
  readonly problems: readonly FieldProblem[];
  readonly onChange: Change;
  readonly onResolve: () => void;
}

export function ActionCard(props: ActionCardProps): ReactElement {
  const { game, rulesets, scene, pieces, selected, problems, onChange, onResolve } = props;
  const text = useText();
  const locale = useLocale();
  const titleOf = useActionTitle();
  const action = actionOf(game, scene.action);
  const ids = game.actions.map(({ id }) => id).sort((a, b) => titleOf(a).localeCompare(titleOf(b), locale));
  const choose = (id: string): void =>
    onChange(rearranged(scene, { action: id, input: firstInput(game, id, pieces, selected) }));
  const optionsFor = (field: string): string[] | undefined => {
    if (field === 'side') return sidesOf(pieces);
    return /^weapons?$/.test(field) ? weaponsOf(scene.input, pieces, game.profiles) : idsFor(field, pieces);
  };

  return (
    <section className="card stack action-card" aria-labelledby="action-heading">
      <h2 id="action-heading">{text.action}</h2>
      <div className="field">
        <Picker label={text.action} bare value={scene.action} options={ids} show={titleOf} onChange={choose} />
        <Help text={action?.summary} />
      </div>
      {action && (
        <SchemaForm
          key={action.id}
          schema={withOptions(action.input, optionsFor)}
          system={game.id}
          value={scene.input}
          pointer="/action"
          problems={problems}
          onChange={(input) => onChange(rearranged(scene, { input }), 'edit action')}
        />
      )}
      <div className="terms">
        <RulesetField
          label={text.ruleset}
          rulesets={rulesets}
          value={scene.ruleset}
          onChange={(ruleset = BASE) => onChange({ ...scene, ruleset })}
        />
        <RulesetField
          label={text.rival}
          rulesets={rulesets}
          value={scene.rival}
          optional
          onChange={(rival) => onChange({ ...scene, rival })}
        />
        <Picker
          label={text.dice}
          value={scene.dice}
          options={scene.script ? ['SCRIPT', 'UMPIRE', 'TABLE'] : ['UMPIRE', 'TABLE']}
          show={(option) => text[option]}
          onChange={(dice) => onChange({ ...scene, dice })}
        />
        <Picker
          label={text.choices}
          value={scene.undecided}
          options={['ASK', 'DEFAULT']}
          show={(option) => text[option]}
          onChange={(undecided) => onChange({ ...scene, undecided })}
        />
        {scene.dice === 'UMPIRE' && (
          <Field label={text.seed}>
            {(wiring) => (
              <input
                {...wiring}
                autoComplete="off"
                placeholder={text.anySeed}
                value={scene.seed ?? ''}
                onChange={({ target }) => onChange({ ...scene, seed: target.value || undefined }, 'seed')}
              />
            )}
          </Field>
        )}
      </div>
      <button className="primary resolve" onClick={onResolve}>
        {text.resolve}
      </button>
    </section>
  );
}
