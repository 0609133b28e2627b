import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

/** The folders of www/, each of which may import only from those after it. */
const LAYERS = ["site", "element", "chapters", "figures", "views", "text", "model", "api"];

const importsRunOneWay = LAYERS.map((layer, index) => {
  const above = LAYERS.slice(0, index).map((folder) => `**/${folder}/**`);
  const patterns = [
    ...(above.length > 0 ? [{ group: above, message: `Imports run ${LAYERS.join(" → ")}.` }] : []),
    ...(layer === "api"
      ? []
      : [{ group: ["**/generated/**"], message: "Only api/ calls the wasm." }]),
    ...(index > LAYERS.indexOf("views")
      ? [{ group: ["lit", "lit/*"], message: "No DOM here." }]
      : []),
  ];
  return {
    files: [`www/${layer}/**`],
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
});

/** Events and methods that the plugin cannot see, since it does not know what they belong to. */
const NEW_NAMES =
  "/^(scrollend|checkVisibility|showPopover|togglePopover|startViewTransition|toBase64)$/";
const TOO_NEW = {
  selector: `Literal[value=${NEW_NAMES}], MemberExpression[property.name=${NEW_NAMES}]`,
  message: "Safari 16.4 does not have this.",
};

export default [
  {
    ignores: [
      "dist",
      "target",
      "types",
      "www/api/generated",
      "**/*.ts",
      "**/*.css",
      "**/*.html",
      "**/*.svg",
    ],
  },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["www/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["www/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["www/model/**"], rules: { "no-restricted-globals": ["error", "document", "window"] } },
  ...importsRunOneWay,
  // The browsers are those of package.json.
  {
    ...compat.configs["flat/recommended"],
    files: ["www/**"],
    ignores: ["www/api/platform/node*"],
    settings: { lintAllEsApis: true },
  },
  {
    files: ["www/**"],
    languageOptions: { ecmaVersion: 2022 },
    rules: { "no-restricted-syntax": ["error", TOO_NEW] },
  },
  {
    files: ["www/site/browser-check.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
  },
];
