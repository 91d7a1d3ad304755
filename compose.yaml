# Umpire on PostgreSQL. Give both secrets in the environment, or in a file named .env beside this one.
name: umpire

services:
  umpire:
    build: .
    restart: unless-stopped
    init: true
    read_only: true
    cap_drop: [ALL]
    stop_grace_period: 35s
    ports:
      - '${UMPIRE_ADDRESS:-127.0.0.1:3000}:3000'
    environment:
      DATABASE_URL: postgres://umpire@postgres:5432/umpire
      # Apart from the URL, so that it may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set it to a long random secret}
      OPERATOR_TOKEN: ${OPERATOR_TOKEN:?Set it to a long random secret}
      CORS_ORIGINS: ${CORS_ORIGINS:-}
      TRUST_PROXY: ${TRUST_PROXY:-}
      RATE_LIMIT: ${RATE_LIMIT:-}
      METRICS_TOKEN: ${METRICS_TOKEN:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      EXPORT_LIMIT_MIB: ${EXPORT_LIMIT_MIB:-}
      ODDS_WORKERS: ${ODDS_WORKERS:-}
      ODDS_SECONDS: ${ODDS_SECONDS:-}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: umpire
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it to a long random secret}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that first sets up the database listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, umpire]
      interval: 5s
      retries: 20

volumes:
  database:
