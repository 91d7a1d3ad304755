import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { AccessService } from '../clubs/access.service.js';
import { BASE_RULES } from '../engine/rulebook/ruleset.js';
import { reject } from '../engine/schema/bad-input.js';
import { parserOf } from '../engine/schema/validator.js';
import { forgiven } from '../operations/operation.js';
import type { Caller } from '../platform/http/caller.js';
import { parseRef } from '../rulesets/refs.js';
import { RulesetsService } from '../rulesets/rulesets.service.js';
import { draw } from './drawing/draw.js';
import { Painter } from './painter.js';
import { PictureOptions, USUAL_WIDTH, type Picture } from './picture.dto.js';
import type { Subject } from './subjects.js';

const parseOptions = parserOf(PictureOptions);

@Injectable()
export class PicturesService {
  constructor(
    private readonly access: AccessService,
    private readonly rulesets: RulesetsService,
    private readonly painter: Painter,
  ) {}

  async picture(subject: Subject, body: unknown, options: Record<string, unknown>, caller: Caller): Promise<Picture> {
    const {
      format,
      view = subject.usualView,
      width = USUAL_WIDTH,
      caption = true,
    } = parseOptions(forgiven(options, PictureOptions));
    const request = subject.parse(body);
    if (request.record)
      reject('/record', 'A picture records nothing. Record the ruling, and draw it with its `replay`.');
    if (request.game !== undefined)
      reject('/game', 'A game tag is kept only with a recorded ruling, and a picture records nothing.');
    const ref = parseRef(request.ruleset);
    const chain = ref && (await this.rulesets.forRuling(subject.system, ref, await this.access.identify(caller.key)));
    let seed: string | undefined;
    const freshSeed = (): string => (seed = randomUUID());
    const circumstances = { ruleset: chain?.ruleset ?? BASE_RULES, locale: caller.locale, freshSeed };
    const sketch = caller.turns.spending.count(() => subject.sketch(request, circumstances));
    const { svg, ...size } = draw(sketch, { view, width, caption });
    const about = { ...size, status: sketch.ruling?.status, replay: sketch.ruling?.replay, seed };
    return format === 'PNG'
      ? { ...about, mediaType: 'image/png', data: await this.painter.paint(svg) }
      : { ...about, mediaType: 'image/svg+xml', data: svg };
  }
}
