/** Writes a reading's time so that it names that reading, and reads the times that users type. */

import { sum } from "../data/tables";
import type { Range } from "../time/window";

/** Times are written to the microsecond, so a reading may be this much later than its text. */
export const ROUNDING = 1e-6;
const DAY = 86400;
/** A number this large is seconds since 1970, as in `moments.py`. */
const EPOCH_FROM = 1e9;
const MAX_CHARS = 400;

/** The seconds by which the browser's time zone is ahead of UTC at that time. */
function offsetAt(time: number): number {
  return -60 * new Date(time * 1000).getTimezoneOffset();
}

/** The date, and the time of day with three decimals or as many as it needs. */
function fields(time: number, offset: number): [date: string, time: string] {
  const seconds = Math.floor(time + ROUNDING / 2);
  const micros = Math.max(0, Math.round((time - seconds) * 1e6));
  const iso = new Date((seconds + offset) * 1000).toISOString();
  const decimals = String(micros).padStart(6, "0");
  return [iso.slice(0, 10), `${iso.slice(11, 20)}${decimals.replace(/0{1,3}$/, "")}`];
}

/** Such as "08:30:05.118", in the browser's time zone. */
export function timeOfDay(time: number): string {
  return fields(time, offsetAt(time))[1];
}

/** Such as "2026-12-30 08:30:05.118 +01:00". It is the same in every language, and `at=` takes it. */
export function fullTime(time: number): string {
  const offset = offsetAt(time);
  const size = new Date(Math.abs(offset) * 1000).toISOString().slice(11, 16);
  const zone = offset ? `${offset < 0 ? "-" : "+"}${size}` : "UTC";
  return [...fields(time, offset), zone].join(" ");
}

/** Such as "2026-12-30T07:30:05.118Z". */
export function isoTime(time: number): string {
  return `${fields(time, 0).join("T")}Z`;
}

/** What a selection of the whole header has around its time. */
const HEADER = /^Replay\s*|\s*·.*$/gs;
const TIME =
  /^(?:(\d{4}-\d\d-\d\d)[T ] *)?(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? *(?:([AP])M)? *(Z|UTC|GMT)? *(?:([-+])(\d\d?)(?::?([0-5]\d))?)?$/;
const OFFSET = /^[-+]? *(?:\d+(?:\.\d+)?|(?:\d+(?:\.\d+)? *(?:H|MIN|M|S) *)+)$/;
const UNITS: Record<string, number> = { H: 3600, M: 60 };

/**
 * The time that a text names, or null if it names none. It may be outside the recording.
 * A time of day may fit several days, or twice as clocks go back. The one nearest to `now` is taken.
 */
export function parseTime(given: string, recording: Range, now: number): number | null {
  if (given.length > MAX_CHARS) return null;
  const text = given.trim().replace(HEADER, "").replace("−", "-").toUpperCase();
  if (OFFSET.test(text)) {
    const parts = [...text.matchAll(/([\d.]+) *([HM]?)/g)];
    const seconds = sum(parts, ([, amount, unit = ""]) => Number(amount) * (UNITS[unit] ?? 1));
    if (text.startsWith("-")) return recording.to - seconds;
    return seconds >= EPOCH_FROM ? seconds : recording.from + seconds;
  }
  const cost = (time: number) => (isWithin(recording, time) ? 0 : 1e12) + Math.abs(time - now);
  return meanings(text, now).sort((a, b) => cost(a) - cost(b))[0] ?? null;
}

/** As in Python, a time may be a second outside, since most times are shown in whole seconds. */
export function isWithin({ from, to }: Range, time: number): boolean {
  return from - 1 <= time && time <= to + 1;
}

function meanings(text: string, now: number): number[] {
  const match = TIME.exec(text);
  if (!match) return [];
  const [, date, hours, minutes, seconds = "00", decimals = 0, half, utc, sign, ...zone] = match;
  if (half && Number(hours) > 12) return [];
  const hour = half ? (Number(hours) % 12) + (half === "P" ? 12 : 0) : hours;
  const offset = Number(`${sign ?? ""}${3600 * Number(zone[0] ?? 0) + 60 * Number(zone[1] ?? 0)}`);
  const dates = date ? [date] : [-2, -1, 0, 1, 2].map((days) => fields(now + days * DAY, 0)[0]);
  return dates.flatMap((day) => {
    const iso = `${day}T${String(hour).padStart(2, "0")}:${minutes}:${seconds}.000Z`;
    const parsed = new Date(iso);
    if (parsed.toJSON() !== iso) return []; // such as 30 February, which JavaScript would take
    const onClock = parsed.getTime() / 1000 + Number(`0.${decimals}`);
    if (utc || sign) return [onClock - offset];
    return [onClock - DAY, onClock + DAY]
      .map(offsetAt)
      .flatMap((local) => (offsetAt(onClock - local) === local ? [onClock - local] : []));
  });
}
