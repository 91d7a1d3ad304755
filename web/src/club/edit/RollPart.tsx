import type { ReactElement } from 'react';
import { Field, problemsAt, type Schema } from '../../forms';
import { useForm } from '../../forms/context';
import { ChoiceInput } from '../../forms/controls';
import { below } from '../../forms/problems';
import { withField } from '../../forms/schema';
import { useFocusAfter } from '../../forms/use-focus-after';
import { ValueField } from '../../forms/ValueField';
import { texts } from '../../shell/text';
import { useBook } from '../ruleset/book';
import { withPart, type Modification } from '../ruleset/document';
import { factLabel, useRerolls, useWording, type Reroll } from '../ruleset/wording';
import { ConditionPart, firstCondition } from './ConditionPart';
import { useGround } from './ground';
import { Part, partAt, type PartProps } from './Part';
import { Picker } from './Picker';

const useText = texts({
  en: {
    kind: 'Roll',
    bonus: 'Bonus',
    penalty: 'A minus makes it a penalty.',
    dice: 'Extra dice',
    diceHelp: 'A minus takes dice away.',
    reroll: 'Re-roll',
    rerollHelp: 'No die is re-rolled twice.',
    add: 'Add a condition',
    always: 'It applies every time.',
    all: 'Every condition must hold.',
  },
  ru: {
    kind: 'Бросок',
    bonus: 'Бонус',
    penalty: 'С минусом это штраф.',
    dice: 'Добавить кубиков',
    diceHelp: 'С минусом кубиков станет меньше.',
    reroll: 'Переброс',
    rerollHelp: 'Дважды кубик не перебрасывается.',
    add: 'Добавить условие',
    always: 'Действует всегда.',
    all: 'Должны выполняться все условия.',
  },
});

const AMOUNT: Schema = { type: 'integer', minimum: -20, maximum: 20 };

export function RollPart({ pointer, value, onChange }: PartProps<Modification>): ReactElement {
  const text = useText();
  const rerolls = useRerolls();
  const wording = useWording();
  const ground = useGround();
  const { problems } = useForm();
  const [ref, focus] = useFocusAfter<HTMLDivElement>();
  const roll = useBook().rolls.get(value.roll);
  const { when = {} } = value;
  const facts = new Map(roll?.facts.map((fact) => [fact.name, fact]));
  const conditions = Object.entries(when);
  // A total neither fails nor succeeds.
  const offered = Object.keys(rerolls).filter(
    (one) => roll?.kind !== 'TOTAL' || !['FAILURES', 'SUCCESSES'].includes(one),
  );

  const setCondition = (name: string, condition: unknown): void =>
    onChange(withPart(value, 'when', withField(when, name, condition)));
  const amount = (name: 'bonus' | 'dice', help: string): ReactElement => (
    <ValueField
      required={false}
      schema={AMOUNT}
      name={name}
      pointer={below(pointer, name)}
      label={text[name]}
      help={help}
      value={value[name]}
      onChange={(changed) => onChange(withField(value, name, changed))}
    />
  );
  return (
    <Part
      kind={text.kind}
      title={wording.title('rolls', value.roll)}
      about={wording.about('rolls', value.roll)}
      pointer={pointer}
      parts={['bonus', 'dice', 'reroll', 'when']}
      onRemove={() => onChange(undefined)}
    >
      <div className="club-amounts">
        {amount('bonus', `${roll?.bonus ?? ''} ${text.penalty}`)}
        {amount('dice', text.diceHelp)}
        <Field label={text.reroll} help={text.rerollHelp} problems={problemsAt(problems, below(pointer, 'reroll'))}>
          {(wiring) => (
            <ChoiceInput
              {...wiring}
              required={false}
              options={offered}
              show={(option) => rerolls[option as Reroll]}
              value={value.reroll}
              onChange={(reroll) => onChange(withField(value, 'reroll', reroll))}
            />
          )}
        </Field>
      </div>
      <div className="stack" ref={ref}>
        {conditions.map(([name, condition]) => (
          <ConditionPart
            key={name}
            name={name}
            fact={facts.get(name)}
            pointer={below(pointer, 'when', name)}
            value={condition}
            onChange={(changed) => {
              setCondition(name, changed);
              if (changed === undefined) focus('.club-pick');
            }}
          />
        ))}
        <div className="row">
          <Picker
            label={text.add}
            options={() =>
              [...facts.values()]
                .filter(({ name }) => !Object.hasOwn(when, name))
                .map((fact) => ({ id: fact.name, title: factLabel(fact) }))
            }
            onPick={(name) => {
              const fact = facts.get(name);
              if (fact) setCondition(name, firstCondition(fact, ground));
              focus(partAt(below(pointer, 'when', name)));
            }}
          />
          {conditions.length !== 1 && <span className="muted">{conditions.length === 0 ? text.always : text.all}</span>}
        </div>
      </div>
    </Part>
  );
}
