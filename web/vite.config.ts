import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'warn',
  publicDir: false,
  // The content security policy admits files, not data: addresses.
  build: { outDir: '../dist/web', emptyOutDir: true, assetsInlineLimit: 0 },
});
