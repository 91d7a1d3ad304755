FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY tsconfig.json ./
COPY migrations migrations
COPY src src
RUN npx tsc && npm prune --omit=dev --ignore-scripts

FROM node:24-slim
WORKDIR /app
# With this HOST the server starts only if given OPERATOR_TOKEN, or OPEN_SIGNUP=true.
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY package.json ./
COPY examples examples
COPY rulesets rulesets
RUN mkdir /data && chown node /data
USER node
VOLUME /data
EXPOSE 3000
CMD ["node", "dist/src/main.js"]
