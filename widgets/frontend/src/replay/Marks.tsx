/** The events above the scrubber, and a line that names the latest of them or those pointed at. */

import { useMemo, useState } from "preact/hooks";
import type { Scene } from "../data/scene";
import { groupBy, sortBy } from "../data/tables";
import { moveFocus, useWidth } from "../ui/controls";
import { clock, percent } from "../ui/format";
import { Icon, type IconName } from "../ui/marks";
import type { Mark, Player } from "./player";

/** The most serious kind comes first. */
const LOOKS: Record<Mark[1], [IconName, tone: string]> = {
  failure: ["cross", "fail"],
  wait: ["clock", "wait"],
  node: ["up", "mute"],
};
const SLOT_WIDTH = 24;
/** A mark's name is written beside it if it has this many slots to itself. */
const SLOTS_FOR_NAME = 4;
const MAX_NAMED = 8;

function seriousFirst(marks: Mark[]): Mark[] {
  return sortBy(marks, ([, kind]) => Object.keys(LOOKS).indexOf(kind));
}

function namesOf(marks: Mark[]): string {
  const names = marks.slice(0, MAX_NAMED).map(([time, , text]) => `${clock(time)} ${text}`);
  if (marks.length > MAX_NAMED) names.push(`and ${marks.length - MAX_NAMED} more`);
  return names.join(" · ");
}

interface Props {
  player: Player;
  /** Where a time is, from 0 to 1. */
  at(time: number): number;
  scene: Scene;
}

export function Marks({ player, at, scene: { select, open } }: Props) {
  const { marks } = player.tape;
  const [ref, width] = useWidth<HTMLDivElement>();
  const [pointed, point] = useState("");
  const [opened, setOpened] = useState<Mark>();
  const slots = Math.max(1, Math.floor(width / SLOT_WIDTH));
  const groups = useMemo(() => {
    const near = groupBy(marks, ([time]) => Math.min(slots - 1, Math.floor(at(time) * slots)));
    return [...near].map(([slot, own]) => [slot, seriousFirst(own)] as const);
  }, [marks, slots]);
  const shown = player.heartbeat.now;
  const current = opened?.[0] === shown ? opened : undefined;
  const latest = marks.findLast(([time]) => time <= shown)?.[0];
  const named = current ? [current] : seriousFirst(marks.filter(([time]) => time === latest));

  /** Events that are close together share a mark, and each click goes to the next of them. */
  const openNext = (own: Mark[]) => {
    const mark = own[(own.indexOf(current as Mark) + 1) % own.length] as Mark;
    const [time, , , tab, selection] = mark;
    setOpened(mark);
    point("");
    player.seek(time);
    if (!tab) return;
    select(selection);
    open?.(tab);
  };
  return (
    <>
      {marks.length > 0 && <p class="caption clip small">{pointed || namesOf(named)}</p>}
      <div
        ref={ref}
        class="marks"
        role="toolbar"
        aria-label="Events"
        onKeyDown={(event) => moveFocus(event, "button")}
      >
        {groups.map(([slot, own], index) => {
          const [, kind, text] = own[0] as Mark;
          const [[icon, tone], names] = [LOOKS[kind], namesOf(own)];
          const room = (groups[index + 1]?.[0] ?? slots) - slot;
          return (
            <button
              key={slot}
              type="button"
              tabIndex={index ? -1 : 0}
              class={`row t-${tone}`}
              style={{ left: percent((slot + 0.5) / slots), maxWidth: `${room * SLOT_WIDTH}px` }}
              title={names}
              aria-label={names}
              onClick={() => openNext(own)}
              onFocus={() => point(names)}
              onPointerEnter={() => point(names)}
              onBlur={() => point("")}
              onPointerLeave={() => point("")}
            >
              <Icon name={icon} />
              {room >= SLOTS_FOR_NAME && <span class="clip">{text}</span>}
            </button>
          );
        })}
      </div>
    </>
  );
}
