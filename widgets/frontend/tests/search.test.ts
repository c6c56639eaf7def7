import { expect, test } from "vitest";
import { layOut, slotsOf } from "../src/subjects/placement/layout";
import { type Filter, matcher } from "../src/subjects/placement/search";
import { CLUSTER } from "./cluster";
import { tablesOf } from "./support";

const tables = tablesOf(CLUSTER);
const slots = layOut(tables, new Map(), [], {}).cards.flatMap(slotsOf);

/** Each match as its node and GPU. */
function found(search: string, filter: Filter | null = null): string[] {
  const matches = slots.filter(matcher(tables, search, filter, []));
  return matches.map(({ node, index }) => `${node.name}/${index ?? "none"}`);
}

test.each([
  [["b2", "B2", "bundle 2", "bundle2", "bundle: #2", "rank 1", "r1", "idle"], ["a10-2/1"]],
  [["rank 0", "pid 47", "47", "role reward", "node a10-2, gpu0", "policy roll"], ["a10-2/0"]],
  [
    ["node a10-2", "a10-2", "pool policy", "group pg"],
    ["a10-2/0", "a10-2/1"],
  ],
  [["embed", "actor embedder", "class worker node a10-20"], ["a10-20/0"]],
  [["free"], ["a10-20/1"]],
  [["0123456789", "head b0"], ["head/none"]],
  [["rank 9", "b20", "role embedder", "(.*", "policy embedder", "placement", "group in"], []],
])("%j finds %j", (searches, matches) => {
  for (const search of searches) expect(found(search), search).toEqual(matches);
});

test("an empty search finds everything, and a filter narrows it", () => {
  expect(found(" ")).toHaveLength(slots.length);
  expect(found("", { pool: "policy" })).toEqual(["a10-2/0", "a10-2/1"]);
  expect(found("", { pool: "policy", role: "reward" })).toEqual(["a10-2/0"]);
});
