import { createRequire } from "node:module";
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

const require = createRequire(import.meta.url);
const { api, javascript } = require("@mdn/browser-compat-data");
const OLDEST = require("./package.json").browserslist.map((query) => query.split(" >= "));

const isTooNew = ({ __compat }) =>
  OLDEST.some(([browser, version]) => {
    const [support] = [__compat?.support[browser]].flat();
    return (
      support && !(parseFloat(String(support.version_added).replace("≤", "")) <= Number(version))
    );
  });

/** The plugin misses many static members, such as `AbortSignal.any`. */
const NEW_MEMBERS = Object.entries({ ...api, ...javascript.builtins }).flatMap(
  ([object, members]) =>
    Object.keys(members)
      .filter(
        (name) =>
          (name.endsWith("_static") || object in javascript.builtins) && isTooNew(members[name]),
      )
      .map((name) => ({ object, property: name.replace("_static", "") })),
);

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
    rules: {
      "no-restricted-syntax": ["error", TOO_NEW],
      "no-restricted-properties": ["error", ...NEW_MEMBERS],
    },
  },
  {
    files: ["www/site/browser-check.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
  },
];
