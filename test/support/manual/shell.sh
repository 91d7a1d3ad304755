# What a page's shell block may call. PATH holds only a few text tools, so any other command fails the test.
set -aeo pipefail
source .variables
trap 'export -p >.variables' EXIT

# Whatever host a page names, the request goes to the test's own server.
curl() {
  "$TEST_CURL" -q --silent --show-error --noproxy '*' --dump-header .headers \
    --connect-to "new.example::$TEST_SECOND" --connect-to "::$TEST_SERVER" "$@"
  cat .headers >>.answers
}

umpire() {
  # A server would never return. The packaging check starts one.
  [ "$1" = serve ] || "$TEST_NODE" "$TEST_ROOT/dist/src/cli/main.js" "$@"
}

npx() {
  [ "$1" = umpire ] && "$@"
}

node() {
  "$TEST_NODE" "$@"
}

# These set things up and send no request. A script of npm's must at least exist.
npm() {
  case "$1" in
    install | ci | pack) ;;
    run) grep -q "^    \"$2\":" "$TEST_ROOT/package.json" ;;
    *) grep -q "^    \"$1\":" "$TEST_ROOT/package.json" ;;
  esac
}
docker() { :; }
git() { :; }
openssl() { echo secret; }
