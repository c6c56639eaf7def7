/** What the header of a replay shows in place of the age of the data. */

import type { Heartbeat } from "../data/types";
import { day, clock as timeOfDay, zone } from "../ui/format";
import { Tag } from "../ui/marks";

export function Replayed({ heartbeat: { now, file } }: { heartbeat: Heartbeat }) {
  return (
    <span class="age row">
      <Tag icon="back" tone="ink">
        Replay
      </Tag>
      {now > 0 && (
        <time class="mute">
          {day(now)}, {timeOfDay(now)} {zone(now)}
        </time>
      )}
      {file && (
        <span class="mute clip file" title={file}>
          · {file}
        </span>
      )}
    </span>
  );
}
