import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { AccessService } from '../clubs/access.service.js';
import { BASE_RULES } from '../engine/rulebook/ruleset.js';
import type { Caller } from '../platform/http/caller.js';
import { parseRef } from '../rulesets/refs.js';
import { RulesetsService } from '../rulesets/rulesets.service.js';
import { draw } from './drawing/draw.js';
import { readOrder } from './order.js';
import { Painter } from './painter.js';
import type { Picture } from './picture.dto.js';
import type { Subject } from './subjects.js';

@Injectable()
export class PicturesService {
  constructor(
    private readonly access: AccessService,
    private readonly rulesets: RulesetsService,
    private readonly painter: Painter,
  ) {}

  async picture(subject: Subject, body: unknown, options: Record<string, unknown>, caller: Caller): Promise<Picture> {
    const { request, format, layout } = readOrder(subject, body, options);
    const ref = parseRef(request.ruleset);
    const chain = ref && (await this.rulesets.forRuling(subject.system, ref, await this.access.identify(caller.key)));
    let seed: string | undefined;
    const freshSeed = (): string => (seed = randomUUID());
    const circumstances = { ruleset: chain?.ruleset ?? BASE_RULES, locale: caller.locale, freshSeed };
    const sketch = caller.turns.spending.count(() => subject.sketch(request, circumstances));
    const { svg, ...size } = draw(sketch, layout);
    const about = { ...size, status: sketch.ruling?.status, replay: sketch.ruling?.replay, seed };
    return format === 'PNG'
      ? { ...about, mediaType: 'image/png', data: await this.painter.paint(svg) }
      : { ...about, mediaType: 'image/svg+xml', data: svg };
  }
}
