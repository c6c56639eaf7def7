/** The groups and actors that hold what a wait needs. Each is a link to its details. */

import { useState } from "preact/hooks";
import type { Scene } from "../../data/scene";
import type { Selection } from "../../data/types";
import type { ShownBlocker } from "../../generated/tables";
import { useFew } from "../../ui/controls";
import { duration } from "../../ui/format";
import { Holder, isOnMap } from "../placement/Holder";

const SHOWN = 3;

function selectionOf({ id, is_actor }: ShownBlocker): Selection {
  return is_actor ? { actor_ids: [id] } : { placement_group_id: id };
}

export function Blockers({ blockers, ...scene }: Scene & { blockers: ShownBlocker[] }) {
  const { tables, now, select, open } = scene;
  const [shown, more] = useFew(blockers, SHOWN);
  const [openedId, setOpened] = useState<string | null>(null);
  const opened = shown.find(({ id }) => id === openedId);
  /** If there is no map, or the blocker is not on it, its details open here. */
  const opensHere = (blocker: ShownBlocker) => !open || !isOnMap(tables, selectionOf(blocker));
  const show = (blocker: ShownBlocker) => {
    select(blocker === opened ? {} : selectionOf(blocker));
    if (opensHere(blocker)) setOpened(blocker === opened ? null : blocker.id);
    else open?.("Bundles");
  };
  const facts = ({ idle, owner, since }: ShownBlocker) =>
    [idle && "empty", owner, since && `${duration(now - since)} old`].filter(Boolean).join(", ");
  return (
    <>
      <p class="small">
        In the way:{" "}
        {shown.map((blocker, i) => (
          <span key={blocker.id}>
            {i > 0 && ", "}
            <button
              type="button"
              class="link"
              aria-expanded={opensHere(blocker) ? blocker === opened : undefined}
              onClick={() => show(blocker)}
            >
              {blocker.name}
            </button>
            <span class="mute"> ({facts(blocker)})</span>
          </span>
        ))}
        {more && <>, {more}</>}.
      </p>
      {opened && <Holder tables={tables} selection={selectionOf(opened)} />}
    </>
  );
}
