/** Compares the JSON Schemas of two OpenAPI documents, as a client that sends one or reads one would feel it. */
import { isDeepStrictEqual } from 'node:util';

const FLOORS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const CEILINGS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
const NOTES = ['title', 'description', 'example', 'examples', 'deprecated'];
const COMPARED = ['type', 'enum', 'const', 'properties', 'required', 'items', 'additionalProperties', 'name'];
const UNDERSTOOD = new Set([...FLOORS, ...CEILINGS, ...NOTES, ...COMPARED, 'default']);

const show = (value) => (value === undefined ? 'none' : JSON.stringify(value));
const valuesOf = (form) => ('const' in form ? [form.const] : form.enum)?.filter((value) => value !== null);

/** The forms that a value may take, each of one type and free of `$ref`, `anyOf` and `oneOf`. */
function formsOf(schema, document) {
  if (schema === false) return [];
  const { $ref, anyOf, oneOf, ...own } = schema === true ? {} : (schema ?? {});
  const name = $ref?.split('/').at(-1);
  if (name) return formsOf({ name, ...document.components.schemas[name], ...own }, document);
  if (anyOf ?? oneOf) return (anyOf ?? oneOf).flatMap((form) => formsOf({ ...own, ...form }, document));
  return [own.type ?? 'any'].flat().map((type) => (type === 'null' ? { type } : { ...own, type }));
}

/** What tells the objects of a union apart, as `system` and `action` do in a batch. */
const tagOf = ({ properties = {} }) =>
  Object.values(properties)
    .flatMap((property) => property.const ?? [])
    .join(' ');

const labelOf = (form) => tagOf(form) || form.type;

const holds = (wide, narrow) =>
  wide.type === 'any' ||
  (wide.type === 'number' && narrow.type === 'integer') ||
  (wide.type === narrow.type && tagOf(wide) === tagOf(narrow));

/** Compares what clients send (`request`) or what they read (`response`). A named schema is reported once. */
export class SchemaComparison {
  #seen = new Set();

  constructor(
    readonly side,
    readonly documents,
    readonly report,
  ) {}

  compare(before, after, at) {
    const [were, are] = [formsOf(before, this.documents.before), formsOf(after, this.documents.after)];
    if (this.side === 'request') {
      for (const was of were) {
        const now = are.find((form) => holds(form, was));
        if (now) this.#forms(was, now, at);
        else this.report(`${at}: a request may no longer give ${labelOf(was)}`);
      }
      return;
    }
    for (const now of are) {
      const was = were.find((form) => holds(form, now));
      if (was) this.#forms(was, now, at);
      // A new member of a tagged union is like a new value of an enum.
      else if (!(tagOf(now) && were.some(tagOf))) this.report(`${at}: a response may now give ${labelOf(now)}`);
    }
    for (const was of were.filter((form) => tagOf(form) && !are.some((now) => holds(form, now))))
      this.report(`${at}: ${labelOf(was)} is gone`);
  }

  #forms(was, now, place) {
    const sent = this.side === 'request';
    if (sent && !isDeepStrictEqual(was.default, now.default) && was.default !== undefined)
      this.report(`${place}: the default was ${show(was.default)}, and is ${show(now.default)}`);
    if (sent) this.#bounds(was, now, place);
    if (was.name && now.name) {
      if (this.#seen.has(`${was.name} ${now.name} ${was.type}`)) return;
      this.#seen.add(`${was.name} ${now.name} ${was.type}`);
    }
    const at = was.name ?? place;
    this.#values(valuesOf(was), valuesOf(now), at);
    // A keyword that is not understood here, such as `pattern`, may be dropped from a request and nothing more.
    for (const keyword of new Set(Object.keys(sent ? now : was))) {
      if (!UNDERSTOOD.has(keyword) && !keyword.startsWith('x-') && !isDeepStrictEqual(was[keyword], now[keyword]))
        this.report(`${at}: ${keyword} was ${show(was[keyword])}, and is ${show(now[keyword])}`);
    }
    if (was.type !== now.type) return;
    if (was.type === 'array') this.compare(was.items, now.items, `${at}[]`);
    if (was.type === 'object') this.#properties(was, now, at);
  }

  #values(were, are, at) {
    if (!were && are && this.side === 'request') this.report(`${at}: a request is now limited to ${show(are)}`);
    if (were && !are && this.side === 'response') this.report(`${at}: a response is no longer one of ${show(were)}`);
    for (const value of (are && were) ?? []) if (!are.includes(value)) this.report(`${at}: ${show(value)} is gone`);
  }

  #bounds(was, now, at) {
    const tighter = [
      ...FLOORS.filter((bound) => now[bound] > (was[bound] ?? -Infinity)),
      ...CEILINGS.filter((bound) => now[bound] < (was[bound] ?? Infinity)),
    ];
    for (const bound of tighter) this.report(`${at}: ${bound} was ${show(was[bound])}, and is ${now[bound]}`);
  }

  #properties(was, now, at) {
    for (const [name, property] of Object.entries(was.properties ?? {})) {
      if (now.properties?.[name]) this.compare(property, now.properties[name], `${at}.${name}`);
      else this.report(`${at}.${name} is gone`);
    }
    const [were, are] = [was.required ?? [], now.required ?? []];
    if (this.side === 'request') {
      for (const name of are) if (!were.includes(name)) this.report(`${at}.${name} is now required in a request`);
    } else {
      for (const name of were.filter((name) => !are.includes(name) && now.properties?.[name]))
        this.report(`${at}.${name} may now be missing from a response`);
    }
    // A response may always gain fields, but the values of a map must keep their type.
    if (this.side === 'request' || was.additionalProperties)
      this.compare(was.additionalProperties, now.additionalProperties, `${at}.*`);
  }
}
