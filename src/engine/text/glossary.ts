/**
 * Words for declared names, as a form shows them. An entry is its Russian alone where the name, spelled out, is good
 * English. A key such as `Leg.turn` gives a name another meaning within one type, table or setting.
 */
export type Glossary = Readonly<Record<string, string | readonly [en: string, ru: string]>>;
