export interface Ref {
  readonly club: string;
  readonly name: string;
  /** Absent: the latest. */
  readonly version?: number;
}

/** For text that matches `RULESET_REF`. Undefined for the base rules. */
export function parseRef(text = 'base'): Ref | undefined {
  const [club = '', name, version] = text.split(/[/@]/);
  return name === undefined ? undefined : { club, name, version: version === undefined ? undefined : Number(version) };
}

export const formatRef = ({ club, name, version }: Ref): string =>
  version === undefined ? `${club}/${name}` : `${club}/${name}@${version}`;
