#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL pointing at a throw-away PostgreSQL cluster.
# PGBIN names the folder of initdb and pg_ctl where they are neither Debian's nor on the PATH.
set -euo pipefail

bin=${PGBIN:-$(find /usr/lib/postgresql -name initdb -printf '%h\n' 2>/dev/null | sort -V | tail -n 1 || true)}
[ -n "$bin" ] || bin=$(dirname "$(command -v initdb)")
[ -x "$bin/initdb" ] || { echo 'PostgreSQL was not found: install it, or set PGBIN.' >&2; exit 1; }

home=$(mktemp -d)
port=$(node -e "const s = require('net').createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })")

# PostgreSQL refuses to run as root.
as_owner() {
  if [ "$(id -u)" = 0 ]; then (cd "$home" && runuser -u postgres -- "$@"); else "$@"; fi
}
if [ "$(id -u)" = 0 ]; then chown postgres "$home"; fi
trap 'as_owner "$bin/pg_ctl" -D "$home/data" -m immediate -s stop || true; rm -rf "$home"' EXIT

as_owner "$bin/initdb" -D "$home/data" -A trust -U postgres -E UTF8 --locale=C --no-sync >/dev/null
as_owner "$bin/pg_ctl" -D "$home/data" -l "$home/log" -s -w \
  -o "-p $port -k $home -c listen_addresses=127.0.0.1 -c fsync=off" start

PGBIN=$bin TEST_DATABASE_URL="postgres://postgres@127.0.0.1:$port/postgres" "$@"
