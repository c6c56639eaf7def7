import { expect, test } from "vitest";
import type { ShownWait } from "../src/generated/tables";
import { cardsOf } from "../src/subjects/waiting/cards";
import { tablesOf } from "./support";

function cardIds(...waits: Partial<ShownWait>[]): string[][] {
  const usual = { kind: "actor", name: "Worker", reason: "busy", rank: 5, since: 0 };
  const rows = waits.map((wait, i) => ({ wait_id: String(i), ...usual, ...wait }));
  const cards = cardsOf({ tables: tablesOf({ waits: rows }), now: 100, jobs: null });
  return cards.map((card) => card.map((wait) => wait.wait_id));
}

test("actors that are alike share a card, tasks do not, and the worst card comes first", () => {
  const cards = cardIds({ since: 9 }, {}, { reason: "never_fits", rank: 0 });
  expect(cards).toEqual([["2"], ["1", "0"]]);
  expect(cardIds({ kind: "task" }, { kind: "task" })).toEqual([["0"], ["1"]]);
});

test("work that is starting gets a card only after 5 s, and Ray's own never does", () => {
  const starts = [{ since: 96 }, { since: 94 }, { is_rays_own_start: true }];
  expect(cardIds(...starts.map((wait) => ({ ...wait, reason: "starting" })))).toEqual([["1"]]);
});
