import { useState, type ReactElement } from 'react';
import { Field, problemsAt, SchemaForm, type FieldProblem, type Fields } from '../../forms';
import { texts } from '../../shell/text';
import type { Game } from '../game';
import { pointerTo, sidesOf, type Piece } from '../scene/pieces';
import { idsFor, withOptions } from '../scene/references';
import { usePieceTitle } from '../titles';

const useText = texts({
  en: {
    name: 'Name',
    remove: 'Remove',
    close: 'Done',
    empty: 'A piece needs a name.',
    taken: 'Another piece has this name.',
  },
  ru: {
    name: 'Имя',
    remove: 'Убрать',
    close: 'Готово',
    empty: 'Фигуре нужно имя.',
    taken: 'Так уже зовут другую фигуру.',
  },
});

const FEATURED = ['profile', 'heading', 'damage', 'order', 'casualties', 'formation', 'models', 'files'];

interface PieceEditorProps {
  readonly game: Game;
  readonly piece: Piece;
  readonly pieces: readonly Piece[];
  readonly problems: readonly FieldProblem[];
  readonly onChange: (fields: Fields) => void;
  readonly onRename: (id: string) => void;
  readonly onRemove: () => void;
  readonly onClose: () => void;
}

export function PieceEditor(props: PieceEditorProps): ReactElement {
  const { game, piece, pieces, problems, onChange, onRename, onRemove, onClose } = props;
  const text = useText();
  const title = usePieceTitle()(piece.list);
  const pointer = pointerTo(piece);
  const others = pieces.filter((other) => other !== piece);
  // A name that cannot be taken stays in the field alone. Whatever named the other piece would otherwise name this one.
  const [refused, setRefused] = useState<string>();
  const rename = (id: string): void => {
    const free = id !== '' && !others.some((other) => other.id === id);
    setRefused(free ? undefined : id);
    if (free) onRename(id);
  };
  const nameProblems =
    refused === undefined
      ? problemsAt(problems, `${pointer}/id`)
      : [{ pointer, message: refused === '' ? text.empty : text.taken }];
  const schema = withOptions(piece.schema, (field) =>
    field === 'profile' ? [...game.profiles.keys()] : idsFor(field, others),
  );

  return (
    <section className="stack piece-editor" aria-label={`${title}: ${piece.id}`}>
      <div className="piece-head">
        <Field label={text.name} problems={nameProblems}>
          {(wiring) => (
            <input
              {...wiring}
              autoComplete="off"
              value={refused ?? piece.id}
              onChange={({ target }) => rename(target.value)}
            />
          )}
        </Field>
        <button className="danger" onClick={onRemove}>
          {text.remove}
        </button>
        <button onClick={onClose}>{text.close}</button>
      </div>
      <SchemaForm
        schema={schema}
        system={game.id}
        value={piece.fields}
        pointer={pointer}
        problems={problems.filter((problem) => problem.pointer !== `${pointer}/id`)}
        omit={['id']}
        featured={FEATURED}
        suggest={(name) => (name === 'side' ? sidesOf(pieces) : undefined)}
        onChange={onChange}
      />
    </section>
  );
}
