import { sortBy } from "../data/tables";
import type { Amount, Parts } from "../data/types";
import {
  ACCELERATOR,
  BYTE_RESOURCES,
  HEAD_RESOURCE,
  IMPLICIT_RESOURCE,
  LIBRARY_NAMES,
  type STANDARD_RESOURCES,
} from "../generated/constants";

/** The standard resources, in the order in which they are shown. */
const STANDARD_LABELS: Record<(typeof STANDARD_RESOURCES)[number], string> = {
  GPU: "GPU",
  CPU: "CPU",
  memory: "Memory",
  object_store_memory: "Object store",
};
const LABELS = new Map(Object.entries(STANDARD_LABELS));
export const STANDARD = [...LABELS.keys()];

const formats = [0, 1, 2, 3, 4].map(
  (n) => new Intl.NumberFormat("en", { maximumFractionDigits: n }),
);

export function label(resource: string): string {
  return LABELS.get(resource) ?? resource;
}

const LIBRARIES = new Map(Object.entries(LIBRARY_NAMES));

export function libraryName(managed_by: string | null): string | null {
  return managed_by ? (LIBRARIES.get(managed_by) ?? managed_by) : null;
}

export function number(value: number, digits = Math.abs(value) < 1 ? 4 : 2): string {
  return (formats[digits]?.format(value) ?? "").replace(/^-0$/, "0").replace("-", "−");
}

/** For a column whose largest value is `top`: every row gets the same number of decimals. */
export function figures(top: number): (value: number) => string {
  const digits = top >= 1000 ? 0 : top >= 1 ? 2 : 4;
  const format = new Intl.NumberFormat("en", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  const step = 10 ** -digits;
  return (value) => (!value ? "0" : value < step / 2 ? `<${number(step)}` : format.format(value));
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function count(n: number, noun: string, plural = `${noun}s`): string {
  return `${number(n)} ${n === 1 ? noun : plural}`;
}

export interface Unit {
  name: string;
  size: number;
  text(value: number): string;
}

/** The unit that suits amounts of a resource up to `top`. */
export function unitOf(resource: string, top: number): Unit {
  if (!BYTE_RESOURCES.some((name) => name === resource)) {
    return { name: "", size: 1, text: (value) => number(value) };
  }
  const [name, size] =
    top >= 1e4 * 2 ** 30 ? ["TiB", 2 ** 40] : top >= 2 ** 30 ? ["GiB", 2 ** 30] : ["MiB", 2 ** 20];
  const text = (value: number) => {
    const scaled = value / size;
    return scaled > 0 && scaled < 0.05 ? "<0.1" : number(scaled, Math.abs(scaled) < 10 ? 1 : 0);
  };
  return { name, size, text };
}

export function bytes(value: number): string {
  const unit = unitOf("memory", value);
  return `${unit.text(value)} ${unit.name}`;
}

/** Sorts by resource, with the standard resources first. */
export function inOrder<T extends { resource: string }>(rows: readonly T[]): T[] {
  const place = ({ resource }: T) =>
    STANDARD.includes(resource) ? STANDARD.indexOf(resource) : null;
  return sortBy(rows, place, (row) => row.resource);
}

/** Such as "1 GPU · 6 CPU · 40 GiB". */
export function amounts(rows: readonly Amount[]): string {
  const text = ({ resource, amount }: Amount) => {
    if (resource === "memory") return bytes(amount);
    if (resource === "object_store_memory") return `${bytes(amount)} object store`;
    if (resource.startsWith(ACCELERATOR)) return resource.slice(ACCELERATOR.length);
    if (resource === HEAD_RESOURCE) return "on the head node";
    // Ray Serve asks for a share of such a resource to limit its replicas on each node.
    if (resource.startsWith(IMPLICIT_RESOURCE)) return `at most ${number(1 / amount, 0)} per node`;
    return `${number(amount)} ${resource}`;
  };
  return inOrder(rows).map(text).join(" · ");
}

/** As `amounts`, for a column that has an amount for each resource. */
export function amountsOf(resources: Record<string, number>): string {
  return amounts(Object.entries(resources).map(([resource, amount]) => ({ resource, amount })));
}

/** Such as "6 used · 2 reserved · 0 free". */
export function split(parts: Parts, unit: Unit): string {
  const words = [`${unit.text(parts.used)} used`];
  if (parts.reserved_idle) words.push(`${unit.text(parts.reserved_idle)} reserved`);
  words.push(`${unit.text(parts.free)} free`);
  if (parts.incoming) words.push(`${unit.text(parts.incoming)} incoming`);
  return words.join(" · ");
}

export function duration(seconds: number): string {
  const whole = Math.max(0, Math.round(seconds));
  if (whole < 1) return "<1 s";
  if (whole < 60) return `${whole} s`;
  const minutes = Math.floor(whole / 60);
  if (minutes < 10) return `${minutes} min${whole % 60 ? ` ${whole % 60} s` : ""}`;
  if (minutes < 60) return `${minutes} min`;
  const hours = Math.floor(minutes / 60);
  if (hours < 48) return `${hours} h${minutes % 60 ? ` ${minutes % 60} min` : ""}`;
  return `${Math.floor(hours / 24)} days`;
}

/** As `duration`, but it tells short times apart, such as "35 ms" and "4.2 s". */
export function exactDuration(seconds: number): string {
  if (seconds < 0.001) return "<1 ms";
  if (seconds < 0.9995) return `${Math.round(1000 * seconds)} ms`;
  return seconds < 9.95 ? `${seconds.toFixed(1)} s` : duration(seconds);
}

/** An estimate, such as "about 5 min". It has no seconds beside minutes. */
export function roughDuration(seconds: number): string {
  if (seconds < 5) return "a few seconds";
  const unit = seconds < 55 ? 5 : seconds < 3600 ? 60 : 600;
  return `about ${duration(unit * Math.round(seconds / unit))}`;
}

/** The same words, which a line break does not part. */
export function unbroken(text: string): string {
  return text.replaceAll(" ", "\u00a0");
}

/** Joins the parts of a sentence: "a", "a, and b", "a, b, and c". */
export function sentence(parts: (string | false)[]): string {
  const said = parts.filter((part) => part !== false);
  const last = said.pop();
  if (last === undefined) return "";
  return capitalised(`${said.length ? `${said.join(", ")}, and ` : ""}${last}.`);
}

/** The time of day, in the browser's time zone. */
export function clock(time: number, seconds = true): string {
  const date = new Date(time * 1000);
  const fields = [date.getHours(), date.getMinutes(), ...(seconds ? [date.getSeconds()] : [])];
  return fields.map((field) => String(field).padStart(2, "0")).join(":");
}

/** With hundredths of a second. */
export function exactClock(time: number): string {
  const hundredths = Math.round(100 * time);
  return `${clock(Math.floor(hundredths / 100))}.${String(hundredths % 100).padStart(2, "0")}`;
}

export function day(time: number): string {
  return new Date(time * 1000).toLocaleDateString("en", { month: "short", day: "numeric" });
}

export function moment(time: number, now: number): string {
  return day(time) === day(now) ? clock(time) : `${day(time)}, ${clock(time, false)}`;
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(3)}%`;
}

/** Ray Data wraps a user's name in so many of its own that a narrow column would show only those. */
export function withoutWrappers(name: string): string {
  return name.replace(/^MapWorker\((?:\w+\(([^()]+)\)|(.+))\)/, "$1$2");
}
