import { unique } from './collections.js';
import { changed, Piece, type PieceData } from './piece.js';

interface TurnRecord {
  done?: string[];
}

type Deed<ThisTurn extends TurnRecord> = NonNullable<ThisTurn['done']>[number];

const NOTHING_YET = {};

/** A piece that acts. Rules record its turn whether or not there is one, but only a board with a `turn` stores that. */
export class Combatant<
  ThisTurn extends TurnRecord,
  Data extends PieceData & { thisTurn?: ThisTurn },
> extends Piece<Data> {
  private turnSoFar: ThisTurn;

  constructor(
    data: Data,
    private readonly keepsTurn: boolean,
  ) {
    super(data);
    this.turnSoFar = (keepsTurn ? data.thisTurn : undefined) ?? (NOTHING_YET as ThisTurn);
  }

  get thisTurn(): Readonly<ThisTurn> {
    return this.turnSoFar;
  }

  remember(changes: Partial<ThisTurn>): void {
    this.turnSoFar = changed(this.turnSoFar, changes);
    if (this.keepsTurn) this.change({ thisTurn: this.turnSoFar } as Partial<Data>);
  }

  forgetTurn(): void {
    this.turnSoFar = NOTHING_YET as ThisTurn;
    if (this.data.thisTurn) this.change({ thisTurn: undefined } as Partial<Data>);
  }

  did(deed: Deed<ThisTurn>): boolean {
    return this.turnSoFar.done?.includes(deed) ?? false;
  }

  mark(deed: Deed<ThisTurn>): void {
    if (!this.did(deed)) this.remember({ done: [...unique(this.turnSoFar.done ?? []), deed] } as Partial<ThisTurn>);
  }
}
