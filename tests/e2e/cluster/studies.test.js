import assert from "node:assert/strict";
import { test } from "node:test";
import { register, startCluster } from "../../support/cluster.js";
import { startPostgres, withoutFsync } from "../../support/postgres.js";

const postgres = await startPostgres(withoutFsync);

test("a study is edited through two nodes at once, and followed on either", async (t) => {
  const [one, two] = (await startCluster(t, postgres)).nodes;
  const [astrid, bran] = await Promise.all([one.guest("Astrid"), two.guest("Bran")]);
  await register(astrid);
  const otherTab = await two.reconnect(astrid);
  const terms = { name: "Corners", variant: "brandubh", visibility: "link" };
  const { study, chapter } = await astrid.ask({ type: "create_study", ...terms });
  await bran.ask({ type: "study", study });

  const words = ["one", "two", "three", "four", "five", "six"];
  const comment = { type: "edit_chapter", study, chapter, path: ["d2-e2"], action: "comment" };
  await Promise.all(
    words.map((text, index) => [astrid, otherTab][index % 2].ask({ ...comment, text, was: "" })),
  );
  const { tree } = await bran.next("study", (news) => news.tree?.revision === words.length);
  assert.deepEqual(tree.positions.at(-1).comment.split("\n\n").sort(), words.toSorted());

  await astrid.ask({ type: "show_position", study, chapter, path: ["d2-e2"] });
  await bran.next("study", ({ showing }) => showing?.path[0] === "d2-e2");
  assert.match(await two.text(`/api/studies/${study}.otg`), /\[study:Corners\][\s\S]*1\. d2-e2/);

  await astrid.ask({ type: "set_study", study, visibility: "private" });
  await bran.next("study_gone");
  await bran.refused("no_such_study", { type: "study", study });
});
