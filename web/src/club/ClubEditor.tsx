import type { ReactElement } from 'react';
import { api } from '../shell/api';
import { clubKey } from '../shell/key';
import { useRoute } from '../shell/route';
import { texts } from '../shell/text';
import { useLoad } from '../shell/use-load';
import './club.css';
import { ClubSettings } from './ClubSettings';
import { Keys } from './Keys';
import { NewRuleset } from './NewRuleset';
import { NewSecret } from './NewSecret';
import { Await, Heading, Tabs } from './parts';
import { useRoles } from './roles';
import { RulesetPage } from './ruleset/RulesetPage';
import { Rulesets } from './Rulesets';
import { SessionContext, unsavedKey, useSession, type CurrentKey } from './session';
import { isSlug } from './slug';
import { Welcome } from './Welcome';

const useText = texts({
  en: {
    sections: 'The club',
    rulesets: 'Rulesets',
    keys: 'Keys',
    settings: 'Club',
    leave: 'Sign out',
    PRIVATE: 'Private club',
    PUBLIC: 'Public club',
    yourKey: 'Your club’s key',
  },
  ru: {
    sections: 'Клуб',
    rulesets: 'Своды правил',
    keys: 'Ключи',
    settings: 'Клуб',
    leave: 'Выйти',
    PRIVATE: 'Закрытый клуб',
    PUBLIC: 'Открытый клуб',
    yourKey: 'Ключ вашего клуба',
  },
});

function Club(): ReactElement {
  const text = useText();
  const roles = useRoles();
  const { key, me, canEdit } = useSession();
  const [, section = '', name = '', tab] = useRoute().path;
  const owner = me.role === 'OWNER';

  if (unsavedKey.use() === key)
    return (
      <>
        <h1>{me.club.name}</h1>
        <NewSecret title={text.yourKey} secret={key} onDone={() => unsavedKey.set(undefined)} />
      </>
    );
  if (section === 'rulesets' && isSlug(name)) return <RulesetPage key={name} name={name} tab={tab} />;
  const shown = owner && ['keys', 'settings'].includes(section) ? `/${section}` : '';
  return (
    <>
      <header className="row spread">
        <div>
          <Heading level="h1">{me.club.name}</Heading>
          <p className="muted">
            <code>{me.club.slug}</code> · {text[me.club.visibility]} · {roles[me.role].title}
          </p>
        </div>
        <button onClick={() => clubKey.set(undefined)}>{text.leave}</button>
      </header>
      {owner && (
        <Tabs
          label={text.sections}
          current={`#/club${shown}`}
          links={[
            ['#/club', text.rulesets],
            ['#/club/keys', text.keys],
            ['#/club/settings', text.settings],
          ]}
        />
      )}
      {shown === '/keys' && <Keys />}
      {shown === '/settings' && <ClubSettings />}
      {shown === '' && (section === 'new' && canEdit ? <NewRuleset /> : <Rulesets />)}
    </>
  );
}

function SignedIn({ secret: key }: { secret: string }): ReactElement {
  const loaded = useLoad((signal) => api<CurrentKey>('/v1/key', { key, signal }), [key]);
  if (loaded.problem?.status === 401) return <Welcome refusal={loaded.problem} />;
  return (
    <Await loaded={loaded}>
      {(me) => (
        <SessionContext.Provider
          value={{ key, me, path: `/v1/clubs/${me.club.slug}`, canEdit: me.role !== 'APP', refresh: loaded.reload }}
        >
          <Club />
        </SessionContext.Provider>
      )}
    </Await>
  );
}

export function ClubEditor(): ReactElement {
  const key = clubKey.use();
  return <div className="stack club">{key ? <SignedIn key={key} secret={key} /> : <Welcome />}</div>;
}
