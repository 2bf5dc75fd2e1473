import { dirname, relative, resolve, sep } from "node:path";
import { root } from "../commands.js";

/** Holds a list of layers, each a list of paths: a file may import from its own layer and from earlier ones. */
export const folderOrder = {
  meta: {
    type: "problem",
    schema: [{ type: "array", items: { type: "array", items: { type: "string" } } }],
    messages: {
      backwards: "{{importer}} may not import from {{imported}}, which comes after it in the folder order.",
      unplaced: "{{path}} has no place in the folder order. Add its folder to eslint.config.js.",
    },
  },
  create(context) {
    const [layers] = context.options;

    function place(file, node) {
      const path = relative(root, file).replaceAll(sep, "/");
      const holds = (member) => path === member || path.startsWith(`${member}/`);
      const rank = layers.findIndex((layer) => layer.some(holds));
      if (rank >= 0) return { rank, name: layers[rank].find(holds) };
      // Files outside the source, such as package.json, are data that any layer may read.
      if (path.startsWith("src/")) context.report({ node, messageId: "unplaced", data: { path } });
    }

    let importer;
    function checkImport({ source }) {
      if (!importer || typeof source?.value !== "string" || !source.value.startsWith(".")) return;
      const imported = place(resolve(dirname(context.filename), source.value.replace(/\?.*/, "")), source);
      if (imported && imported.rank > importer.rank) {
        const data = { importer: importer.name, imported: imported.name };
        context.report({ node: source, messageId: "backwards", data });
      }
    }

    return {
      Program: (node) => (importer = place(context.filename, node)),
      "ImportDeclaration, ImportExpression, TSImportType, ExportAllDeclaration, ExportNamedDeclaration": checkImport,
    };
  },
};
