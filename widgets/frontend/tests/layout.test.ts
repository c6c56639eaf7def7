import { expect, test } from "vitest";
import type { Selection } from "../src/data/types";
import type { Actor } from "../src/generated/tables";
import {
  actorName,
  layOut,
  roomOf,
  selectedSlot,
  selectionOf,
  slotsOf,
} from "../src/subjects/placement/layout";
import { CLUSTER } from "./cluster";
import { tablesOf } from "./support";

const tables = tablesOf(CLUSTER);
const { pools, cards, emptyNodes } = layOut(tables, new Map(), [], {});

test("nodes with GPUs come first, and a node with nothing to show gets no card", () => {
  expect(cards.map(({ node, gpus, pills }) => [node.name, gpus.length, pills.length])).toEqual([
    ["a10-2", 2, 0],
    ["a10-20", 2, 0],
    ["head", 0, 1],
  ]);
  expect(emptyNodes.map((node) => node.name)).toEqual(["cpu-1"]);
  expect(cards[1]?.gpus.map(roomOf)).toEqual([0.75, 1]);
});

test("each pool has its GPUs and a colour, and so has what is outside all groups", () => {
  expect(pools.map(({ name, color, gpus }) => [name, color, gpus])).toEqual([
    ["policy", 1, 2],
    ["01234567", 2, 0],
    ["not in a placement group", 0, 0.25],
  ]);
});

test("a pool keeps its colour when an earlier pool ends", () => {
  const colors = new Map<string, number>();
  layOut(tables, colors, [], {});
  const later = tablesOf({ ...CLUSTER, placement_groups: CLUSTER.placement_groups?.slice(1) });
  layOut(later, colors, [], {});
  expect([...colors]).toEqual([["01234567", 2]]);
});

test("roles that begin alike get different labels, and a declared role needs no actor", () => {
  const declared = { "policy-id": ["rollout", "reward", "train"] };
  expect(layOut(tables, new Map(), [], declared).pools[0]?.roles).toEqual([
    { name: "reward", label: "Re", actors: 1 },
    { name: "rollout", label: "Ro", actors: 1 },
    { name: "train", label: "T", actors: 0 },
  ]);
});

test("the map of one pool has only that pool's nodes", () => {
  const layout = layOut(tables, new Map(), ["policy-id"], {});
  expect(layout.cards.map((card) => card.node.name)).toEqual(["a10-2"]);
});

test("an actor is named by its role, else by its name, else by its class", () => {
  const names = tables.all("actors").map((actor: Actor) => actorName(actor));
  expect(names).toEqual(["rollout", "reward", "embedder", "Worker"]);
});

test("the selection of each slot leads back to that slot", () => {
  for (const slot of cards.flatMap(slotsOf))
    expect(selectedSlot(tables, cards, selectionOf(slot))).toBe(slot);
});

test.each<[Selection, unknown]>([
  [{ actor_ids: ["embedder"] }, cards[1]?.gpus[0]],
  [{ placement_group_id: "policy-id", bundle_index: 2 }, cards[0]?.gpus[1]],
  [{ node_id: "n20", gpu_id: 1 }, cards[1]?.gpus[1]],
  [{ actor_ids: ["gone"] }, undefined],
  [{}, undefined],
])("a selection from Python may have only some keys: %j", (selection, slot) => {
  expect(selectedSlot(tables, cards, selection)).toBe(slot);
});
