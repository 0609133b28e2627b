import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import * as hanoi from "hanoi-atlas";
import { root } from "../../scripts/shell.js";
import { examples, readDoc } from "../support/docs.js";

for (const path of ["README.md", "docs/api.md"]) {
  test(`the examples in ${path} give what they say`, () => {
    const blocks = examples(path, "js");
    assert.ok(blocks.length > 0);
    for (const code of blocks) {
      // A line that ends in `// → value` is a claim.
      const checked = code.replace(/^(.*); \/\/ → (.*)$/gm, "assert.deepEqual($1, $2);");
      const input = `import assert from "node:assert/strict";\n${checked}`;
      execFileSync(process.execPath, ["--input-type=module"], {
        cwd: root,
        input,
        timeout: 60_000,
      });
    }
  });
}

test("the reference names every export and every preset", () => {
  const page = readDoc("docs/api.md");
  for (const name of [...Object.keys(hanoi), ...hanoi.presetNames])
    assert.match(page, new RegExp(`\`${name}\\b`));
});
