import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { Server } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { LogController, type FastifyInstance, type FastifyReply, type FastifyServerOptions } from 'fastify';
import type { Logger } from 'pino';
import type { Config } from '../config.js';
import { METRICS_ROUTE, type Metrics } from './metrics.js';
import { secretsHider } from './secrets.js';
import { whenOver } from './when-over.js';

const REQUEST_ID_HEADER = 'x-request-id';
const REQUEST_ID = /^[\w.:=+/@-]{1,128}$/;
/** What proxies log for a caller who left before the answer. */
const ABANDONED = 499;
/** Within the 30 seconds that Kubernetes allows by default. */
const DRAIN_MS = 25_000;

const isProbe = (route: string): boolean => route === METRICS_ROUTE || route.startsWith('/health');

/** Follows each request from its headers to the end of its response: its id, its log line and its figures. */
export class Traffic {
  private inFlight = 0;
  private stopping = false;
  private readonly hide: (text: string) => string;

  constructor(
    config: Config,
    private readonly log: Logger,
    private readonly metrics: Metrics,
  ) {
    this.hide = secretsHider(config);
  }

  get fastifyOptions(): Pick<
    FastifyServerOptions,
    'loggerInstance' | 'logController' | 'genReqId' | 'return503OnClosing'
  > {
    return {
      loggerInstance: this.log,
      // Fastify's own lines hold the URL, which may hold anything.
      logController: new LogController({ disableRequestLogging: true, requestIdLogLabel: 'requestId' }),
      genReqId: (request) => this.idOf(request),
      return503OnClosing: false,
    };
  }

  /** Call it before adding any hook that may answer a request. */
  attach(fastify: FastifyInstance): void {
    fastify.addHook('onRequest', (_request, reply, done) => {
      // A request made before the server listens is its own, as for `--load`, and has no caller to answer.
      if (fastify.server.listening || this.stopping) this.follow(reply);
      done();
    });
  }

  follow(reply: FastifyReply): void {
    const started = performance.now();
    this.inFlight++;
    void reply.header(REQUEST_ID_HEADER, reply.request.id);
    if (this.stopping) void reply.header('connection', 'close');
    whenOver(reply.raw, () => {
      this.inFlight--;
      this.record(reply, performance.now() - started);
    });
  }

  /** Stops listening, lets the requests in flight finish, and closes every connection. */
  async drain({ server }: FastifyInstance): Promise<void> {
    this.stopping = true;
    if (!server.listening) return;
    this.log.info({ inFlight: this.inFlight }, 'Stopping.');
    // The HTTP server's own `close` cuts off a response that has been written but not yet read.
    Server.prototype.close.call(server);
    const deadline = Date.now() + DRAIN_MS;
    do await sleep(10);
    while (this.inFlight > 0 && Date.now() < deadline);
    if (this.inFlight > 0) this.log.warn({ inFlight: this.inFlight }, 'Cutting off the requests that did not finish.');
    server.closeAllConnections();
  }

  private idOf({ headers }: IncomingMessage): string {
    const sent = headers[REQUEST_ID_HEADER];
    return typeof sent === 'string' && REQUEST_ID.test(sent) && this.hide(sent) === sent ? sent : randomUUID();
  }

  private record({ request, raw, log }: FastifyReply, milliseconds: number): void {
    const { method } = request;
    const route = request.routeOptions.url ?? 'unknown';
    const status = raw.writableFinished ? raw.statusCode : ABANDONED;
    this.metrics.countRequest(method, route, status, milliseconds);
    const line = { method, route, status, ms: Math.round(milliseconds * 100) / 100 };
    if (isProbe(route)) log.debug(line, 'Request.');
    else log.info(line, 'Request.');
  }
}
