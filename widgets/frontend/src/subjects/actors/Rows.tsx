/** The rows of one class: its totals and, if it is open, its actors. */

import { type ComponentChildren, Fragment } from "preact";
import { useMemo, useState } from "preact/hooks";
import { jobName, type Scene } from "../../data/scene";
import { sum } from "../../data/tables";
import type { Actor, ActorCalls } from "../../generated/tables";
import { useReveal } from "../../ui/controls";
import { bytes, duration, libraryName, number } from "../../ui/format";
import { Gauge, Icon, Tag } from "../../ui/marks";
import { className } from "../placement/layout";
import { firstOf, type Group } from "./groups";
import { actorTitle, callText, endingText, hasFailed, isTraced, State } from "./status";

const PAGE = 10;
/** From this many queued calls on, the count is highlighted. */
const LONG_QUEUE = 10;

export interface Layout {
  /** Whether there is room for the node, the GPU, the running time and the restarts. */
  isWide: boolean;
  /** The memory for which a bar is full. */
  topMemory: number;
}

const UNKNOWN = <span class="mute">?</span>;
const NONE = <span class="mute">–</span>;

function Queued({ count, isExact }: { count: number; isExact: boolean }) {
  if (!count) return isExact ? <span class="mute">0</span> : UNKNOWN;
  const text = `${isExact ? "" : "≥ "}${number(count)}`;
  if (count < LONG_QUEUE) return <>{text}</>;
  return (
    <Tag icon="clock" tone="wait">
      {text}
    </Tag>
  );
}

function Restarts({ count }: { count: number | null }) {
  if (!count) return count === null ? UNKNOWN : <span class="mute">0</span>;
  return (
    <Tag icon="again" tone="fail">
      {number(count)}
    </Tag>
  );
}

function Memory({ size, layout }: { size: number | null; layout: Layout }) {
  if (size === null) return UNKNOWN;
  return layout.isWide ? <Gauge share={size / layout.topMemory} text={bytes(size)} /> : bytes(size);
}

interface GroupProps extends Scene {
  group: Group;
  /** Of its actors that have calls. */
  calls: readonly ActorCalls[];
  layout: Layout;
  isOpen: boolean;
  toggle(): void;
  /** The selected actor, if it is in this group. */
  chosen: Actor | undefined;
  /** Shown beneath that actor, where there is no room beside the table. */
  detail: ComponentChildren;
}

export function GroupRows(props: GroupProps) {
  const { tables, group, calls, layout, isOpen, toggle, chosen, detail } = props;
  const { first, actors } = group;
  const [limit, setLimit] = useState(PAGE);
  const page = useMemo(() => (isOpen ? firstOf(actors, limit) : []), [actors, limit, isOpen]);
  const shown = isOpen && chosen && !page.includes(chosen) ? [chosen, ...page] : page;
  const states = (["alive", "pending", "restarting", "dead"] as const)
    .filter((state) => group[state])
    .map((state) => `${number(group[state])} ${state}`);
  const busy = calls.filter((one) => one.running).length;
  const about = [
    first.is_internal ? "Ray's own" : libraryName(first.managed_by),
    first.job_id && jobName(tables, first.job_id),
    !isOpen && busy && `${number(busy)} busy`,
  ].filter(Boolean);
  const hasTotals = !isOpen && group.dead < actors.length;
  const columns = layout.isWide ? 9 : 5;
  return (
    <tbody data-class={first.class_name}>
      <tr class="group">
        <td>
          <button type="button" class="row" aria-expanded={isOpen} onClick={toggle}>
            <Icon name={isOpen ? "down" : "right"} />
            <b class="clip" title={first.class_name}>
              {className(first)}
            </b>
          </button>
        </td>
        <td colSpan={columns - (isOpen ? 1 : layout.isWide ? 4 : 3)} class="clip small">
          <span class={`states ${!isOpen && (group.failed || group.restarting) ? "t-fail" : ""}`}>
            {states.join(", ")}
          </span>
          <span class="mute" title={about.join(" · ")}>
            {about.join(" · ")}
          </span>
        </td>
        {!isOpen && (
          <>
            <td class="figure">
              {hasTotals ? (
                <Queued count={sum(calls, (one) => one.queued)} isExact={isTraced(tables, first)} />
              ) : (
                NONE
              )}
            </td>
            {layout.isWide && (
              <td class="figure">
                <Restarts count={first.num_restarts === null ? null : group.restarts} />
              </td>
            )}
            <td class="figure">
              {!group.alive
                ? NONE
                : !group.measured
                  ? UNKNOWN
                  : `${group.measured < group.alive ? "≥ " : ""}${bytes(group.memory)}`}
            </td>
          </>
        )}
      </tr>
      {shown.map((actor) => (
        <Fragment key={actor.actor_id}>
          <ActorRow {...props} actor={actor} />
          {actor === chosen && detail && (
            <tr class="beneath">
              <td colSpan={columns}>{detail}</td>
            </tr>
          )}
        </Fragment>
      ))}
      {isOpen && actors.length > limit && (
        <tr class="member">
          <td colSpan={columns}>
            <button type="button" class="link small" onClick={() => setLimit(limit + 10 * PAGE)}>
              Show more ({number(actors.length - limit)} left)
            </button>
          </td>
        </tr>
      )}
    </tbody>
  );
}

