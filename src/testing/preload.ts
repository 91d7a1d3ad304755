import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { about, type GivenRuleset } from '../library/ruleset-input.js';
import { textOfFile } from '../platform/input/file.js';
import { isJson } from '../platform/input/upload.js';
import type { Problem } from '../platform/problems/problem.js';
import { refusing } from '../library/refusals.js';

/**
 * Publishes rulesets through the API of a server that does not listen yet, each in a public club made for it. Returns
 * the owners' keys, by club.
 */
export async function preload(
  app: NestFastifyApplication,
  rulesets: readonly GivenRuleset[],
  operatorToken?: string,
): Promise<Record<string, string>> {
  const keys = new Map<string, string>();
  for (const { club, name, version, ref, content } of rulesets) {
    const post = async <Answer>(url: string, key: string | undefined, text: string): Promise<Answer> => {
      const type = `application/${isJson(text) ? 'json' : 'yaml'}`;
      const headers = { 'content-type': type, ...(key && { authorization: `Bearer ${key}` }) };
      const response = await app.inject({ method: 'POST', url, headers, payload: text });
      if (response.statusCode !== 201) throw about(ref, response.json<Problem>());
      return response.json<Answer>();
    };
    const text = refusing(
      () => (Buffer.isBuffer(content) ? textOfFile(content) : JSON.stringify(content)),
      (error) => about(ref, error),
    );
    if (!keys.has(club)) {
      const newClub = JSON.stringify({ slug: club, name: club, visibility: 'PUBLIC' });
      keys.set(club, (await post<{ key: string }>('/v1/clubs', operatorToken, newClub)).key);
    }
    // Versions are consecutive, so those skipped hold the same document.
    const versions = `/v1/clubs/${club}/rulesets/${name}/versions`;
    let published = 0;
    while (published < version) published = (await post<{ version: number }>(versions, keys.get(club), text)).version;
  }
  return Object.fromEntries(keys);
}
