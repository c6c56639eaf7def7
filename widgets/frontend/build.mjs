/** Builds widgets/static/views.js. Style sheets go into it as text, which esbuild leaves as it is. */

import { readFile } from "node:fs/promises";
import { build, transform } from "esbuild";

const minifiedStyles = {
  name: "minified-styles",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { loader: "css", minify: true });
      return { contents: code.trim(), loader: "text" };
    });
  },
};

await build({
  entryPoints: ["src/index.tsx"],
  outfile: "../static/views.js",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  legalComments: "none",
  banner: { js: "/* ipyray, with Preact (MIT, (c) Jason Miller). Built from widgets/frontend. */" },
  plugins: [minifiedStyles],
  logLevel: "info",
});
