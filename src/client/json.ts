function finite(key: string, value: unknown): unknown {
  if (typeof value !== 'number' || Number.isFinite(value)) return value;
  throw new TypeError(`"${key}" is ${value}, and must be a finite number.`);
}

/** JSON would write NaN as `null`, which means absent, and so a faulty sum would silently take the default. */
export const toJson = (body: unknown): string => JSON.stringify(body ?? null, finite);
