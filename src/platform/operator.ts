import { hash, timingSafeEqual } from 'node:crypto';

const digest = (text: string): Buffer => hash('sha256', text, 'buffer');

/** Whoever runs the server, known by OPERATOR_TOKEN. */
export class Operator {
  private readonly expected: Buffer | undefined;

  constructor(token: string | undefined) {
    this.expected = token === undefined ? undefined : digest(token);
  }

  get exists(): boolean {
    return this.expected !== undefined;
  }

  holds(token: string | undefined): boolean {
    return this.expected !== undefined && token !== undefined && timingSafeEqual(this.expected, digest(token));
  }

  letsSignUp(token: string | undefined): boolean {
    return !this.exists || this.holds(token);
  }
}
