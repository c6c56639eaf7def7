/** The time range that a view shows. The user picks a preset, or drags over a chart. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { arrowStep, Segmented, useWidth } from "../ui/controls";
import { clock, day, exactClock, percent } from "../ui/format";
import { Icon, type IconName } from "../ui/marks";

export interface Range {
  from: number;
  to: number;
}
export interface Span extends Range {
  now: number;
  /** Where a time is, from 0 at the left edge to 1 at the right edge. */
  at(time: number): number;
}
export interface Window extends Span {
  zoom(range: Range | null): void;
  /** Multiplies the length by `factor`. The time at `about`, from 0 to 1, stays in its place. */
  scale(factor: number, about?: number): void;
  /** Moves to later times by a share of the length, or to earlier ones if it is negative. */
  pan(share: number): void;
  /** The name of the chosen preset. It is null after a zoom or a pan. */
  preset: string | null;
  /** The range of the preset that was chosen last. */
  unzoomed: Range;
  choose(preset: string): void;
  picker: ComponentChildren;
}

const SPANS = new Map([
  ["5 min", 300],
  ["15 min", 900],
  ["1 h", 3600],
]);
/** The shortest range of a preset, in seconds. */
const SHORTEST = 30;
/** The shortest range that zooming reaches, in seconds. */
const FINEST = 0.05;

/** The last `seconds` of `all`, or the whole of it. A short history still fills the width. */
export function presetRange(all: Range, now: number, seconds?: number, shortest = SHORTEST): Range {
  const { from, to } = seconds ? { from: Math.max(all.from, now - seconds), to: now } : all;
  return { from: Math.min(from, to - shortest), to };
}

/** The range of this start and length, moved and cut as far as needed to stay within `limits`. */
export function within(limits: Range, start: number, length: number): Range {
  const fitting = Math.min(Math.max(FINEST, length), limits.to - limits.from);
  const from = Math.max(limits.from, Math.min(start, limits.to - fitting));
  return { from, to: from + fitting };
}

export function spanOf({ from, to }: Range, now: number): Span {
  return { from, to, now, at: (time) => Math.min(1, Math.max(0, (time - from) / (to - from))) };
}

/** `first` is the preset that is chosen at first, and `extra` is one more preset with its name. */
export function useWindow(
  now: number,
  all: Range,
  first: string,
  extra?: [string, Range],
  shortest = SHORTEST,
): Window {
  const [preset, setPreset] = useState(first);
  const [zoomed, zoom] = useState<Range | null>(null);
  const base = preset === extra?.[0] ? extra[1] : all;
  const unzoomed = presetRange(base, now, SPANS.get(preset), shortest);
  const limits = { from: Math.min(all.from, unzoomed.from), to: Math.max(all.to, unzoomed.to) };
  // A replay's present can go back. The zoomed range then slides along, and returns with it.
  const range = zoomed ? within(limits, zoomed.from, zoomed.to - zoomed.from) : unzoomed;
  const length = range.to - range.from;
  const choose = (choice: string) => {
    setPreset(choice);
    zoom(null);
  };
  const move = (start: number, wanted: number) => {
    const next = within(limits, start, wanted);
    // A window that cannot move is left as it is, so that it goes on following the present.
    if (Math.abs(next.from - range.from) + Math.abs(next.to - range.to) > length / 1e4) zoom(next);
  };
  const scale = (factor: number, about = 0.5) => {
    const wanted = Math.max(FINEST, length * factor);
    if (wanted >= limits.to - limits.from) choose("All");
    else move(range.from + about * (length - wanted), wanted);
  };
  const pan = (share: number) => move(range.from + share * length, length);
  const picker = (
    <span class="row picker">
      <PanAndZoom scale={scale} pan={pan} />
      <Segmented
        label="Time shown; drag over a chart to zoom"
        options={[...(extra ? [extra[0]] : []), ...SPANS.keys(), "All"]}
        value={zoomed ? null : preset}
        choose={choose}
      />
    </span>
  );
  return {
    ...spanOf(range, now),
    zoom,
    scale,
    pan,
    preset: zoomed ? null : preset,
    unzoomed,
    choose,
    picker,
  };
}

/** Buttons that pan and zoom, for those who have no mouse wheel. */
function PanAndZoom(window: Pick<Window, "pan" | "scale">) {
  const buttons: [string, IconName, () => void][] = [
    ["Earlier", "left", () => window.pan(-0.25)],
    ["Zoom out", "minus", () => window.scale(2)],
    ["Zoom in", "plus", () => window.scale(0.5)],
    ["Later", "right", () => window.pan(0.25)],
  ];
  return (
    <fieldset class="segmented icons" aria-label="Pan and zoom">
      {buttons.map(([name, icon, act]) => (
        <button key={name} type="button" aria-label={name} title={name} onClick={act}>
          <Icon name={icon} />
        </button>
      ))}
    </fieldset>
  );
}

/** The style that puts a block on a track, or null if the block is outside the window. */
export function place(window: Span, start: number, end: number | null) {
  const until = end ?? Math.max(start, window.now);
  if (until < window.from || (start > window.to && window.to < window.now)) return null;
  const [left, right] = [window.at(start), window.at(until)];
  return { left: `min(${percent(left)}, 100% - 6px)`, width: percent(right - left) };
}

