FROM node:24-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
COPY scripts/ensure.js scripts/
RUN node scripts/ensure.js --install-only
COPY . .
# The image holds the files of the npm package, with the dependencies that the lockfile pins.
RUN tar -xzf "$(npm pack --silent)" && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:24-slim
WORKDIR /app
# With this HOST the server starts only if given OPERATOR_TOKEN, or OPEN_SIGNUP=true.
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/package .
RUN mkdir /data && chown node:node /data
# The image's user `node`, by number, so that Kubernetes can tell that it is not root.
USER 1000:1000
VOLUME /data
EXPOSE 3000
# Liveness, not readiness: a restart would not bring a database back, and base-rule rulings go on without one.
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health/live`).then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["node", "/app/dist/src/cli/main.js"]
CMD ["serve"]
