/** The mark on a reason that was worked out from an earlier reading and may no longer be true. */

import type { Scene } from "../../data/scene";
import { useTick } from "../../ui/controls";
import { duration } from "../../ui/format";
import { Tag } from "../../ui/marks";

export function Old({ old }: Pick<Scene, "old">) {
  return old && <Counting age={old.age} />;
}

function Counting({ age }: { age(): number }) {
  useTick();
  return (
    <span class="old" title="This is the last known reason. It may no longer be true.">
      <Tag icon="clock" tone="ink">
        Old: as of {duration(Math.max(1, age()))} ago
      </Tag>
    </span>
  );
}
