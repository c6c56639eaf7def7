import { expect, test } from "vitest";
import { type Output, WIDGET, withStills } from "../src/saving/outputs";

const FIRST = '<div class="ipyray-still">first</div>';
const widget = (model_id: string, html: string): Output => ({
  output_type: "execute_result",
  data: { [WIDGET]: { model_id }, "text/html": html },
});
const pages = (outputs: Output[]) => outputs.map((output) => output.data?.["text/html"]);

test("a view that is saved at once keeps the copy from when it was displayed", () => {
  const saved = withStills([widget("v", FIRST)], new Map());
  expect(pages(saved)).toEqual([undefined, expect.stringContaining(FIRST)]);
  expect(withStills(saved, new Map())).toEqual(saved);
});

test("a newer copy replaces the saved one, and other outputs stay as they are", () => {
  const others = [widget("other", "<p>A map</p>"), { output_type: "stream" }];
  const before = withStills([widget("v", FIRST), ...others], new Map());
  const saved = withStills(before, new Map([["v", { html: "second" }]]));
  expect(pages(saved.slice(0, 2))).toEqual([undefined, expect.stringContaining("second")]);
  expect(saved.slice(2)).toEqual(others);
});
