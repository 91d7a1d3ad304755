import type { Socket } from 'node:net';
import { codeOf } from '../config.js';
import { problem } from './problem.js';

const CAUSES: Readonly<Record<string, readonly [status: number, detail: string]>> = {
  HPE_INVALID_URL: [400, 'A URL must be percent-encoded, including any note or tag in it. In curl, use --url-query.'],
  HPE_HEADER_OVERFLOW: [431, 'The URL and the headers together are too long.'],
  ERR_HTTP_REQUEST_TIMEOUT: [408, 'The request took too long to arrive.'],
};

/** Answers what Node cannot parse as HTTP, for which there is no reply object. */
export function refuseUnreadable(error: Error, socket: Socket): void {
  const [status, detail] = CAUSES[codeOf(error) ?? ''] ?? [400, 'This is not a valid HTTP request.'];
  const answer = problem(status, 'INVALID_REQUEST', detail);
  const body = JSON.stringify(answer);
  const head = `HTTP/1.1 ${status} ${answer.title}\r\nContent-Type: application/problem+json\r\nContent-Length: ${body.length}`;
  if (socket.writable) socket.write(`${head}\r\nConnection: close\r\n\r\n${body}`);
  socket.destroy();
}
