/** What the header of a replay shows in place of the age of the data. */

import type { Heartbeat } from "../data/types";
import { Tag } from "../ui/marks";
import { fullTime, isoTime } from "./times";

export function Replayed({ heartbeat: { now, file } }: { heartbeat: Heartbeat }) {
  return (
    <span class="age row">
      <Tag icon="back" tone="ink">
        Replay
      </Tag>
      {now > 0 && (
        <time class="mute" dateTime={isoTime(now)} title="snapshot(at=…) takes this text">
          {fullTime(now)}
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
