import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { texts, useLocale } from '../../shell/text';

const useText = texts({
  en: {
    search: 'Search',
    close: 'Close',
    none: 'Nothing matches. Try another word.',
    found: (count: number) => `Found: ${count}`,
  },
  ru: {
    search: 'Поиск',
    close: 'Закрыть',
    none: 'Ничего не найдено. Попробуйте другое слово.',
    found: (count) => `Найдено: ${count}`,
  },
});

export interface Option {
  readonly id: string;
  readonly title: string;
  readonly about?: string;
  /** What applies now. */
  readonly value?: string;
}

interface PickerProps {
  readonly label: string;
  readonly options: () => readonly Option[];
  readonly onPick: (id: string) => void;
}

const folded = (words: string): string => words.toLowerCase().replaceAll('ё', 'е');

function Choices({ label, options, onPick, onClose }: PickerProps & { onClose: () => void }): ReactElement {
  const text = useText();
  const locale = useLocale();
  const dialog = useRef<HTMLDialogElement>(null);
  const [search, setSearch] = useState('');
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector('input')?.focus();
  }, []);

  const matches = (words: string): boolean =>
    folded(search)
      .split(/\s+/)
      .every((word) => folded(words).includes(word));
  const rank = ({ id, title }: Option): number => (id === search.trim() ? 2 : Number(matches(title)));
  const found = options()
    .filter(({ id, title, about = '' }) => matches(`${title} ${about} ${id}`))
    .toSorted((a, b) => rank(b) - rank(a) || a.title.localeCompare(b.title, locale));
  function pick(id: string): void {
    // Closed first, or the page behind it could not take the focus.
    dialog.current?.close();
    onPick(id);
  }
  return (
    <dialog ref={dialog} className="club-picker" aria-label={label} onClose={onClose}>
      <div className="row spread">
        <h2>{label}</h2>
        <button className="quiet" onClick={() => dialog.current?.close()}>
          {text.close}
        </button>
      </div>
      <input
        type="search"
        aria-label={text.search}
        placeholder={text.search}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || !found[0]) return;
          event.preventDefault();
          pick(found[0].id);
        }}
      />
      <p className="muted" aria-live="polite">
        {found.length > 0 ? text.found(found.length) : text.none}
      </p>
      <ul>
        {found.map(({ id, title, about, value }) => (
          <li key={id}>
            <button onClick={() => pick(id)}>
              <span>
                {title} {value && <span className="badge">{value}</span>}
              </span>{' '}
              <span className="muted">{about}</span>
            </button>
          </li>
        ))}
      </ul>
    </dialog>
  );
}

/** A button that opens a list to search, for choices too many or too wordy for a drop-down. */
export function Picker(props: PickerProps): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button className="small club-pick" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span aria-hidden>+ </span>
        {props.label}
      </button>
      {open && <Choices {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
