import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { program, projectRoot } from "../../support/programs.js";

test("the manual's table of Fidchell endings is what the solver prints", () => {
  const manual = readFileSync(join(projectRoot, "docs/rules.md"), "utf8");
  assert.equal(
    execFileSync(program("taflhall-engine"), ["endings"], { encoding: "utf8" }),
    manual.match(/^to move +positions[^`]+/m)[0],
  );
});
