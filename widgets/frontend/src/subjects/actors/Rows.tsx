/** The rows of one class, sweep or deployment: its totals and, if it is open, its actors. */

import { type ComponentChildren, Fragment } from "preact";
import { useMemo, useState } from "preact/hooks";
import { jobName, type Scene } from "../../data/scene";
import { sum } from "../../data/tables";
import type { Actor, ActorCalls, Deployment } from "../../generated/tables";
import { useReveal } from "../../ui/controls";
import {
  amountsOf,
  bytes,
  count,
  duration,
  libraryName,
  number,
  withoutWrappers,
} from "../../ui/format";
import { Gauge, Icon, Tag } from "../../ui/marks";
import { firstOf, type Group } from "./groups";
import {
  actorTitle,
  callText,
  deploymentOf,
  endingText,
  groupTitle,
  hasFailed,
  isTraced,
  State,
} from "./status";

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

const REPLICA_STATES = ["running", "starting", "waiting"] as const;

/** Such as "2 running, 1 waiting". */
function replicasText(deployments: readonly Deployment[]): string {
  const counts = REPLICA_STATES.map((state) => [sum(deployments, (x) => x[state]), state] as const);
  const parts = counts.flatMap(([n, state]) => (n ? [`${number(n)} ${state}`] : []));
  return parts.join(", ") || "no replicas";
}

function toneOf(deployments: readonly Deployment[]): string {
  if (deployments.some((one) => one.is_down)) return "t-fail";
  return deployments.some((one) => one.waiting) ? "t-wait" : "";
}

interface ToggleProps {
  isOpen: boolean;
  toggle(): void;
}

function Opener({ name, title, isOpen, toggle }: ToggleProps & { name: string; title: string }) {
  return (
    <td>
      <button type="button" class="row" aria-expanded={isOpen} onClick={toggle}>
        <Icon name={isOpen ? "down" : "right"} />
        <b class="clip" title={title}>
          {name}
        </b>
      </button>
    </td>
  );
}

/** The row above the deployments of one Serve application. */
export function ApplicationRow(props: Scene & ToggleProps & { name: string; layout: Layout }) {
  const deployments = props.tables.where("deployments", { application: props.name });
  const restarts = sum(deployments, (one) => one.restarts);
  return (
    <tbody data-application={props.name}>
      <tr class="group">
        <Opener {...props} title={props.name} />
        <td colSpan={props.layout.isWide ? 8 : 4} class="clip small">
          <span class={`states ${toneOf(deployments)}`}>{replicasText(deployments)}</span>
          <span class="mute">
            Serve application{!props.isOpen && restarts > 0 && ` · ${count(restarts, "restart")}`}
          </span>
        </td>
      </tr>
    </tbody>
  );
}

interface GroupProps extends Scene, ToggleProps {
  group: Group;
  /** Of its actors that have calls. */
  calls: readonly ActorCalls[];
  layout: Layout;
  /** The selected actor, if it is in this group. */
  chosen: Actor | undefined;
  /** Shown beneath that actor, where there is no room beside the table. */
  detail: ComponentChildren;
}

function aboutDeployment({ restarts, resources }: Deployment, hasRestartsColumn: boolean) {
  const each = amountsOf(resources);
  return [!hasRestartsColumn && restarts && count(restarts, "restart"), each && `${each} each`];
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
  const deployment = deploymentOf(tables, first);
  const library = first.trainable === null ? libraryName(first.managed_by) : "Tune trials";
  const about = (
    deployment
      ? aboutDeployment(deployment, layout.isWide && !isOpen)
      : [
          first.is_internal ? "Ray's own" : library,
          first.job_id && jobName(tables, first.job_id),
          !isOpen && busy && `${number(busy)} busy`,
        ]
  ).filter(Boolean);
  const isTroubled = !isOpen && (group.failed || group.restarting);
  const tone = deployment ? toneOf([deployment]) : isTroubled ? "t-fail" : "";
  const restarts = deployment?.restarts ?? (first.num_restarts === null ? null : group.restarts);
  const hasTotals = !isOpen && group.dead < actors.length;
  const columns = layout.isWide ? 9 : 5;
  return (
    <tbody data-class={first.class_name} class={first.replica_of.length ? "nested" : undefined}>
      <tr class="group">
        <Opener
          name={withoutWrappers(groupTitle(first))}
          title={first.class_name}
          isOpen={isOpen}
          toggle={toggle}
        />
        <td colSpan={columns - (isOpen ? 1 : layout.isWide ? 4 : 3)} class="clip small">
          <span class={`states ${tone}`}>
            {deployment ? replicasText([deployment]) : states.join(", ")}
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
                <Restarts count={restarts} />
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
