import { expect, test } from "vitest";
import { rankRanges } from "../src/subjects/stacks/text";
import { inPrecedence, valueText } from "../src/subjects/train/series";

test("ranks are joined into ranges, and a long list is counted", () => {
  expect(rankRanges([0, 1, 2, 3, 4, 6, 7])).toBe("0–4, 6, 7");
  expect(rankRanges([1, 3, 5, 6, 7, 8], 2)).toBe("1, 3 and 4 more");
});

test("a loss comes first, and counters last", () => {
  const names = ["epoch", "lr", "val/accuracy", "train_loss", "lr"];
  expect(inPrecedence(names)).toEqual(["train_loss", "val/accuracy", "lr", "epoch"]);
});

test("values keep their size", () => {
  const texts = [0, 0.84321, 0.0003, -3.2e-5, 123456.7, 4e12].map((value) => valueText(value));
  expect(texts).toEqual(["0", "0.8432", "0.0003", "−3.2e−5", "123,457", "4e12"]);
});
