import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { isOfShownJob, livingActor, type Scene } from "../../data/scene";
import { sortBy, sum } from "../../data/tables";
import { Blank, moveFocus, Segmented, usePage } from "../../ui/controls";
import { count } from "../../ui/format";
import { Legend } from "../../ui/marks";
import { markedByJob } from "./byJob";
import { LaunchingCard, NodeCard } from "./Cards";
import { PoolChips, RoleChips } from "./Chips";
import { Dense } from "./Dense";
import { Detail } from "./Detail";
import { Flags } from "./Flags";
import { Holder } from "./Holder";
import { layOut, selectedSlot, slotsOf } from "./layout";
import { type Filter, matcher } from "./search";
import { Unplaced } from "./Unplaced";

const DENSE_ABOVE = 24;

export function Bundles(scene: Scene) {
  const { tables, selection, select, only, roles, colors, jobs } = scene;
  const [colorBy, setColorBy] = useState<"By pool" | "By job">("By pool");
  const [jobColors] = useState(() => new Map<string, number>());
  const { pools, cards, emptyNodes } = useMemo(
    () =>
      markedByJob(
        layOut(tables, colors, only, roles),
        { tables, jobs },
        colorBy === "By job" ? jobColors : null,
      ),
    [tables, colors, only, roles, jobs, colorBy],
  );
  const [search, setSearch] = useState("");
  const [wanted, setFilter] = useState<Filter | null>(null);
  const [style, setStyle] = useState<"Cards" | "Dense" | null>(null);
  const filter = pools.some(({ name }) => name === wanted?.pool) ? wanted : null;
  const matches = useMemo(
    () => matcher(tables, search, filter, only),
    [tables, search, filter, only],
  );
  const dense = style ? style === "Dense" : cards.length > DENSE_ABOVE;
  const chosen = selectedSlot(tables, cards, selection);
  const offMap = !chosen && livingActor(tables, selection.actor_ids?.[0]) && (
    <Holder tables={tables} selection={selection} />
  );
  const marks = { ...scene, matches, chosen, filter };
  const hits = (card: (typeof cards)[number]) => slotsOf(card).filter(matches).length;
  const searching = search.trim() !== "";
  // On a long map, the matches have to be on the first page.
  const ordered =
    cards.length > DENSE_ABOVE && !dense ? sortBy(cards, (card) => !hits(card)) : cards;
  const [page, more] = usePage(ordered, 48);
  const pending = only.length ? [] : tables.where("instances", { state: "pending" });
  const launching = sortBy(pending, (one) => one.name);
  const groups = only.length
    ? only.flatMap((id) => tables.get("placement_groups", id) ?? [])
    : tables.all("placement_groups").filter((group) => isOfShownJob(scene, group.job_id));
  const inferred = !dense && tables.where("actors", { rank_source: "inferred" }).length > 0;
  const inspected =
    dense &&
    cards.find((card) => card.node.node_id === (chosen?.node.node_id ?? selection.node_id));

  // A pool's groups also end with their job. The kernel does not notice, so clear the selection here.
  const selected = selection.placement_group_id ?? "";
  const listed = only.includes(selected) ? Boolean(tables.get("placement_groups", selected)) : null;
  const seen = useRef("");
  useEffect(() => {
    if (listed) seen.current = selected;
    else if (listed === false && seen.current === selected) select({});
  }, [listed, selected]);

  if (only.length && !groups.length) {
    return (
      <Blank title="These placement groups no longer exist">
        The pool was destroyed, or its job has ended. After <code>create()</code>, display it again.
      </Blank>
    );
  }
  if (!cards.length && !tables.all("bundles").length) {
    return (
      offMap || (
        <Blank title="No GPUs and no placement groups">
          Bundles appear here when Ray Train, Tune or <code>ray.util.placement_group()</code>{" "}
          reserves resources.
        </Blank>
      )
    );
  }
  return (
    <div class="column">
      <div class="row tools">
        <PoolChips pools={pools} filter={filter} choose={setFilter} />
        {searching && (
          <span class="mute small nowrap" role="status">
            {count(sum(cards, hits), "match", "matches")}
          </span>
        )}
        <input
          class="search"
          type="search"
          placeholder="Find rank, actor, node"
          aria-label="Find rank, actor, node"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        {!only.length && (
          <Segmented
            label="Colours"
            options={["By pool", "By job"] as const}
            value={colorBy}
            choose={(choice) => setColorBy(choice)}
          />
        )}
        <Segmented
          label="Map style"
          options={["Cards", "Dense"] as const}
          value={dense ? "Dense" : "Cards"}
          choose={(choice) => setStyle(choice)}
        />
      </div>
      <RoleChips pools={pools} filter={filter} choose={setFilter} />
      <Flags
        groups={groups}
        choose={(pool) => {
          setColorBy("By pool");
          setFilter(pool === filter?.pool ? null : { pool });
        }}
      />
      {offMap && <div class="narrow-only">{offMap}</div>}
      <div class="split">
        <div class="column">
          {dense ? (
            <Dense {...marks} cards={cards} pools={pools} />
          ) : (
            // biome-ignore lint/a11y/noStaticElementInteractions: it only moves the focus among its buttons
            <div
              class={`cards ${cards.length <= 6 ? "roomy" : ""}`}
              onKeyDown={(event) => moveFocus(event, "button.cell")}
            >
              {page.flatMap((card) => [
                <NodeCard key={card.node.node_id} {...marks} card={card} />,
                chosen?.node === card.node && (
                  <div key="detail" class="narrow-only">
                    <Detail {...scene} slot={chosen} />
                  </div>
                ),
              ])}
              {launching.slice(0, 8).map((one) => (
                <LaunchingCard key={one.instance_id} {...scene} instance={one} />
              ))}
            </div>
          )}
          {!dense && more}
          <p class="mute small">
            {dense
              ? `One tile is one node, sorted ${colorBy.toLowerCase()}.`
              : "One cell is one GPU, and shows its rank or else its bundle."}
            {inferred && (
              <>
                {" "}
                A <span class="inferred">dotted</span> rank is inferred.
              </>
            )}
            {emptyNodes.length > 0 &&
              ` No GPU or bundle on ${emptyNodes.length > 3 ? count(emptyNodes.length, "node") : emptyNodes.map((node) => node.name).join(", ")}.`}
            {launching.length > (dense ? 0 : 8) && ` ${count(launching.length, "node")} launching.`}
          </p>
          <div class="plain">
            <Legend
              entries={[
                ["used", "Used"],
                ["shared", "Shared"],
                ["idle", "Reserved, idle"],
                ["free", "Free"],
                ["wait", "Waiting or incoming"],
                ["used round", "Bundle with no GPU"],
                ...(jobs ? [["used faded", "Other jobs"] as [string, string]] : []),
              ]}
            />
          </div>
        </div>
        <aside class="column" onKeyDown={(event) => moveFocus(event, "button.cell")}>
          {inspected && <NodeCard {...marks} card={inspected} />}
          {chosen ? (
            <div class={dense ? "" : "wide-only"}>
              <Detail {...scene} slot={chosen} />
            </div>
          ) : offMap ? (
            <div class="wide-only">{offMap}</div>
          ) : (
            <p class="mute small">
              Select a {dense && !inspected ? "node" : "cell"} for its bundle and actors.
            </p>
          )}
          <Unplaced {...scene} />
        </aside>
      </div>
    </div>
  );
}
