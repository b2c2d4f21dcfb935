import react from '@vitejs/plugin-react';
import { gzipSync } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';

/** The server sends these in place of the plain files to a browser that takes gzip. */
const gzipped: Plugin = {
  name: 'gzipped',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (!file.fileName.startsWith('assets/')) continue;
        const source = gzipSync(file.type === 'chunk' ? file.code : file.source, { level: 9 });
        this.emitFile({ type: 'asset', fileName: `${file.fileName}.gz`, source });
      }
    },
  },
};

export default defineConfig({
  plugins: [react(), gzipped],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // Inlined assets would be data: URLs, which the Content-Security-Policy does not allow.
    assetsInlineLimit: 0,
    // One style sheet, so that its order does not depend on which game was opened first.
    cssCodeSplit: false,
    rolldownOptions: {
      output: {
        // Each game's code is named after its folder.
        chunkFileNames: ({ facadeModuleId }) =>
          `assets/${/(\w+)\/screens\.tsx$/.exec(facadeModuleId ?? '')?.[1] ?? '[name]'}-[hash].js`,
      },
    },
  },
  server: {
    proxy: { '^/(graphql|examples/|export/)': { target: 'http://127.0.0.1:4000', ws: true } },
  },
});
