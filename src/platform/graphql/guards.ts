/** Bounds what a GraphQL document may ask for. It depends on the text alone, so it runs once for each distinct query. */
import {
  GraphQLError,
  Kind,
  type ASTVisitor,
  type DocumentNode,
  type FieldNode,
  type SelectionNode,
  type SelectionSetNode,
  type ValidationContext,
} from 'graphql';
import { LIMITS, theLimit, type Limit } from '../../engine/limits.js';

/** Fields whose answer is far larger than their selection suggests. */
export const HEAVY_FIELDS: ReadonlyMap<string, number> = new Map([
  ['__schema', 4000],
  ['__type', 100],
  ['exportClub', 10_000],
  ['previewRuleset', 10_000],
]);

/** A place in the response, which every selection of the same name there is merged into. */
class Place {
  selections = 0;
  spreads = 0;
  readonly inner = new Map<string, Place>();

  constructor(
    readonly depth: number,
    readonly field: Field,
  ) {}
}

/** A field of one operation's result, however many places it is copied to. */
class Field {
  copies = 0;
  readonly inner = new Map<string, Field>();
}

function entryOf<T>(entries: Map<string, T>, name: string, make: () => T): T {
  const entry = entries.get(name) ?? make();
  entries.set(name, entry);
  return entry;
}

const lengthOf = ({ arguments: given = [] }: FieldNode): number =>
  (given.at(-1)?.loc?.end ?? 0) - (given[0]?.loc?.start ?? 0);

const past = (limit: Limit): string => `This document is past ${theLimit(limit)}.`;

/** The parser stops at two of the limits by itself, in words that name neither. */
export function parseFailure(message: string): string {
  if (message.endsWith('tokens. Parsing aborted.')) return past(LIMITS.graphqlTokens);
  return message === 'Maximum call stack size exceeded' ? past(LIMITS.graphqlDepth) : message;
}

function refuse(limit: Limit, node?: SelectionNode): never {
  throw new GraphQLError(past(limit), { nodes: node });
}

/** Walks a document with its fragments expanded. Every step costs something, so the walk itself is bounded. */
class Walk {
  private cost = 0;
  private aliases = 0;
  private readonly open = new Set<string>();
  private readonly used = new Set<string>();

  constructor(private readonly context: ValidationContext) {}

  document({ definitions, loc }: DocumentNode): void {
    if (loc && loc.endToken.line > LIMITS.graphqlLines.most) refuse(LIMITS.graphqlLines);
    const root = (): Place => new Place(0, new Field());
    for (const node of definitions) if (node.kind === Kind.OPERATION_DEFINITION) this.all(node.selectionSet, root());
    // A fragment that is unused, or shares its name, is still work for the other rules.
    for (const node of definitions) {
      if (node.kind !== Kind.FRAGMENT_DEFINITION) continue;
      const walked = this.used.has(node.name.value) && this.context.getFragment(node.name.value) === node;
      if (!walked) this.all(node.selectionSet, root());
    }
  }

  private all({ selections }: SelectionSetNode, place: Place): void {
    for (const node of selections) {
      if (node.kind === Kind.FIELD) this.field(node, place);
      else {
        this.pay(++place.spreads, node);
        if (node.kind === Kind.INLINE_FRAGMENT) this.all(node.selectionSet, place);
        else this.fragment(node.name.value, place);
      }
    }
  }

  /** Other rules report a fragment that is missing or holds itself. */
  private fragment(name: string, place: Place): void {
    const fragment = this.context.getFragment(name);
    if (!fragment || this.open.has(name)) return;
    this.used.add(name);
    this.open.add(name);
    this.all(fragment.selectionSet, place);
    this.open.delete(name);
  }

  private field(node: FieldNode, parent: Place): void {
    const { graphqlDepth: depth, graphqlAliases: aliases, graphqlCopies: copies } = LIMITS;
    const name = node.name.value;
    if (parent.depth === depth.most) refuse(depth, node);
    if (node.alias && ++this.aliases > aliases.most) refuse(aliases, node);
    const place = entryOf(parent.inner, node.alias?.value ?? name, () => {
      const field = parent.depth === 0 ? new Field() : entryOf(parent.field.inner, name, () => new Field());
      if (++field.copies > copies.most) refuse(copies, node);
      return new Place(parent.depth + 1, field);
    });
    // Validation compares a field, and its arguments, with each earlier selection of it.
    this.pay((HEAVY_FIELDS.get(name) ?? 1) + place.selections++ * (1 + lengthOf(node)), node);
    if (node.selectionSet) this.all(node.selectionSet, place);
  }

  private pay(cost: number, node: SelectionNode): void {
    this.cost += cost;
    if (this.cost > LIMITS.graphqlCost.most) refuse(LIMITS.graphqlCost, node);
  }
}

export const withinLimitsRule = (context: ValidationContext): ASTVisitor => ({
  Document: (document): DocumentNode | undefined => {
    try {
      new Walk(context).document(document);
      return undefined;
    } catch (error) {
      if (!(error instanceof GraphQLError)) throw error;
      context.reportError(error);
      // Leaves the other rules nothing to visit, since some take quadratic time or worse.
      return { ...document, definitions: [] };
    }
  },
});
