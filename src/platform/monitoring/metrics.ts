import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { RulingResponse } from '../../engine/contract/response.js';
import type { Action } from '../../engine/system.js';
import { ENGINE_VERSION } from '../../engine/version.js';
import type { Database } from '../database/database.js';
import { keyIn } from '../http/caller.js';
import { Operator } from '../operator.js';
import { Failure } from '../problems/failure.js';

export const METRICS_ROUTE = '/metrics';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

let processRegistry: Registry | undefined;

/** These start timers that cannot be stopped, so a process has one set, and only once somebody asks for it. */
function processMetrics(): Registry {
  if (!processRegistry) collectDefaultMetrics({ register: (processRegistry = new Registry()) });
  return processRegistry;
}

/** One server's figures. Every label comes from a declaration, never from what a caller sent. */
export class Metrics {
  private readonly registry = new Registry();

  private readonly requests = new Counter({
    name: 'umpire_http_requests_total',
    help: 'Requests answered.',
    labelNames: ['method', 'route', 'status'],
    registers: [this.registry],
  });

  private readonly durations = new Histogram({
    name: 'umpire_http_request_duration_seconds',
    help: "From a request's headers to the end of its response.",
    labelNames: ['method', 'route'],
    buckets: SECONDS,
    registers: [this.registry],
  });

  private readonly rulings = new Counter({
    name: 'umpire_rulings_total',
    help: 'Rulings made, over any transport.',
    labelNames: ['system', 'action', 'status'],
    registers: [this.registry],
  });

  constructor(database: Database) {
    const registers = [this.registry];
    new Gauge({
      name: 'umpire_database_up',
      help: '1 while the database answers, and otherwise 0.',
      registers,
      async collect() {
        this.set(Number(await database.answers()));
      },
    });
    const info = new Gauge({ name: 'umpire_info', help: 'The version running.', labelNames: ['engine'], registers });
    info.set({ engine: ENGINE_VERSION }, 1);
  }

  countRequest(method: string, route: string, status: number, milliseconds: number): void {
    this.requests.inc({ method, route, status });
    this.durations.observe({ method, route }, milliseconds / 1000);
  }

  countRuling({ system, id }: Action, status: RulingResponse['status']): void {
    this.rulings.inc({ system: system.id, action: id, status });
  }

  text(): Promise<string> {
    return Registry.merge([this.registry, processMetrics()]).metrics();
  }
}

export function serveMetrics(fastify: FastifyInstance, metrics: Metrics, token: string | undefined): void {
  const scraper = new Operator(token);
  fastify.get(METRICS_ROUTE, async ({ headers }, reply) => {
    const key = keyIn(headers);
    if (scraper.exists && !scraper.holds(key)) {
      const code = key === undefined ? 'KEY_REQUIRED' : 'KEY_INVALID';
      throw new Failure(code, 'Send METRICS_TOKEN as `Authorization: Bearer <token>`.');
    }
    void reply.type(Registry.PROMETHEUS_CONTENT_TYPE).header('cache-control', 'no-store');
    return metrics.text();
  });
}
