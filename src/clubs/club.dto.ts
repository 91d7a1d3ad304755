import { applyDecorators } from '@nestjs/common';
import { Field } from '@nestjs/graphql';
import { ApiProperty } from '@nestjs/swagger';
import { IsIn, IsOptional, Matches, MaxLength } from 'class-validator';
import { unknownName } from '../engine/schema/bad-input.js';
import {
  choice,
  field,
  flag,
  KEBAB_CASE,
  matching,
  model,
  nodeOf,
  optional,
  output,
  type Static,
  type TSchema,
} from '../engine/schema/builders.js';
import { Moment } from '../platform/fields.js';
import { inputType } from '../platform/graphql/types.js';
import { DtoInput } from '../platform/http/dto.js';
import { ROLES, VISIBILITIES, type Role, type Visibility } from './club.entity.js';

export const VisibilityChoice = choice('Visibility', VISIBILITIES);
export const RoleChoice = choice('Role', ROLES);

const ONE_LINE = '^(?=.*\\S)[^\\p{Cc}\\p{Cs}]+$';
const MOST_NAME = 200;

export const Name = matching(ONE_LINE, 'one line of text, not blank', MOST_NAME);

const NameField = (example: string, required = true): PropertyDecorator =>
  applyDecorators(
    Field(() => String, { nullable: !required }),
    ApiProperty({ type: String, maxLength: MOST_NAME, example, required }),
    Matches(new RegExp(ONE_LINE, 'u'), { message: 'Must be one line of text, not blank.' }),
    MaxLength(MOST_NAME, { message: `Must be at most ${MOST_NAME} characters long.` }),
    ...(required ? [] : [IsOptional()]),
  );

function ChoiceField(schema: TSchema, required = true): PropertyDecorator {
  const values = nodeOf(schema).enum?.map(String) ?? [];
  return applyDecorators(
    Field(inputType(schema), { nullable: !required }),
    ApiProperty({ type: String, enum: values, required }),
    IsIn(values, {
      message: ({ value }) =>
        unknownName('value', typeof value === 'string' ? value : JSON.stringify(value ?? null), values),
    }),
    ...(required ? [] : [IsOptional()]),
  );
}

@DtoInput('NewClubInput')
export class NewClub {
  @Field(() => String)
  @ApiProperty({ type: String, pattern: KEBAB_CASE, maxLength: 64, example: 'night-watch' })
  @MaxLength(64, { message: 'Must be at most 64 characters long.' })
  @Matches(new RegExp(KEBAB_CASE), { message: 'Must be lower-case Latin letters and digits, joined by hyphens.' })
  slug!: string;

  @NameField('The Night Watch')
  name!: string;

  @ChoiceField(VisibilityChoice, false)
  visibility?: Visibility;
}

@DtoInput('ClubChangesInput')
export class ClubChanges {
  @NameField('The Day Watch', false)
  name?: string;

  @ChoiceField(VisibilityChoice, false)
  visibility?: Visibility;
}

@DtoInput('NewKeyInput')
export class NewKey {
  @NameField('Scoring app')
  name!: string;

  @ChoiceField(RoleChoice)
  role!: Role;
}

const { text } = output;

const club = {
  slug: text(),
  name: text(),
  visibility: VisibilityChoice,
  readOnly: field(flag(), 'True of the clubs that ship with Umpire.'),
  createdAt: Moment,
};
const key = { id: text(), name: text(), role: RoleChoice, createdAt: Moment };
const secret = { key: field(text(), 'Shown only this once. Send it as `Authorization: Bearer <key>`.') };

export const ClubInfo = model('Club', 'An owner of rulesets, keys and a ruling log.', club);
export const CreatedClub = model('CreatedClub', "A new club, with its owner's key.", { ...club, ...secret });
export const KeyInfo = model('Key', 'A key, without its secret.', { ...key, revokedAt: optional(Moment) });
export const CreatedKey = model('CreatedKey', 'A new key, with its secret.', { ...key, ...secret });
export const CurrentKey = model('CurrentKey', 'The key that the request carries.', { ...key, club: ClubInfo });
export const KeyLabel = model('KeyLabel', 'The key that did something.', { id: text(), name: text() });

export type ClubInfo = Static<typeof ClubInfo>;
export type CreatedClub = Static<typeof CreatedClub>;
export type KeyInfo = Static<typeof KeyInfo>;
export type CreatedKey = Static<typeof CreatedKey>;
export type KeyLabel = Static<typeof KeyLabel>;
