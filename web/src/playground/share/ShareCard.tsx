import { useRef, useState, type ReactElement } from 'react';
import type { RulingRequest } from '../../../../src/engine/contract/request';
import { texts } from '../../shell/text';
import { useLoad } from '../../shell/use-load';
import type { Rulesets } from '../action/rulesets';
import type { Action } from '../game';
import { sceneOf, type Scene } from '../scene/scene';
import { linkTo } from './link';
import { curlOf, mutationOf, readable } from './snippets';

const useText = texts({
  en: {
    share: 'Take it with you',
    link: 'Link',
    curl: 'curl',
    graphql: 'GraphQL',
    query: 'Mutation',
    variables: 'Variables',
    copy: 'Copy',
    copied: 'Copied',
    selected: 'Selected. Copy it as you would any text.',
    resolved: 'It holds the dice and the answers, so it gives this very ruling.',
    unresolved: 'It holds the table and the action as they stand.',
    key: 'It never holds your key. Whoever uses a private ruleset needs a key to its club.',
  },
  ru: {
    share: 'Забрать с собой',
    link: 'Ссылка',
    curl: 'curl',
    graphql: 'GraphQL',
    query: 'Мутация',
    variables: 'Переменные',
    copy: 'Копировать',
    copied: 'Скопировано',
    selected: 'Текст выделен. Скопируйте его как обычно.',
    resolved: 'Здесь есть кубики и ответы, поэтому решение выйдет то же самое.',
    unresolved: 'Здесь стол и действие в их нынешнем виде.',
    key: 'Вашего ключа здесь нет. Для закрытых правил нужен ключ их клуба.',
  },
});

const FORMS = ['link', 'curl', 'graphql'] as const;

function Snippet({ name, content }: { name: string; content: string }): ReactElement {
  const text = useText();
  const shown = useRef<HTMLPreElement>(null);
  const [done, setDone] = useState<{ content: string; how: 'copied' | 'selected' }>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(content);
      setDone({ content, how: 'copied' });
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      if (shown.current) getSelection()?.selectAllChildren(shown.current);
      setDone({ content, how: 'selected' });
    }
  };
  return (
    <div className={`snippet ${content.includes('\n') ? '' : 'link'}`}>
      <pre ref={shown} tabIndex={0} role="group" aria-label={name}>
        {content}
      </pre>
      <div className="row">
        <button className="small" aria-label={`${text.copy}: ${name}`} onClick={() => void copy()}>
          {text.copy}
        </button>
        <span className="muted" role="status">
          {done?.content === content && text[done.how]}
        </span>
      </div>
    </div>
  );
}

interface ShareCardProps {
  readonly action: Action;
  readonly scene: Scene;
  readonly rulesets: Rulesets;
  readonly request: RulingRequest;
  readonly resolved: boolean;
}

export function ShareCard({ action, scene, rulesets, request, resolved }: ShareCardProps): ReactElement {
  const text = useText();
  const [form, setForm] = useState<(typeof FORMS)[number]>('link');
  const { system, rival, example } = scene;
  const shared = resolved ? { ...sceneOf(system, action.id, request), rival, example } : scene;
  const link = useLoad(() => linkTo(shared, resolved), [JSON.stringify(shared), resolved]);
  const needsKey = rulesets.keyFor(scene.ruleset) !== undefined;
  return (
    <section className="card stack" aria-labelledby="share-heading" aria-busy={link.loading}>
      <h2 id="share-heading">{text.share}</h2>
      <div className="tabs">
        {FORMS.map((name) => (
          <button key={name} aria-pressed={name === form} onClick={() => setForm(name)}>
            {text[name]}
          </button>
        ))}
      </div>
      <p className="muted">
        {resolved ? text.resolved : text.unresolved} {needsKey && text.key}
      </p>
      {form === 'link' && <Snippet name={text.link} content={link.value ?? ''} />}
      {form === 'curl' && (
        <Snippet name={text.curl} content={curlOf(location.origin + action.path, request, needsKey)} />
      )}
      {form === 'graphql' && (
        <div className="columns">
          <Snippet name={text.query} content={mutationOf(action)} />
          <Snippet name={text.variables} content={readable({ request })} />
        </div>
      )}
    </section>
  );
}
