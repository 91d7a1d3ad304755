import type { ReactElement } from 'react';
import { Problems, problemsAt } from '../../forms';
import { useForm } from '../../forms/context';
import { below } from '../../forms/problems';
import { withField } from '../../forms/schema';
import { useFocusAfter } from '../../forms/use-focus-after';
import { ValueField } from '../../forms/ValueField';
import { texts } from '../../shell/text';
import { useBook } from '../ruleset/book';
import { hasEffect, withPart, type HouseRule } from '../ruleset/document';
import { useWording } from '../ruleset/wording';
import { useGround } from './ground';
import { Part, partAt } from './Part';
import { Picker, type Option } from './Picker';
import { RollPart } from './RollPart';
import { firstValue, SettingPart } from './SettingPart';
import { TablePart } from './TablePart';
import { WordsFields } from './WordsFields';

const useText = texts({
  en: {
    does: 'What it changes',
    nothing: 'Nothing yet. Left like this, it is a note: it is printed on the sheet, and the players see to it.',
    settings: 'Change a setting',
    rolls: 'Change a roll',
    tables: 'Change a table or profile',
    restates: 'Point to a base rule',
    reminder: 'Reminder of a base rule',
    reference: 'Number in your pack (optional)',
    referenceHelp: 'Such as “League pack, 2”. Rulings quote it.',
    id: 'Short name',
    idHelp: 'Apps and later versions know the rule by it.',
  },
  ru: {
    does: 'Что оно меняет',
    nothing: 'Пока ничего. В таком виде это договорённость: она попадёт в памятку, а следить за ней будут игроки.',
    settings: 'Изменить параметр',
    rolls: 'Изменить бросок',
    tables: 'Изменить таблицу или профиль',
    restates: 'Сослаться на базовое правило',
    reminder: 'Напоминание о базовом правиле',
    reference: 'Номер в регламенте (необязательно)',
    referenceHelp: 'Например, «Регламент лиги, 2». Он приводится в решениях.',
    id: 'Короткое имя',
    idHelp: 'По нему правило узнают приложения и следующие версии.',
  },
});

const FIELDS = ['id', 'title', 'description', 'reference', 'restates', 'set', 'tables', 'modify'];

interface RuleProps {
  readonly pointer: string;
  readonly rule: HouseRule;
  readonly onChange: (rule: HouseRule) => void;
}

function Effects({ pointer, rule, onChange }: RuleProps): ReactElement {
  const text = useText();
  const book = useBook();
  const ground = useGround();
  const wording = useWording();
  const { problems } = useForm();
  const [ref, focus] = useFocusAfter<HTMLDivElement>();
  const { set = {}, tables = {}, modify = [], restates } = rule;
  const restated = book.rules.get(restates ?? '');

  /** `part` is what has changed, and is undefined if it was removed. */
  function change(changed: HouseRule, part: unknown): void {
    onChange(changed);
    if (part === undefined) focus(':scope > .row');
  }
  function add(changed: HouseRule, ...path: (string | number)[]): void {
    onChange(changed);
    focus(partAt(below(pointer, ...path)));
  }
  const options = (kind: 'settings' | 'tables' | 'rolls', taken: object = {}): Option[] =>
    [...book[kind].keys()]
      .filter((id) => !Object.hasOwn(taken, id))
      .map((id) => ({
        id,
        title: wording.title(kind, id),
        about: wording.about(kind, id),
        value: kind === 'settings' ? wording.settingValue(id, ground.setting(id)) : undefined,
      }));

  return (
    <div className="stack" ref={ref}>
      <h4>{text.does}</h4>
      {!hasEffect(rule) && restates === undefined && <p className="muted">{text.nothing}</p>}
      {Object.entries(set).map(([id, value]) => (
        <SettingPart
          key={id}
          id={id}
          pointer={below(pointer, 'set', id)}
          value={value}
          onChange={(changed) => change(withPart(rule, 'set', withField(set, id, changed)), changed)}
        />
      ))}
      {modify.map((value, index) => (
        <RollPart
          key={`${index} ${value.roll}`}
          pointer={below(pointer, 'modify', index)}
          value={value}
          onChange={(changed) =>
            change(
              withPart(rule, 'modify', changed ? modify.with(index, changed) : modify.toSpliced(index, 1)),
              changed,
            )
          }
        />
      ))}
      <Problems problems={problemsAt(problems, below(pointer, 'modify'), [...modify.keys()])} />
      {Object.entries(tables).map(([id, value]) => (
        <TablePart
          key={id}
          id={id}
          pointer={below(pointer, 'tables', id)}
          value={value}
          onChange={(changed) => change(withPart(rule, 'tables', withField(tables, id, changed)), changed)}
        />
      ))}
      {restates !== undefined && (
        <Part
          kind={text.reminder}
          title={restated?.title ?? restates}
          about={restated?.statement}
          pointer={below(pointer, 'restates')}
          onRemove={() => change(withField(rule, 'restates', undefined), undefined)}
        />
      )}
      <div className="row">
        <Picker
          label={text.settings}
          options={() => options('settings', set)}
          onPick={(id) => {
            const setting = book.settings.get(id);
            if (setting) add({ ...rule, set: { ...set, [id]: firstValue(setting, ground.setting(id)) } }, 'set', id);
          }}
        />
        <Picker
          label={text.rolls}
          options={() => options('rolls')}
          onPick={(roll) => add({ ...rule, modify: [...modify, { roll }] }, 'modify', modify.length)}
        />
        <Picker
          label={text.tables}
          options={() => options('tables', tables)}
          onPick={(id) => add({ ...rule, tables: { ...tables, [id]: {} } }, 'tables', id)}
        />
        {restates === undefined && (
          <Picker
            label={text.restates}
            options={() =>
              [...book.rules.values()].map(({ id, title, statement }) => ({ id, title, about: statement }))
            }
            onPick={(id) => add({ ...rule, restates: id }, 'restates')}
          />
        )}
      </div>
    </div>
  );
}

export function RuleForm(props: RuleProps): ReactElement {
  const { pointer, rule, onChange } = props;
  const text = useText();
  const { problems } = useForm();
  const line = (name: 'id' | 'reference', help: string): ReactElement => (
    <ValueField
      schema={{ type: 'string' }}
      required={name === 'id'}
      name={name}
      pointer={below(pointer, name)}
      label={text[name]}
      help={help}
      value={rule[name]}
      onChange={(typed) => onChange(withField(rule, name, name === 'id' ? (typed ?? '') : typed))}
    />
  );
  return (
    <div className="stack club-rule-form">
      <Problems problems={problemsAt(problems, pointer, FIELDS)} />
      <WordsFields pointer={pointer} value={rule} onChange={onChange} />
      <Effects {...props} />
      <div className="columns">
        {line('reference', text.referenceHelp)}
        {line('id', text.idHelp)}
      </div>
    </div>
  );
}
