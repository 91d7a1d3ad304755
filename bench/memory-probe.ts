// Loaded into the server ahead of its own code: answers any message with its memory, once garbage is collected.
process.on('message', () => {
  globalThis.gc?.();
  process.send?.(process.memoryUsage());
});

// The channel alone must not keep a stopped server alive.
process.channel?.unref();
