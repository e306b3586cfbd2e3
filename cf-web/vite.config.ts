import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site live in any folder.
  base: "./",
  build: {
    outDir: "../build/web",
    emptyOutDir: true,
    rolldownOptions: {
      output: {
        assetFileNames: ({ names }) =>
          names.includes("opening.book") ? "opening.book" : "assets/[name]-[hash][extname]",
      },
    },
  },
});
