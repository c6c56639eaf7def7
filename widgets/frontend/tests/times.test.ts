import { afterEach, expect, test, vi } from "vitest";
import { fullTime, isoTime, parseTime } from "../src/replay/times";

const utc = (text: string) => Date.parse(`${text}Z`) / 1000;
/** In Paris, from 23:00 to 05:00 of the night in which 02:00 to 03:00 comes twice. */
const NIGHT = { from: utc("2026-10-24T21:00"), to: utc("2026-10-25T04:00") };

afterEach(() => vi.unstubAllEnvs());

test("a time has three decimals, or as many as tell it from its neighbours", () => {
  vi.stubEnv("TZ", "America/St_Johns");
  expect([0, 0.118, 0.1185, 0.9999998].map((part) => isoTime(NIGHT.from + part))).toEqual([
    "2026-10-24T21:00:00.000Z",
    "2026-10-24T21:00:00.118Z",
    "2026-10-24T21:00:00.1185Z",
    "2026-10-24T21:00:01.000Z",
  ]);
  expect(fullTime(NIGHT.from)).toBe("2026-10-24 18:30:00.000 -02:30");
});

test.each([
  ["23:30", "2026-10-24T21:30"],
  ["11:30 pm", "2026-10-24T21:30"],
  ["12:15:07,5 AM", "2026-10-24T22:15:07.5"],
  ["4:00", "2026-10-25T03:00"],
  ["2:30", "2026-10-25T01:30"],
  ["2:30 +02:00", "2026-10-25T00:30"],
  ["22:00 utc", "2026-10-24T22:00"],
  ["2026-10-25 01:00", "2026-10-24T23:00"],
  ["2026-10-25 01:00 GMT+1", "2026-10-25T00:00"],
  ["2026-10-24T20:00:00-0330", "2026-10-24T23:30"],
  [" 90 ", "2026-10-24T21:01:30"],
  ["+1h 30min", "2026-10-24T22:30"],
  ["-1.5 m", "2026-10-25T03:58:30"],
  [String(NIGHT.from + 1), "2026-10-24T21:00:01"],
])("%s is %s", (text, time) => {
  vi.stubEnv("TZ", "Europe/Paris");
  expect(parseTime(text, NIGHT, NIGHT.to)).toBe(utc(time));
});

test.each(["", "noon", "25:00", "1:60", "13:00 pm", "2026-02-30 01:00", "5 ms", "1m ".repeat(999)])(
  "%#: what is no time is refused",
  (text) => expect(parseTime(text, NIGHT, NIGHT.to)).toBeNull(),
);
