import { expect, test } from "vitest";
import { decompressed, patched, patchOf, stacked } from "../src/data/changes";
import { line } from "./support";

async function compressed(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  return btoa(String.fromCharCode(...new Uint8Array(await new Response(stream).arrayBuffer())));
}

test("compressed lines are read as JSON, and an empty text has no lines", async () => {
  expect(await decompressed(await compressed('{"a":"é×"}\n[2]\n'))).toEqual([{ a: "é×" }, [2]]);
  expect(await decompressed("")).toEqual([]);
  await expect(decompressed(btoa("not gzip"))).rejects.toThrow();
});

test("a patch alters only the columns that it has, and leaves the old tables alone", () => {
  const nodes = [{ node_id: "a", name: "head", state: "ALIVE" }];
  const before = patchOf([line(0, { nodes, resources: [{ resource: "CPU" }] })]);
  const after = patched(before, [patchOf([line(1, { nodes: [{ node_id: "a", state: "DEAD" }] })])]);
  expect(after.get("nodes")?.get("a")).toEqual({ node_id: "a", name: "head", state: "DEAD" });
  expect(before.get("nodes")?.get("a")?.state).toBe("ALIVE");
  expect(after.get("resources")).toBe(before.get("resources"));
});

test("a row that is dropped and put again keeps none of its old columns", () => {
  const changes = [
    line(0, { nodes: [{ node_id: "a", name: "old" }] }),
    line(1, {}, { nodes: [["a"]] }),
    line(2, { nodes: [{ node_id: "a" }] }),
  ];
  const patches = changes.map((change) => patchOf([change]));
  expect(patched(new Map(), patches).get("nodes")?.get("a")).toEqual({ node_id: "a" });
});

test("a key may have several columns, or none", () => {
  const bundles = [0, 1].map((bundle_index) => ({ placement_group_id: "g", bundle_index }));
  const before = patchOf([line(0, { bundles, cluster: [{ name: "c" }] })]);
  const after = patched(before, [patchOf([line(1, {}, { bundles: [["g", 0]], cluster: [[]] })])]);
  expect([...(after.get("bundles")?.values() ?? [])]).toEqual([bundles[1]]);
  expect(after.get("cluster")?.size).toBe(0);
});

test("null and names with a meaning in JavaScript are ordinary keys", () => {
  const node_types = [null, "null", "__proto__", "constructor"].map((node_type) => ({ node_type }));
  expect(patchOf([line(0, { node_types })]).get("node_types")?.size).toBe(4);
});

test("two stacked patches do what they do in turn", () => {
  const base = patchOf([line(0, { nodes: [{ node_id: "a", name: "a" }, { node_id: "b" }] })]);
  const first = patchOf([line(1, { nodes: [{ node_id: "a", state: "DEAD" }, { node_id: "c" }] })]);
  const drop = { nodes: [["b"], ["c"]] };
  const second = patchOf([line(2, { nodes: [{ node_id: "a", end_time: 2 }] }, drop)]);
  expect(patched(base, [stacked(first, second)])).toEqual(patched(base, [first, second]));
  expect(first.get("nodes")?.get("a")).toEqual({ node_id: "a", state: "DEAD" });
});
