import { type ComponentChildren, Fragment } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { isOfShownJob, type Scene } from "../../data/scene";
import { groupBy, most } from "../../data/tables";
import type { Actor } from "../../generated/tables";
import { Blank, moveFocus, usePage, useWidth } from "../../ui/controls";
import { number } from "../../ui/format";
import { ActorDetail } from "./ActorDetail";
import {
  applicationKey,
  countsOf,
  type Group,
  groupKey,
  groupsOf,
  STATE_FILTERS,
  type StateFilter,
  searchTest,
  stateTest,
} from "./groups";
import { ApplicationRow, GroupRows } from "./Rows";
import { Summary } from "./Summary";
import { isTraced } from "./status";

/** A class with at most this many actors is open at first. */
const SMALL_GROUP = 8;
/** The widths from which the details fit beside the table, and all columns fit in it. */
const [SPLIT_FROM, ALL_COLUMNS_FROM] = [800, 700];
const DETAIL_WIDTH = 304;

export function Actors(scene: Scene) {
  const { tables, jobs, selection } = scene;
  const [box, width] = useWidth<HTMLDivElement>();
  const [search, setSearch] = useState("");
  const [filter, setFilter] = useState<StateFilter>("All");
  const [showsInternal, showInternal] = useState(false);
  const [toggled, setToggled] = useState(new Map<string, boolean>());

  const all = tables.derived("actors", "all", (rows) => rows);
  const allCalls = tables.derived("actor_calls", "all", (rows) => rows);
  const deployments = tables.derived("deployments", "all", (rows) => rows);
  const selected = tables.get("actors", selection.actor_ids?.[0]);
  const chosen = selected && isOfShownJob(scene, selected.job_id) ? selected : undefined;
  const isListed = (actor: Actor) =>
    isOfShownJob(scene, actor.job_id) && (showsInternal || !actor.is_internal);
  const { actors, counts, internal, topMemory } = useMemo(() => {
    const actors = all.filter(isListed);
    const internal = all.filter((x) => x.is_internal && isOfShownJob(scene, x.job_id)).length;
    const topMemory = most(actors, (actor) => actor.memory_used ?? 0, 2 ** 30);
    return { actors, counts: countsOf(actors), internal, topMemory };
  }, [all, jobs, showsInternal]);
  const [groups, passes] = useMemo(() => {
    const [inState, matches] = [stateTest(tables, filter), searchTest(tables, search)];
    const passes = (actor: Actor) => inState(actor) && matches(actor);
    return [groupsOf(tables, actors.filter(passes)), passes] as const;
  }, [actors, deployments, filter, search, filter === "Busy" && allCalls]);
  const [page, more] = usePage(groups, 25);

  // Another view may select an actor that is hidden here.
  useEffect(() => {
    if (!chosen) return;
    if (chosen.is_internal) showInternal(true);
    const keys = [groupKey(chosen), applicationKey(chosen) ?? groupKey(chosen)];
    setToggled((was) => new Map([...was, ...keys.map((key) => [key, true] as const)]));
  }, [chosen?.actor_id]);

  const busy = allCalls.flatMap((calls) => {
    const actor = tables.get("actors", calls.actor_id);
    return actor && isListed(actor) ? [{ actor, calls }] : [];
  });
  const busyByGroup = groupBy(
    busy.filter(({ actor }) => passes(actor)),
    ({ actor }) => groupKey(actor),
  );
  const numbers = {
    All: actors.length,
    Busy: busy.length,
    Pending: counts.pending + counts.restarting,
    Restarted: counts.restarted,
    Dead: counts.dead,
  };
  const isNarrowed = filter !== "All" || search.trim() !== "";
  const isOpen = ({ key, first, actors, dead, failed }: Group) =>
    toggled.get(key) ??
    (isNarrowed ||
      groups.length === 1 ||
      (actors.length <= SMALL_GROUP && !first.managed_by && (dead < actors.length || failed > 0)));
  const narrow = (change: () => void) => {
    setToggled(new Map());
    change();
  };
  const chosenGroup =
    chosen && isListed(chosen) && passes(chosen)
      ? groups.find(({ key }) => key === groupKey(chosen))
      : undefined;
  const detail = chosen && <ActorDetail {...scene} actor={chosen} />;
  const isSplit = Boolean(detail) && width >= SPLIT_FROM;
  const isWide = (isSplit ? width - DETAIL_WIDTH : width || Infinity) >= ALL_COLUMNS_FROM;
  const toggleInternal = internal > 0 && (
    <button type="button" class="link" onClick={() => showInternal(!showsInternal)}>
      {showsInternal ? "Hide" : "Show"} Ray's own actors ({number(internal)})
    </button>
  );
  const rowsOf = (group: Group, index: number, listed: Group[]) => {
    const [application, above] = [applicationKey(group.first), listed[index - 1]];
    const isShown = application === null || (toggled.get(application) ?? true);
    const shared = { ...scene, layout: { isWide, topMemory } };
    return (
      <Fragment key={group.key}>
        {application && (!above || applicationKey(above.first) !== application) && (
          <ApplicationRow
            {...shared}
            name={group.first.replica_of[0] ?? ""}
            isOpen={isShown}
            toggle={() => setToggled(new Map(toggled).set(application, !isShown))}
          />
        )}
        {isShown && (
          <GroupRows
            {...shared}
            group={group}
            calls={busyByGroup.get(group.key)?.map(({ calls }) => calls) ?? []}
            isOpen={isOpen(group)}
            toggle={() => setToggled(new Map(toggled).set(group.key, !isOpen(group)))}
            chosen={group === chosenGroup ? chosen : undefined}
            detail={!isSplit && detail}
          />
        )}
      </Fragment>
    );
  };
  return (
    <div ref={box} class="column">
      {!actors.length ? (
        <NoActors {...scene}>{toggleInternal}</NoActors>
      ) : (
        <>
          <div class="row tools">
            <Summary
              tables={tables}
              actors={actors}
              counts={counts}
              calls={busy.map(({ calls }) => calls)}
            />
            <input
              class="search actor-search"
              type="search"
              placeholder="Find class, name, node"
              aria-label="Find class, name, node"
              value={search}
              onInput={(event) => narrow(() => setSearch(event.currentTarget.value))}
            />
            <fieldset class="segmented" aria-label="Actors shown">
              {STATE_FILTERS.filter((x) => x !== "Pending" || numbers[x] || x === filter).map(
                (x) => (
                  <button
                    key={x}
                    type="button"
                    aria-pressed={x === filter}
                    onClick={() => narrow(() => setFilter(x))}
                  >
                    {numbers[x] ? `${x} ${number(numbers[x])}` : x}
                  </button>
                ),
              )}
            </fieldset>
          </div>
          <div class={isSplit ? "actor-split" : ""}>
            <div>
              <table
                class={`actors ${isWide ? "" : "compact"}`}
                onKeyDown={(event) => moveFocus(event, ":is(.group, .member) button")}
              >
                <Heads isWide={isWide} />
                {(chosenGroup && !page.includes(chosenGroup) ? [chosenGroup, ...page] : page).map(
                  rowsOf,
                )}
              </table>
              {!groups.length && (
                <p class="no-match mute">
                  {filter === "Busy" ? "No actor is known to be busy." : "No actor matches."}
                </p>
              )}
              {more}
              <p class="actor-notes mute small">
                <Notes {...scene} groups={page} /> {toggleInternal}
              </p>
            </div>
            {isSplit && <aside aria-label="The selected actor">{detail}</aside>}
          </div>
        </>
      )}
    </div>
  );
}

