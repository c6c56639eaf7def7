/** The small marks that mean the same in every view. */

import type { ComponentChildren } from "preact";
import { sum } from "../data/tables";
import type { Parts } from "../data/types";
import { percent } from "./format";

const CIRCLE = "M1.2 6a4.8 4.8 0 1 0 9.6 0a4.8 4.8 0 1 0-9.6 0";
const PATHS = {
  cross: "M2.5 2.5l7 7M9.5 2.5l-7 7",
  check: "M2 6.5l2.8 2.8L10 3",
  clock: `${CIRCLE}M6 3.5V6l1.8 1.2`,
  info: `${CIRCLE}M6 5.6v2.9M6 3.6v.1`,
  play: "M3.5 2l6 4-6 4z",
  pause: "M4 2.5v7M8 2.5v7",
  previous: "M2.5 2.5v7M9.5 2.5L4.5 6l5 3.5z",
  next: "M9.5 2.5v7M2.5 2.5l5 3.5-5 3.5z",
  back: "M6 3L1.5 6 6 9zM10.5 3L6 6l4.5 3z",
  stop: "M2.5 2.5h7v7h-7z",
  again: "M10 6a4 4 0 1 1-1.3-3M9.3.8v2.6H6.7",
  resize: "M1 6h10M3.3 3.7L1 6l2.3 2.3M8.7 3.7L11 6 8.7 8.3",
  up: "M6 10.5v-9M2.3 5.2L6 1.5l3.7 3.7",
  never: `${CIRCLE}M2.6 9.4l6.8-6.8`,
  warning: "M6 1.4l5 9H1zM6 5v2.2M6 8.8v.1",
  left: "M7.5 2.5L4 6l3.5 3.5",
  right: "M4.5 2.5L8 6 4.5 9.5",
  down: "M2.5 4.5L6 8l3.5-3.5",
  minus: "M2.5 6h7",
  plus: "M2.5 6h7M6 2.5v7",
  copy: "M4.5 4.5h6v6h-6zM1.5 8V1.5H8",
};
export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 12 12" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function Tag(props: { icon: IconName; tone: string; children: ComponentChildren }) {
  return (
    <span class={`tag t-${props.tone}`}>
      <Icon name={props.icon} />
      {props.children}
    </span>
  );
}

export function Legend({ entries }: { entries: [mark: string, text: string][] }) {
  return (
    <div class="legend">
      {entries.map(([mark, text]) => (
        <span key={text}>
          <i class={`swatch ${mark}`} />
          {text}
        </span>
      ))}
    </div>
  );
}

/** A part that is zero or negative is not drawn. */
export function Bar({ parts }: { parts: [mark: string, amount: number][] }) {
  const drawn = parts.filter(([, amount]) => amount > 0);
  const total = sum(drawn, ([, amount]) => amount);
  return (
    <div class="bar">
      {drawn.map(([mark, amount], i) => (
        <i key={i} class={mark} style={{ flexGrow: (1000 * amount) / total }} />
      ))}
      {!drawn.length && <i class="room" style={{ flexGrow: 1 }} />}
    </div>
  );
}

export function UseBar({ parts }: { parts: Parts }) {
  return (
    <Bar
      parts={[
        ["used", parts.used],
        ["idle", parts.reserved_idle],
        ["free", parts.free],
        ["wait", parts.incoming ?? 0],
      ]}
    />
  );
}

/** A thin bar for physical use. */
export function Gauge({ share, text }: { share: number | null; text?: string }) {
  if (share === null) return <span class="mute small">unknown</span>;
  return (
    <div class="inline">
      <div class="thin">
        <i style={{ width: percent(Math.min(1, share)) }} />
      </div>
      <span>{text ?? `${Math.round(100 * share)}%`}</span>
    </div>
  );
}

export function inconsistent(parts: Parts): boolean {
  return Math.min(parts.used, parts.reserved_idle, parts.free) < 0;
}

/** Where something failed, on a time axis or in its legend. */
export function FailureDot() {
  return (
    <i class="failure-dot">
      <Icon name="cross" />
    </i>
  );
}
