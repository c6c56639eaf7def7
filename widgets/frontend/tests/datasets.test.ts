import { expect, test } from "vitest";
import type { Operator } from "../src/generated/tables";
import { lastStage } from "../src/subjects/data/datasets";

test("a pipeline is as far as its last operator, unless that is a split", () => {
  const read = { kind: "tasks", is_split: false } as Operator;
  const sort = { kind: "other", is_split: false } as Operator;
  const split = { kind: "other", is_split: true } as Operator;
  expect(lastStage([read, sort])).toBe(sort);
  expect(lastStage([read, split])).toBe(read);
});
