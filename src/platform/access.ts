import { applyDecorators } from '@nestjs/common';
import { Extensions } from '@nestjs/graphql';
import { ApiExtension } from '@nestjs/swagger';

/** Who may call a route or a GraphQL field. */
export const ACCESS = {
  ANYONE: 'Needs no key.',
  RULING: "Needs a club's key to use its private rulesets, or to record.",
  READER: "Needs one of the club's keys, unless the club is public.",
  KEY: "Needs any club's key.",
  APP: "Needs one of the club's keys.",
  EDITOR: "Needs the club's editor or owner key.",
  OWNER: "Needs the club's owner key.",
  SIGN_UP: "Needs the operator's token, if the server has one.",
  OPERATOR: "Needs the operator's token.",
} as const;

export type Access = keyof typeof ACCESS;

/** States the rule in both generated specs. A test holds every route and field to the rule that it states. */
export const StatesAccess = (access: Access): MethodDecorator =>
  applyDecorators(ApiExtension('x-access', access), Extensions({ access }));
