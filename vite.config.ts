import react from "@vitejs/plugin-react";
import { defineConfig, type Rolldown, type UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { declarations } from "./scripts/vite/declarations.ts";
import { grammar } from "./scripts/vite/grammar.ts";
import { ENGINE_OUTPUT, iife } from "./scripts/vite/iife.ts";
import { notices } from "./scripts/vite/notices.ts";
import { treeSitter } from "./scripts/vite/tree-sitter.ts";

const offline = VitePWA({
  manifest: false,
  injectRegister: false,
  workbox: {
    globPatterns: ["**/*.{html,js,css,svg,ttf}"],
    // The Flink export holds a second compiler, which few visits need. What follows it, Maven, needs a network too.
    globIgnores: ["**/flink-export-*.js"],
    // The editor's type checker is the largest file.
    maximumFileSizeToCacheInBytes: 16 * 2 ** 20,
    inlineWorkboxRuntime: true,
    clientsClaim: true,
    skipWaiting: true,
    // The page itself comes from the network while there is one, so that a link from a newer release opens.
    directoryIndex: null,
    navigateFallback: null,
    runtimeCaching: [
      {
        urlPattern: ({ request }) => request.mode === "navigate",
        handler: "NetworkOnly",
        options: { precacheFallback: { fallbackURL: "index.html" } },
      },
    ],
  },
});

/**
 * Each lazy part would otherwise cut the first load into further files, which compress worse. It cannot be just one:
 * the page's own modules wait for the Chinese words, which import some of the others.
 */
const firstLoad: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: "core", tags: ["$initial"], test: (id) => !/[\\/]src[\\/]ui[\\/]|\.html$/.test(id) },
    { name: "page", tags: ["$initial"] },
  ],
};

const site: UserConfig = {
  base: "./",
  // A missing file is a 404, as on a static host.
  appType: "mpa",
  plugins: [react(), iife(), grammar(), declarations({ outDir: "dist/types" }), notices(), offline],
  worker: { plugins: () => [grammar(), declarations(), treeSitter()] },
  // This replaces Vite's own list, which it repeats but for the last.
  server: {
    fs: {
      deny: [
        ".env",
        ".env.*",
        "*.{crt,pem,key,p12,pfx,cer,der}",
        ".npmrc",
        ".yarnrc.yml",
        "**/.git/**",
        "*.connections.json",
      ],
    },
  },
  // Vite's scan does not follow `new Worker`, and `npm start` reloads the page when it meets a package that it missed.
  optimizeDeps: { entries: ["index.html", "workers/*.ts", "!workers/node.ts"] },
  build: {
    outDir: "dist/site",
    license: { fileName: "licenses/page.md" },
    reportCompressedSize: false,
    // Monaco is about 4 MB, and loads after the page is up.
    chunkSizeWarningLimit: 4500,
    rolldownOptions: { checks: { bundlerTimings: false }, output: { codeSplitting: firstLoad } },
  },
};

const node: UserConfig = {
  publicDir: false,
  plugins: [grammar(), declarations(), treeSitter()],
  ssr: { noExternal: true },
  // The TypeScript compiler is CommonJS, and looks for itself as it loads.
  define: { __filename: "import.meta.filename", __dirname: "import.meta.dirname" },
  build: {
    ssr: true,
    target: "node20.19",
    outDir: "dist/node",
    license: { fileName: "licenses.md" },
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      input: { index: "src/index.ts", cli: "src/cli/main.ts", worker: "workers/node.ts" },
      // Shared chunks sit beside the entries, so that URLs relative to `import.meta.url` hold in any of them.
      output: { chunkFileNames: "[name]-[hash].js", ...ENGINE_OUTPUT },
    },
  },
};

export default defineConfig(({ mode }) => (mode === "node" ? node : site));
