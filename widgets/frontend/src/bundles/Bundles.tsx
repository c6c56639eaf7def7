import { useMemo, useState } from "preact/hooks";
import type { Scene } from "../data/scene";
import { sortBy, sum } from "../data/tables";
import { Blank, moveFocus, Segmented, usePage } from "../ui/controls";
import { count, number } from "../ui/format";
import { Legend } from "../ui/marks";
import { ComingCard, NodeCard } from "./Cards";
import { Dense } from "./Dense";
import { Detail } from "./Detail";
import { Flags } from "./Flags";
import { layOut, type Pool, selectedSlot, slotsOf } from "./layout";
import { matcher } from "./search";
import { Unplaced } from "./Unplaced";

const DENSE_ABOVE = 24;

export function Bundles(scene: Scene) {
  const { tables, selection, only, colors } = scene;
  const { pools, cards, bare } = useMemo(
    () => layOut(tables, colors, only),
    [tables, colors, only],
  );
  const [search, setSearch] = useState("");
  const [wanted, setPool] = useState<string | null>(null);
  const [style, setStyle] = useState<"Cards" | "Dense" | null>(null);
  const pool = pools.some(({ name }) => name === wanted) ? wanted : null;
  const matches = useMemo(() => matcher(tables, search, pool, only), [tables, search, pool, only]);
  const dense = style ? style === "Dense" : cards.length > DENSE_ABOVE;
  const chosen = selectedSlot(cards, selection);
  const marks = { ...scene, matches, chosen };
  const hits = (card: (typeof cards)[number]) => slotsOf(card).filter(matches).length;
  const searching = search.trim() !== "";
  // On a long map, a match must not lie beyond the first page.
  const ordered =
    cards.length > DENSE_ABOVE && !dense ? sortBy(cards, (card) => !hits(card)) : cards;
  const [page, more] = usePage(ordered, 48);
  const pending = only.length ? [] : tables.where("instances", { state: "pending" });
  const coming = sortBy(pending, (one) => one.name);
  const groups = only.length
    ? only.flatMap((id) => tables.get("placement_groups", id) ?? [])
    : tables.all("placement_groups");
  const inferred = !dense && tables.where("actors", { rank_source: "inferred" }).length > 0;
  const inspected =
    dense &&
    cards.find((card) => card.node.node_id === (chosen?.node.node_id ?? selection.node_id));

  if (only.length && !groups.length) {
    return (
      <Blank title="These groups are gone">
        The pool was destroyed, or its job has ended. After <code>create()</code>, display it again.
      </Blank>
    );
  }
  if (!cards.length && !tables.all("bundles").length) {
    return (
      <Blank title="No GPUs and no placement groups">
        Bundles appear here when Ray Train, Tune or <code>ray.util.placement_group()</code> reserves
        some.
      </Blank>
    );
  }
  return (
    <div class="column">
      <div class="row tools">
        <PoolChips pools={pools} chosen={pool} choose={setPool} />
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
        <Segmented
          label="Map style"
          options={["Cards", "Dense"] as const}
          value={dense ? "Dense" : "Cards"}
          choose={(choice) => setStyle(choice)}
        />
      </div>
      <Flags groups={groups} choose={(name) => setPool(name === pool ? null : name)} />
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
              {coming.slice(0, 8).map((one) => (
                <ComingCard key={one.instance_id} {...scene} instance={one} />
              ))}
            </div>
          )}
          {!dense && more}
          <p class="mute small">
            {dense
              ? "One tile is one node, sorted by pool."
              : "One cell is one GPU, with its rank or its bundle (b0) inside."}
            {inferred && (
              <>
                {" "}
                A <span class="inferred">dotted</span> rank is inferred.
              </>
            )}
            {bare.length > 0 &&
              ` No GPU or bundle on ${bare.length > 3 ? count(bare.length, "node") : bare.map((node) => node.name).join(", ")}.`}
            {coming.length > (dense ? 0 : 8) && ` ${count(coming.length, "node")} launching.`}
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
              ]}
            />
          </div>
        </div>
        <aside class="column">
          {inspected && <NodeCard {...marks} card={inspected} />}
          {chosen ? (
            <div class={dense ? "" : "wide-only"}>
              <Detail {...scene} slot={chosen} />
            </div>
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

function PoolChips({
  pools,
  chosen,
  choose,
}: {
  pools: Pool[];
  chosen: string | null;
  choose(name: string | null): void;
}) {
  const [page, more] = usePage(pools, 12);
  return (
    <div class="legend chips">
      {page.map(({ name, color, gpus }) => (
        <button
          key={name}
          type="button"
          class={`pool-${color}`}
          aria-pressed={name === chosen}
          title={`Show only ${name}`}
          onClick={() => choose(name === chosen ? null : name)}
        >
          <i class="swatch used" />
          <span class="clip">{name}</span>
          <span class="mute">{gpus ? number(gpus) : "no GPU"}</span>
        </button>
      ))}
      {more}
    </div>
  );
}
