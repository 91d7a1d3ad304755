import { useState, type ReactElement } from 'react';
import { Field } from '../forms';
import { texts } from '../shell/text';
import { ParentField } from './edit/ParentField';
import { useRulesets, useSystems, type SystemInfo } from './listings';
import { Await, Heading, LineField, VERBATIM } from './parts';
import { draftsOf, saveDraft } from './ruleset/drafts';
import { useSession } from './session';
import { isSlug, slugOf } from './slug';

const useText = texts({
  en: {
    heading: 'New ruleset',
    title: 'Title',
    example: 'Such as “Winter league”.',
    name: 'Short name',
    nameHelp: (ref: string) => `Apps will ask for \`${ref}\`. It cannot be changed later.`,
    required: 'Fill this in.',
    notSlug: 'Use small Latin letters and digits, joined by hyphens, as in winter-league.',
    taken: 'The club already has a ruleset with this short name.',
    game: 'Game',
    start: 'Start writing',
    cancel: 'Cancel',
  },
  ru: {
    heading: 'Новый свод',
    title: 'Название',
    example: 'Например, «Зимняя лига».',
    name: 'Короткое имя',
    nameHelp: (ref) => `Приложения будут запрашивать \`${ref}\`. Изменить его потом нельзя.`,
    required: 'Заполните это поле.',
    notSlug: 'Нужны строчные латинские буквы и цифры через дефис, например winter-league.',
    taken: 'Свод с таким коротким именем в клубе уже есть.',
    game: 'Игра',
    start: 'Начать',
    cancel: 'Отмена',
  },
});

function NewRulesetForm({ systems, taken }: { systems: SystemInfo[]; taken: string[] }): ReactElement {
  const text = useText();
  const club = useSession().me.club.slug;
  const [title, setTitle] = useState('');
  const [typedName, setName] = useState<string>();
  const [system, setSystem] = useState(systems[0]?.id ?? '');
  const [parent, setParent] = useState<string>();
  const [tried, setTried] = useState(false);
  const name = typedName ?? slugOf(title);
  const titleProblem = title.trim() === '' && text.required;
  const isTaken = taken.includes(name) || draftsOf(club).some(([other]) => other === name);
  const nameProblem = isSlug(name) ? isTaken && text.taken : text.notSlug;

  function start(): void {
    setTried(true);
    if (titleProblem || nameProblem) return;
    saveDraft(club, name, {
      basedOn: 0,
      document: { system, title: title.trim(), ...(parent && { extends: parent }) },
    });
    location.hash = `#/club/rulesets/${name}`;
  }
  return (
    <form
      className="card stack"
      aria-label={text.heading}
      onSubmit={(event) => {
        event.preventDefault();
        start();
      }}
    >
      <Heading>{text.heading}</Heading>
      <div className="columns">
        <LineField
          label={text.title}
          help={text.example}
          value={title}
          problem={tried && titleProblem}
          onChange={setTitle}
        />
        <LineField
          {...VERBATIM}
          label={text.name}
          help={text.nameHelp(`${club}/${name || '…'}`)}
          value={name}
          problem={tried && nameProblem}
          onChange={setName}
        />
        <Field label={text.game}>
          {(wiring) => (
            <select
              {...wiring}
              value={system}
              onChange={({ target }) => {
                setSystem(target.value);
                setParent(undefined);
              }}
            >
              {systems.map(({ id, title: game }) => (
                <option key={id} value={id}>
                  {game}
                </option>
              ))}
            </select>
          )}
        </Field>
        <ParentField key={system} system={system} value={parent} onChange={setParent} />
      </div>
      <div className="row">
        <button className="primary">{text.start}</button>
        <a className="button" href="#/club">
          {text.cancel}
        </a>
      </div>
    </form>
  );
}

export function NewRuleset(): ReactElement {
  const [systems, rulesets] = [useSystems(), useRulesets()];
  return (
    <Await loaded={systems}>
      {(games) => (
        <Await loaded={rulesets}>
          {(all) => <NewRulesetForm systems={games} taken={all.map(({ name }) => name)} />}
        </Await>
      )}
    </Await>
  );
}