function ActorRow({ tables, now, select, layout, chosen, actor }: GroupProps & { actor: Actor }) {
  const { actor_id, state, gpu_ids, num_gpus } = actor;
  const [isChosen, isDead] = [actor === chosen, state === "DEAD"];
  const row = useReveal<HTMLTableRowElement>(isChosen);
  const calls = tables.get("actor_calls", actor_id);
  const isExact = isTraced(tables, actor);
  const node = tables.get("nodes", actor.node_id)?.name;
  const quiet = state !== "ALIVE" ? "–" : !isExact ? "unknown" : calls ? "none" : "idle";
  const doing = isDead ? endingText(actor, now) : calls?.running ? callText(actor, calls) : null;
  const gpus = gpu_ids.join(", ");
  return (
    <tr
      ref={row}
      class={`member ${isChosen ? "chosen" : ""}`}
      data-actor={actor_id}
      onClick={() => select(isChosen ? {} : { actor_ids: [actor_id] })}
    >
      <td>
        <button type="button" class="clip" aria-pressed={isChosen} title={actor.name ?? actor_id}>
          {actorTitle(actor)}
        </button>
      </td>
      <td>
        <State actor={actor} />
        {!layout.isWide && state === "ALIVE" && Boolean(actor.num_restarts) && (
          <span class="beside" title="Restarts">
            <Restarts count={actor.num_restarts} />
          </span>
        )}
      </td>
      {layout.isWide && (
        <>
          <td class="clip" title={node}>
            {node ?? NONE}
          </td>
          <td class="clip" title={gpus}>
            {gpus ||
              (state !== "ALIVE" ? (
                NONE
              ) : num_gpus || actor.borrows_device ? (
                UNKNOWN
              ) : (
                <span class="mute">none</span>
              ))}
          </td>
        </>
      )}
      <td
        class={`clip ${doing === null || (isDead && !hasFailed(actor)) ? "mute" : ""}`}
        colSpan={isDead ? 3 : 1}
        title={doing ?? undefined}
        data-cell="call"
      >
        {doing ?? quiet}
      </td>
      {layout.isWide && !isDead && (
        <td class="figure">{calls?.start_time ? duration(now - calls.start_time) : ""}</td>
      )}
      {!isDead && (
        <td class="figure" data-cell="queued">
          <Queued count={calls?.queued ?? 0} isExact={isExact} />
        </td>
      )}
      {layout.isWide && (
        <td class="figure" data-cell="restarts">
          <Restarts count={actor.num_restarts} />
        </td>
      )}
      {(layout.isWide || !isDead) && (
        <td class="figure" data-cell="memory">
          {state === "ALIVE" ? <Memory size={actor.memory_used} layout={layout} /> : NONE}
        </td>
      )}
    </tr>
  );
}
