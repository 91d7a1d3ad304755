/** The exit codes of `umpire`. */
export const EXIT = { ok: 0, refused: 1, badInput: 2, pending: 3 } as const;

/** Ends a command with `EXIT.badInput`, and these words. */
export class Unusable extends Error {}
