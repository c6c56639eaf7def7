/** One lane for each instance, with its states over time. A type's failed launches share a lane. */

import type { Scene } from "../../data/scene";
import { sortBy, type Tables } from "../../data/tables";
import type { Selection } from "../../data/types";
import type { Instance, InstancePhase } from "../../generated/tables";
import { Axis, Brush, place, type Window } from "../../time/window";
import { usePage } from "../../ui/controls";
import { clock, duration } from "../../ui/format";
import { Icon } from "../../ui/marks";
import { typeName, typeOrder } from "./TypeTable";

export const STATE_MARKS = new Map([
  ["pending", "wait"],
  ["running", "used"],
  ["terminating", "ending"],
  ["terminated", "gone"],
]);

export function phasesOf(tables: Tables, { instance_id }: Instance): InstancePhase[] {
  return sortBy(tables.where("instance_phases", { instance_id }), (phase) => phase.step);
}

export function selectionOf({ instance_id, node_type, node_id }: Instance): Selection {
  return { instance_id, node_type, node_id };
}

interface Lane {
  name: string;
  instances: Instance[];
  failed?: boolean;
}

type Props = Scene & { window: Window };

function lanesOf({ tables, selection, window }: Props): Lane[] {
  const only = selection.instance_id ? undefined : selection.node_type;
  return typeOrder(tables).flatMap(({ node_type }) => {
    if (only !== undefined && only !== node_type) return [];
    const ended = (one: Instance) => one.state === "terminated" || one.state === "failed";
    const instances = tables
      .where("instances", { node_type })
      .filter((one) => !ended(one) || one.since >= window.from);
    const failed = sortBy(
      instances.filter((one) => one.state === "failed"),
      (one) => one.since,
    );
    const lanes = instances
      .filter((one) => one.state !== "failed")
      .map((one): Lane => ({ name: one.name ?? typeName(node_type), instances: [one] }));
    const failures = { name: `${typeName(node_type)}, failed`, instances: failed, failed: true };
    return [...sortBy(lanes, (lane) => lane.name), ...(failed.length ? [failures] : [])];
  });
}

export function Lanes(props: Props) {
  const { window, selection, select } = props;
  const [lanes, more] = usePage(lanesOf(props), 60);
  const isChosen = (lane: Lane) =>
    lane.instances.some(
      (one) =>
        one.instance_id === selection.instance_id ||
        (one.node_id && one.node_id === selection.node_id),
    );
  const choose = (one: Instance | undefined) => one && select(selectionOf(one));
  const keyOf = (lane: Lane) => (lane.failed ? lane.name : lane.instances[0]?.instance_id);
  return (
    <div>
      <div class="lanes">
        <div>
          {lanes.map((lane) => (
            <button
              key={keyOf(lane)}
              type="button"
              class={`lane clip ${lane.failed ? "mute" : ""}`}
              aria-pressed={isChosen(lane)}
              title={lane.name}
              onClick={() => (isChosen(lane) ? select({}) : choose(lane.instances.at(-1)))}
            >
              {lane.name}
            </button>
          ))}
        </div>
        <Brush window={window} class="tracks">
          {lanes.map((lane) => (
            <div
              key={keyOf(lane)}
              class={`lane track ${isChosen(lane) ? "chosen" : ""}`}
              data-lane={lane.name}
            >
              {lane.instances.map((one) => (
                <InstanceBlocks
                  key={one.instance_id}
                  {...props}
                  instance={one}
                  choose={() => choose(one)}
                />
              ))}
            </div>
          ))}
        </Brush>
        <div />
        <Axis window={window} />
      </div>
      {more}
    </div>
  );
}

function InstanceBlocks({
  tables,
  window,
  now,
  instance,
  choose,
}: Props & { instance: Instance; choose(): void }) {
  const phases = phasesOf(tables, instance);
  const idle =
    instance.state === "running" ? tables.get("nodes", instance.node_id)?.idle_since : null;
  const block = (key: string, mark: string, start: number, end: number | null, title: string) => {
    const style = place(window, start, end);
    return (
      style && (
        <button
          key={key}
          type="button"
          tabIndex={-1}
          class={`block ${mark}`}
          style={style}
          title={instance.launched_for ? `${title}. Launched for ${instance.launched_for}` : title}
          onClick={choose}
        >
          {mark === "failure" && <Icon name="cross" />}
        </button>
      )
    );
  };
  return (
    <>
      {phases.map(({ state, start_time: start, end_time: end }) =>
        state === "failed" || state === "terminated"
          ? block(
              state,
              STATE_MARKS.get(state) ?? "failure",
              start,
              start,
              `${state} at ${clock(start)}`,
            )
          : block(
              state,
              STATE_MARKS.get(state) ?? "free",
              start,
              end,
              `${state} for ${duration((end ?? now) - start)}`,
            ),
      )}
      {idle != null &&
        block(
          "idle",
          "free",
          Math.max(idle, instance.since),
          null,
          `idle for ${duration(now - idle)}`,
        )}
    </>
  );
}
