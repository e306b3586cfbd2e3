import { statSync } from "node:fs";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const BOOK_BYTES = statSync("../cf-core/data/opening.book").size;

export default defineConfig({
  // Relative addresses let the site live in any folder.
  base: "./",
  define: { BOOK_BYTES },
  build: {
    outDir: "../build/web",
    emptyOutDir: true,
    rolldownOptions: {
      output: {
        assetFileNames: ({ names }) =>
          `assets/${names.includes("opening.book") ? "[hash]/[name]" : "[name]-[hash]"}[extname]`,
      },
    },
  },
  plugins: [
    VitePWA({
      // The page does this itself, once it has the book.
      injectRegister: false,
      manifest: {
        name: "Connect Four and Nim",
        short_name: "Connect Four",
        description: "Play, analyse and learn Connect Four and Nim, solved exactly.",
        theme_color: "#2450b8",
        background_color: "#f4f2ec",
        icons: [{ src: "icon.png", sizes: "512x512", type: "image/png" }],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,svg,png,wasm,book}"],
        maximumFileSizeToCacheInBytes: BOOK_BYTES,
        // A page has all of its code once it runs, so a new version can take over at once.
        skipWaiting: true,
        clientsClaim: true,
      },
    }),
  ],
});
