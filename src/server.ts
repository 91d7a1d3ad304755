import 'reflect-metadata';
import type { AddressInfo } from 'node:net';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import { MIGRATIONS } from '../migrations/index.js';
import { AppModule } from './app.module.js';
import { allowLargeImports } from './archives/large-bodies.js';
import { AccessService } from './clubs/access.service.js';
import { Club, ClubKey } from './clubs/club.entity.js';
import { UPLOAD_ROUTES } from './operations/operations.module.js';
import { codeOf, reasonOf, StartFailure, type Config } from './platform/config.js';
import type { Database } from './platform/database/database.js';
import { openDatabase } from './platform/database/open.js';
import { useBodyParsers } from './platform/http/body-parsers.js';
import { allowOrigins } from './platform/http/cors.js';
import { serveOpenApi } from './platform/http/openapi.js';
import { limitRate } from './platform/http/rate-limit.js';
import { servePage } from './platform/http/page.js';
import { BODY_LIMIT, Limits } from './platform/limits.js';
import { createLog, nestLogger } from './platform/monitoring/log.js';
import { Metrics, serveMetrics } from './platform/monitoring/metrics.js';
import { Traffic } from './platform/monitoring/traffic.js';
import { Operator } from './platform/operator.js';
import { refuseUnreadable } from './platform/problems/unreadable.js';
import { ProblemFilter, sendProblem } from './platform/problems/problem.filter.js';
import { RulesetVersion } from './rulesets/ruleset-version.entity.js';
import { ShippedRulesets } from './rulesets/shipped-rulesets.js';
import { RecordedRuleset, RecordedRuling } from './rulings/log/recorded-ruling.entity.js';

export interface Server {
  readonly app: NestFastifyApplication;
  readonly url: string;
  /** Finishes the requests in flight, then closes the database. */
  stop(): Promise<void>;
}

/** Work to finish before the first request can come. */
export type Preparation = (app: NestFastifyApplication, config: Config) => Promise<void>;

interface Parts {
  readonly database: Database;
  readonly log: Logger;
  readonly metrics: Metrics;
  readonly traffic: Traffic;
}

async function createApp({ database, log, metrics, traffic }: Parts, config: Config): Promise<NestFastifyApplication> {
  const operator = new Operator(config.operatorToken);
  const limits = new Limits(config.exportLimitMib, config.odds);
  const adapter = new FastifyAdapter({
    ...traffic.fastifyOptions,
    bodyLimit: BODY_LIMIT,
    trustProxy: config.trustProxy,
    clientErrorHandler: refuseUnreadable,
    frameworkErrors: (error: Error, _request: unknown, reply: FastifyReply) => {
      traffic.follow(reply);
      sendProblem(reply, error);
    },
  });
  const fastify = adapter.getInstance();
  traffic.attach(fastify);
  const routes: string[] = [];
  fastify.addHook('onRoute', ({ method, url }) => {
    if (method !== 'HEAD') routes.push(...[method].flat().map((verb) => `${verb} ${url}`));
  });
  useBodyParsers(fastify, UPLOAD_ROUTES);
  allowLargeImports(fastify, operator, limits);
  const root = AppModule.using(database, operator, limits, metrics);
  const app = await NestFactory.create<NestFastifyApplication>(root, adapter, {
    abortOnError: false,
    bodyParser: false,
    logger: nestLogger(log),
  });
  // In this order, so that a page can read that it has been refused.
  if (config.corsOrigins) await allowOrigins(fastify, config.corsOrigins);
  if (config.rateLimit) {
    const access = app.get(AccessService);
    limitRate(fastify, config.rateLimit, async (secret) => operator.holds(secret) || !!(await access.identify(secret)));
  }
  app.useGlobalFilters(new ProblemFilter(routes));
  serveOpenApi(app);
  servePage(fastify);
  serveMetrics(fastify, metrics, config.metricsToken);
  return app.init();
}

async function listen(app: NestFastifyApplication, { port, host }: Config): Promise<string> {
  const fastify = app.getHttpAdapter().getInstance();
  await fastify.listen({ port, host }).catch((error: unknown) => {
    throw new StartFailure(
      codeOf(error) === 'EADDRINUSE'
        ? `Port ${port} on ${host} is already in use. Stop what uses it, or set PORT to another.`
        : `Cannot listen on HOST ${host}, PORT ${port}: ${reasonOf(error)}`,
    );
  });
  return `http://${host.includes(':') ? `[${host}]` : host}:${(fastify.server.address() as AddressInfo).port}`;
}

/** Opens and migrates the database, and listens. Throws `StartFailure` for what an operator can put right. */
export async function startServer(config: Config, prepare?: Preparation): Promise<Server> {
  const log = createLog(config);
  const schema = { entities: [Club, ClubKey, RulesetVersion, RecordedRuleset, RecordedRuling], migrations: MIGRATIONS };
  const database = await openDatabase(config.database, { schema, log });
  const metrics = new Metrics(database);
  const traffic = new Traffic(config, log, metrics);
  let app: NestFastifyApplication | undefined;
  const stop = async (): Promise<void> => {
    if (app) await traffic.drain(app.getHttpAdapter().getInstance());
    await app?.close();
    await database.close();
  };
  try {
    app = await createApp({ database, log, metrics, traffic }, config);
    const shipped = app.get(ShippedRulesets);
    await database.prepare(() => shipped.addMissing());
    await prepare?.(app, config);
    return { app, url: await listen(app, config), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
