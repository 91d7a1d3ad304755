import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

type Ending = () => void;

const queues = new WeakMap<Socket, Set<Ending>>();

function queueOf(socket: Socket): Set<Ending> {
  const known = queues.get(socket);
  if (known) return known;
  const queue = new Set<Ending>();
  queues.set(socket, queue);
  socket.once('close', () => {
    for (const end of queue) end();
  });
  return queue;
}

/** Calls `then` once, when a response has been sent or never can be. */
export function whenOver(response: ServerResponse, then: Ending): void {
  if (response.socket) {
    response.on('close', then);
    return;
  }
  // A pipelined response that is still waiting its turn is never told that its connection has closed.
  const queue = queueOf(response.req.socket);
  const end = (): void => {
    if (queue.delete(end)) then();
  };
  queue.add(end);
  response.on('close', end);
}
