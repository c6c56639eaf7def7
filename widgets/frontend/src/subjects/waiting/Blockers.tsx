/** The groups, actors and tasks that hold what a wait needs. Each is a link to its details. */

import { useState } from "preact/hooks";
import type { Scene } from "../../data/scene";
import type { Selection } from "../../data/types";
import type { ShownBlocker } from "../../generated/tables";
import { useFew } from "../../ui/controls";
import { duration, number } from "../../ui/format";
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
  const showTasks = ({ id, name }: ShownBlocker) => {
    select({ job_id: id, function: name });
    open?.("Tasks");
  };
  const running = (tasks: number) =>
    tasks && `${number(tasks)} running task${tasks > 1 ? "s" : ""}`;
  const facts = ({ idle, owner, since, num_tasks }: ShownBlocker) =>
    [idle && "empty", running(num_tasks), owner, since && `${duration(now - since)} old`]
      .filter(Boolean)
      .join(", ");
  return (
    <>
      <p class="small">
        In the way:{" "}
        {shown.map((blocker, i) => (
          <span key={blocker.id + blocker.name}>
            {i > 0 && ", "}
            {blocker.num_tasks && !open ? (
              <b>{blocker.name}</b>
            ) : (
              <button
                type="button"
                class="link"
                aria-expanded={
                  !blocker.num_tasks && opensHere(blocker) ? blocker === opened : undefined
                }
                onClick={() => (blocker.num_tasks ? showTasks : show)(blocker)}
              >
                {blocker.name}
              </button>
            )}
            <span class="mute"> ({facts(blocker)})</span>
          </span>
        ))}
        {more && <>, {more}</>}.
      </p>
      {opened && <Holder tables={tables} selection={selectionOf(opened)} />}
    </>
  );
}
