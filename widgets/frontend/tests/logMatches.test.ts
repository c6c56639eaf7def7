import { expect, test } from "vitest";
import { findMatches, MAX_MARKED } from "../src/subjects/logs/matches";

test("a search is plain text in any case", () => {
  expect(findMatches("a.B[ axb[", "A.b[")).toEqual({ pieces: ["", "a.B[", " axb["], total: 1 });
  expect(findMatches("text", "")).toEqual({ pieces: ["text"], total: 0 });
});

test("every match is counted, the last ones are marked, and no text is lost", () => {
  const text = "ab".repeat(3 * MAX_MARKED);
  const { pieces, total } = findMatches(text, "a");
  expect([total, pieces.length, pieces.join("")]).toEqual([
    3 * MAX_MARKED,
    2 * MAX_MARKED + 1,
    text,
  ]);
});