/** How far across its element the pointer is, from 0 to 1. */
export function shareOf(event: MouseEvent): number {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  return Math.min(1, Math.max(0, (event.clientX - box.left) / box.width));
}

interface BrushProps {
  window: Window;
  class: string;
  /** Called with the position of the pointer, from 0 to 1. */
  hover?(share: number | null): void;
  children: ComponentChildren;
}

/** The plain wheel is left to the page. A pinch arrives as the wheel with Ctrl. */
function onWheel(window: Window, event: WheelEvent) {
  const { deltaX, deltaY, ctrlKey, metaKey, shiftKey, deltaMode } = event;
  const pixels = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32;
  if (ctrlKey || metaKey) {
    const turn = Math.max(-50, Math.min(50, deltaY * pixels));
    window.scale(2 ** (turn / 100), shareOf(event));
  } else if (shiftKey || Math.abs(deltaX) > 2 * Math.abs(deltaY)) {
    window.pan(((deltaX || deltaY) * pixels) / (event.currentTarget as Element).clientWidth);
  } else return;
  event.preventDefault();
}

function onKey(window: Window, event: KeyboardEvent) {
  const { key, target, currentTarget, ctrlKey, metaKey, altKey } = event;
  if (target !== currentTarget || ctrlKey || metaKey || altKey) return;
  if (key === "+" || key === "=") window.scale(0.5);
  else if (key === "-") window.scale(2);
  else if (key === "0") window.zoom(null);
  else if (arrowStep(event, 0)) window.pan(arrowStep(event) / 4);
  else return;
  event.preventDefault();
}

/** An area over which dragging zooms, a double click zooms out, and the wheel pans and zooms. */
export function Brush({ window, hover, children, class: name }: BrushProps) {
  const [drag, setDrag] = useState<[number, number] | null>(null);

  const [left, right] = drag ? [Math.min(...drag), Math.max(...drag)] : [0, 0];
  const finish = () => {
    const span = window.to - window.from;
    if (right - left > 0.02 && (right - left) * span > FINEST) {
      window.zoom({ from: window.from + left * span, to: window.from + right * span });
    }
    setDrag(null);
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is a chart, and not a part of a form
    <div
      role="group"
      aria-label="Chart. Plus and minus zoom, the arrow keys pan, and 0 resets"
      // Tracks are many, and always have the window's buttons above them.
      tabIndex={hover ? 0 : -1}
      onKeyDown={(event) => onKey(window, event)}
      class={`brush ${name}`}
      onPointerDown={(event) => event.button === 0 && setDrag([shareOf(event), shareOf(event)])}
      onPointerMove={(event) => {
        hover?.(shareOf(event));
        if (drag) setDrag([drag[0], shareOf(event)]);
      }}
      onPointerUp={finish}
      onPointerLeave={() => {
        hover?.(null);
        finish();
      }}
      onDblClick={() => window.zoom(null)}
      onWheel={(event) => onWheel(window, event)}
    >
      {children}
      {right - left > 0.01 && (
        <div class="dragged" style={{ left: percent(left), width: percent(right - left) }} />
      )}
    </div>
  );
}

const DAY = 86400;
/** Their labels have decimals, and so need more room. */
const SHORT_STEPS = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5];
const STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21600, 43200, DAY];

/** The round times to label on an axis of `width` pixels. There is none close to `clear`. */
export function ticksOf(window: Span, width: number, clear?: number) {
  const wanted = ((window.to - window.from) * 62) / Math.max(62, width);
  const step =
    SHORT_STEPS.find((size) => size >= 1.4 * wanted) ??
    STEPS.find((size) => size >= wanted) ??
    Math.ceil(wanted / DAY) * DAY;
  const margin = step < 1 ? 20 : 0;
  const zone = new Date(window.to * 1000).getTimezoneOffset() * 60;
  const live = window.to >= window.now;
  const ticks = [];
  for (let t = Math.ceil((window.from - zone) / step) * step + zone; t < window.to; t += step) {
    const x = window.at(t) * width;
    const covered = clear !== undefined && Math.abs(x - window.at(clear) * width) < 80;
    if (!covered && x > 12 + margin && x < width - margin - (live ? 48 : 22)) ticks.push(t);
  }
  return { ticks, step, zone, live };
}

export function Axis({ window, clear }: { window: Span; clear?: number }) {
  const [ref, width] = useWidth<HTMLDivElement>();
  const { ticks, step, zone, live } = ticksOf(window, width, clear);
  // If no round time has room, the start is labelled, so that the chart's span can still be read.
  const showsStart = !ticks.length && (clear === undefined || window.at(clear) * width > 90);
  const withSeconds = window.to - window.from < 600;
  return (
    <div class="axis" ref={ref}>
      {showsStart && (
        <span class="start">
          {window.to - window.from < DAY ? clock(window.from, withSeconds) : day(window.from)}
        </span>
      )}
      {ticks.map((t) => (
        <span key={t} style={{ left: percent(window.at(t)) }}>
          {step < 1 ? exactClock(t) : (t - zone) % DAY ? clock(t, step < 60) : day(t)}
        </span>
      ))}
      {live && (
        <span class="end" style={{ right: percent(1 - window.at(window.now)) }}>
          now
        </span>
      )}
    </div>
  );
}
