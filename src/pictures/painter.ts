import { availableParallelism } from 'node:os';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';
import { clamp } from '../engine/collections.js';
import { Failure } from '../platform/problems/failure.js';
import { projectPath } from '../platform/project-root.js';

export const MOST_WAITING = 32;

/** Turns SVG into PNG in worker threads, which start when first needed and end when idle. */
@Injectable()
export class Painter implements OnApplicationShutdown {
  private pool: Piscina<string, Uint8Array> | undefined;
  private waiting = 0;

  async paint(svg: string): Promise<Buffer> {
    if (this.waiting >= MOST_WAITING) {
      throw new Failure(
        'BUSY',
        `${MOST_WAITING} PNG pictures are waiting to be painted, which is the limit. Try again shortly, or ask for SVG.`,
      );
    }
    this.pool ??= new Piscina({
      filename: projectPath('dist', 'src', 'pictures', 'png-worker.js'),
      minThreads: 0,
      maxThreads: clamp(availableParallelism() - 1, 1, 4),
      idleTimeout: 30_000,
      // A worker that waits on Atomics never turns its event loop, and that is where painted pictures are freed.
      atomics: 'disabled',
    });
    this.waiting++;
    try {
      const { buffer, byteOffset, byteLength } = await this.pool.run(svg);
      return Buffer.from(buffer, byteOffset, byteLength);
    } finally {
      this.waiting--;
    }
  }

  async onApplicationShutdown(): Promise<void> {
    await this.pool?.close();
  }
}