function Heads({ isWide }: { isWide: boolean }) {
  return (
    <thead>
      <tr>
        <th class="name">Class and actor</th>
        <th class="state">State</th>
        {isWide && <th class="node">Node</th>}
        {isWide && <th class="gpu">GPU</th>}
        <th>Current call</th>
        {isWide && <th class="figure running">Running for</th>}
        <th class="figure queued">Queued</th>
        {isWide && <th class="figure restarts">Restarts</th>}
        <th class="figure memory">Memory</th>
      </tr>
    </thead>
  );
}

function NoActors({ tables, jobs, children }: Scene & { children: ComponentChildren }) {
  if (tables.get("sources", "actors")?.problem_codes.includes("still_reading"))
    return <Blank title="Reading…">The cluster's actors follow in a moment.</Blank>;
  return (
    <Blank title={jobs ? "No actors in this job" : "No actors on this cluster"}>
      An actor appears here when <code>.remote()</code> is called on its class. {children}
    </Blank>
  );
}

/** Says why calls or memory are unknown or old, if they are. */
function Notes({ tables, groups }: Scene & { groups: Group[] }) {
  const living = groups.filter((group) => group.alive);
  const untraced = living.filter((group) => !isTraced(tables, group.first));
  const isManaged = ({ first }: Group) => first.managed_by !== null || first.is_internal;
  const [tasks, processes] = [tables.get("sources", "tasks"), tables.get("sources", "processes")];
  const isUntraced = !untraced.every(isManaged);
  const notes = [
    "Closed classes show totals.",
    untraced.some(isManaged) && "Ray's libraries do work that is not reported as calls.",
    isUntraced && "Calls are unknown where their task records are missing.",
    (isUntraced || tasks?.problem_codes.includes("tasks_late")) && tasks?.problem,
    groups.some(({ first }) => first.replica_of.length) &&
      tables.get("sources", "deployments")?.problem,
    living.some((group) => group.measured < group.alive) && processes?.problem,
  ];
  return <>{notes.filter(Boolean).join(" ")}</>;
}
