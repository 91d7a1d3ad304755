import { Field, InputType } from '@nestjs/graphql';
import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { IsIn, IsOptional, Matches, MaxLength } from 'class-validator';
import { unknownName } from '../engine/schema/bad-input.js';
import { choice, field, KEBAB_CASE, model, output, type Static } from '../engine/schema/builders.js';
import { inputType } from '../platform/graphql/types.js';
import { VISIBILITIES, type Visibility } from './club.entity.js';

const VisibilityChoice = choice('Visibility', VISIBILITIES);

@InputType('NewClubInput')
export class NewClub {
  @Field(() => String)
  @ApiProperty({ type: String, pattern: KEBAB_CASE, maxLength: 64, example: 'night-watch' })
  @MaxLength(64, { message: 'Must be at most 64 characters long.' })
  @Matches(new RegExp(KEBAB_CASE), { message: 'Must be lower-case Latin letters and digits, joined by hyphens.' })
  slug!: string;

  @Field(() => String)
  @ApiProperty({ type: String, maxLength: 200, example: 'The Night Watch' })
  @MaxLength(200, { message: 'Must be at most 200 characters long.' })
  @Matches(/^(?=.*\S)[^\p{Cc}\p{Cs}]+$/u, { message: 'Must be one line of text, not blank.' })
  name!: string;

  @Field(inputType(VisibilityChoice), { nullable: true })
  @ApiPropertyOptional({ type: String, enum: VISIBILITIES, default: 'PRIVATE' })
  @IsOptional()
  @IsIn(VISIBILITIES, {
    message: ({ value }) => unknownName('value', typeof value === 'string' ? value : '', VISIBILITIES),
  })
  visibility?: Visibility;
}

export const CreatedClub = model('CreatedClub', "A new club, with its owner's key.", {
  slug: output.text(),
  name: output.text(),
  visibility: VisibilityChoice,
  key: field(output.text(), 'Shown only this once. Send it as `Authorization: Bearer <key>`.'),
});

export type CreatedClub = Static<typeof CreatedClub>;
