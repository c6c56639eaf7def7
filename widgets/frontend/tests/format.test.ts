import { expect, test } from "vitest";
import { HEAD_RESOURCE, IMPLICIT_RESOURCE } from "../src/generated/constants";
import * as format from "../src/ui/format";

const GIB = 2 ** 30;

test("numbers keep Ray's precision below 1, and a tiny negative number is 0", () => {
  const texts = [0.0001, 1234.567, -1, -0.00001].map((value) => format.number(value));
  expect(texts).toEqual(["0.0001", "1,234.57", "−1", "0"]);
  expect([1, 0.5].map((n) => format.count(n, "GPU"))).toEqual(["1 GPU", "0.5 GPUs"]);
});

test("bytes have a unit that suits their size, and a small amount is not shown as 0", () => {
  const texts = [0, 1, 1.5 * GIB, 9999 * GIB, 10_240 * GIB].map(format.bytes);
  expect(texts).toEqual(["0 MiB", "<0.1 MiB", "1.5 GiB", "9,999 GiB", "10 TiB"]);
  expect(format.unitOf("GPU", GIB).name).toBe("");
});

test.each([
  [-5, "<1 s"],
  [59.4, "59 s"],
  [59.6, "1 min"],
  [130, "2 min 10 s"],
  [610, "10 min"],
  [3660, "1 h 1 min"],
  [48 * 3600, "2 days"],
])("%d seconds are %s", (seconds, text) => {
  expect(format.duration(seconds)).toBe(text);
});

test("amounts begin with the standard resources, and never show Ray's internal names", () => {
  const text = (size: Record<string, number>) =>
    format.amounts(Object.entries(size).map(([resource, amount]) => ({ resource, amount })));
  expect(text({ disk: 2, memory: GIB, CPU: 6, GPU: 1 })).toBe("1 GPU · 6 CPU · 1 GiB · 2 disk");
  expect(text({ "accelerator_type:H100": 0.001 })).toBe("H100");
  expect(text({ [HEAD_RESOURCE]: 0.001 })).toBe("on the head node");
  expect(text({ [`${IMPLICIT_RESOURCE}app`]: 0.3333 })).toBe("at most 3 per node");
});

test("a name that ipyray does not know is shown as it is", () => {
  expect(["serve", "data", "constructor", null].map(format.libraryName)).toEqual([
    "Ray Serve",
    "Ray Data",
    "constructor",
    null,
  ]);
  expect(format.label("toString")).toBe("toString");
});

test("a time has its day only if that is not today", () => {
  const time = new Date(2025, 2, 4, 5, 6, 7).getTime() / 1000;
  expect(format.moment(time, time + 60)).toBe("05:06:07");
  expect(format.moment(time, time + 86_400)).toBe("Mar 4, 05:06");
});

test("short times are told apart, and estimates are rounded", () => {
  const exact = ["<1 ms", "35 ms", "1.0 s", "4.2 s", "10 s", "2 min 12 s"];
  expect([0.0002, 0.035, 0.9996, 4.24, 9.96, 132].map(format.exactDuration)).toEqual(exact);
  const rough = ["about 20 s", "about 1 min", "about 5 min", "about 2 h 10 min"];
  expect([22, 58, 290, 7700].map(format.roughDuration)).toEqual(rough);
});

test("a pool of Ray Data goes by the user's class", () => {
  expect(format.withoutWrappers("MapWorker(MapBatches(Captioner)).submit")).toBe(
    "Captioner.submit",
  );
  expect(format.withoutWrappers("MapWorker(Map(f)->MapBatches(G))")).toBe("Map(f)->MapBatches(G)");
  expect(format.withoutWrappers("MapBatches(decode)")).toBe("MapBatches(decode)");
});
