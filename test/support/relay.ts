import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Stands between Umpire and a test's own PostgreSQL, as a network that can fail without a word. */
export async function relayTo(socketPath) {
  const links = new Set();
  let silent = false;
  let trap;

  function link(near) {
    const far = connect(socketPath);
    const ends = [near, far];
    const cut = () => ends.forEach((end) => end.destroy());
    const each = { near, far, cut, deaf: false };
    links.add(each);
    near.on('data', (bytes) => {
      far.write(bytes);
      if (!trap || !bytes.includes(trap)) return;
      trap = undefined;
      each.deaf = true;
    });
    far.on('data', (bytes) => each.deaf || near.write(bytes));
    for (const end of ends) {
      end.on('error', () => undefined).on('close', () => (links.delete(each), cut()));
      if (silent) end.pause();
    }
  }

  function setSilent(now) {
    silent = now;
    for (const { near, far } of links) for (const end of [near, far]) end[now ? 'pause' : 'resume']();
  }

  const server = createServer({ noDelay: true }, link).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    port: server.address().port,
    /** Connections are still accepted, and nothing passes. */
    hang: () => setSilent(true),
    resume: () => setSilent(false),
    /** The next query with this text arrives, and nothing more is heard on its connection. */
    loseAnswerTo: (text) => (trap = text),
    close() {
      for (const { cut } of links) cut();
      server.close();
    },
  };
}
