/** Works out what the map draws. A cell is one GPU, and a pill is a bundle that has no GPU. */

import { living, livingActor, livingNodes } from "../../data/scene";
import { groupBy, sortBy, sum, type Tables } from "../../data/tables";
import type { Amount, Selection } from "../../data/types";
import {
  ACTOR_NAME_COLUMNS,
  GROUP_NAME_COLUMNS,
  LOCAL_CLASS,
  SHORT_ID_CHARS,
} from "../../generated/constants";
import type { Actor, Bundle, GpuCell, Node, PlacementGroup, Share } from "../../generated/tables";
import { type Role, rolesOf } from "./roles";

export interface Pool {
  name: string;
  /** From 1 to 6, or 0 for what is held outside all groups. */
  color: number;
  gpus: number;
  roles: Role[];
  /** Whether the legend lists its roles: it has several, or one that the user chose. */
  listsRoles: boolean;
}
/** The part of a slot that one actor, the tasks or an idle bundle has. */
export interface Piece extends Share {
  pool: Pool;
  holder?: Actor;
  /** Whether it stands for a whole bundle, and so for all of its actors. */
  pill?: boolean;
  /** The rank of its bundle in the pool. */
  rank: number | null;
  /** Whether the job filter leaves out its job. */
  faded?: boolean;
}
/** A GPU, or a bundle that has none. */
export interface Slot {
  node: Node;
  /** Its position among the node's GPUs. A pill has none. */
  cell?: number;
  index: number | null;
  pieces: Piece[];
  /** A share that could be on any GPU with room. */
  floating?: boolean;
  /** Whether its free part might hold such a share. */
  unsure?: boolean;
}
export interface Card {
  node: Node;
  gpus: Slot[];
  floating: Slot[];
  pills: Slot[];
}
export interface Layout {
  pools: Pool[];
  cards: Card[];
  /** Nodes with neither a GPU nor a bundle. */
  emptyNodes: Node[];
}

const NO_GROUP = "not in a placement group";

/** The long label for no pool would not fit above one GPU, and would match too many searches. */
export function shortPoolName({ name }: Pool): string {
  return name === NO_GROUP ? "no group" : name;
}
const COLORS = [1, 2, 3, 4, 5, 6];

export function poolName(group: PlacementGroup): string {
  const name = GROUP_NAME_COLUMNS.map((column) => group[column]).find(Boolean);
  return name ?? group.placement_group_id.slice(0, SHORT_ID_CHARS);
}

export function actorName(actor: Actor): string {
  return ACTOR_NAME_COLUMNS.map((column) => actor[column]).find(Boolean) ?? className(actor);
}

export function className(actor: Actor): string {
  return actor.class_name.split(LOCAL_CLASS).at(-1) ?? "";
}

export function bundleSize(
  tables: Tables,
  placement_group_id: string,
  bundle_index: number,
): Amount[] {
  const rows = tables.where("bundle_resources", { placement_group_id, bundle_index });
  return rows.map(({ resource, total }) => ({ resource, amount: total }));
}

export function bundleActors(
  tables: Tables,
  placement_group_id: string,
  bundle_index: number,
): Actor[] {
  const actors = living(tables.where("actors", { placement_group_id, bundle_index }));
  return sortBy(
    actors.filter((actor) => actor.node_id),
    (actor) => actor.class_name,
  );
}

/** Frees the colours of the names that are gone, and gives each new name the least used colour. */
export function assignColors(colors: Map<string, number>, names: ReadonlySet<string>): void {
  for (const name of colors.keys()) if (!names.has(name)) colors.delete(name);
  const uses = groupBy(colors.values(), (color) => color);
  for (const name of names) {
    if (colors.has(name)) continue;
    const color = sortBy(COLORS, (c) => uses.get(c)?.length ?? 0)[0] ?? 1;
    uses.set(color, [...(uses.get(color) ?? []), color]);
    colors.set(name, color);
  }
}

/** `colors` is kept between calls, so a pool keeps its colour while others come and go. */
function poolsOf(tables: Tables, colors: Map<string, number>): Map<string | null, Pool> {
  const placed = sortBy(tables.all("placement_groups"), (group) => group.created_time).filter(
    ({ placement_group_id }) =>
      tables.where("bundles", { placement_group_id }).some((b) => b.node_id),
  );
  // Some replicas belong to a pool, and to no group.
  const ungrouped = new Set<Actor>();
  for (const { shares } of tables.all("gpu_cells"))
    for (const { group, actor } of shares) {
      const holder = group === null && tables.get("actors", actor);
      if (holder) ungrouped.add(holder);
    }
  const named = groupBy(
    [
      ...placed.map((group) => [poolName(group), group.placement_group_id] as const),
      ...[...ungrouped].flatMap(({ pool, actor_id }) =>
        pool === null ? [] : [[pool, actor_id] as const],
      ),
    ],
    ([name]) => name,
  );
  assignColors(colors, new Set(named.keys()));
  const pools = new Map<string | null, Pool>();
  for (const [name, members] of named) {
    const pool = { name, color: colors.get(name) ?? 1, gpus: 0, roles: [], listsRoles: false };
    for (const [, id] of members) pools.set(id, pool);
  }
  return pools;
}

function addRoles(
  tables: Tables,
  pools: Map<string | null, Pool>,
  declared: Record<string, string[]>,
) {
  const given = new Map(
    Object.entries(declared).map(([id, names]) => [pools.get(id)?.name ?? "", names]),
  );
  const roles = rolesOf(tables, given);
  for (const pool of new Set(pools.values())) {
    pool.roles = roles.get(pool.name) ?? [];
    const role = pool.roles[0]?.name ?? pool.name;
    const isIpyrays =
      tables.where("placement_groups", { pool: pool.name })[0]?.framework === "ipyray";
    const actor = isIpyrays ? tables.where("actors", { pool: pool.name })[0] : undefined;
    const chosen = isIpyrays && role !== pool.name && !(actor && role === className(actor));
    pool.listsRoles = pool.roles.length > 1 || chosen;
  }
}

/** A value for each bundle, by its group's id and then by its index. */
function byBundle<R extends { placement_group_id: string; bundle_index: number }, T>(
  rows: R[],
  value: (row: R) => T,
) {
  const found = new Map<string | null, T[]>();
  for (const row of rows) {
    const values = found.get(row.placement_group_id) ?? [];
    values[row.bundle_index] = value(row);
    found.set(row.placement_group_id, values);
  }
  return found;
}

function inOrder(pieces: Piece[]): Piece[] {
  return sortBy(
    pieces,
    (p) => p.kind === "idle",
    (p) => p.bundle,
    (p) => p.holder && actorName(p.holder),
    (p) => p.holder?.world_rank,
  );
}

/** With `only`, just those groups' pools and nodes are kept. */
export function layOut(
  tables: Tables,
  colors: Map<string, number>,
  only: string[],
  declared: Record<string, string[]>,
): Layout {
  const pools = poolsOf(tables, colors);
  addRoles(tables, pools, declared);
  const ranks = tables.derived("bundles", "ranks", (rows) => byBundle(rows, (b) => b.pool_rank));
  const withGpu = tables.derived("bundle_resources", "GPU", (rows) =>
    byBundle(
      rows.filter((row) => row.resource === "GPU"),
      () => true,
    ),
  );
  const outside: Pool = { name: NO_GROUP, color: 0, gpus: 0, roles: [], listsRoles: false };
  const piece = ({ kind, amount, group, bundle, actor }: Share): Piece => ({
    kind,
    amount,
    group,
    bundle,
    actor,
    pool: pools.get(group ?? actor) ?? outside,
    rank: ranks.get(group)?.[bundle ?? -1] ?? null,
    holder: tables.get("actors", actor),
  });
  const gpu = (node: Node, { shares, index, floating, unsure }: GpuCell, cell: number): Slot => {
    const pieces = shares.length > 1 ? inOrder(shares.map(piece)) : shares.map(piece);
    for (const { pool, amount } of pieces) pool.gpus += amount;
    return { node, cell, index, pieces, floating, unsure };
  };
  const pill = (node: Node, { placement_group_id, bundle_index }: Bundle): Slot => {
    const rows = tables.where("bundle_resources", { placement_group_id, bundle_index });

    const actor = bundleActors(tables, placement_group_id, bundle_index)[0]?.actor_id ?? null;
    const kind = actor ? "actor" : sum(rows, (row) => row.used ?? 0) > 0 ? "task" : "idle";
    const pieces = [
      {
        ...piece({ kind, amount: 1, group: placement_group_id, bundle: bundle_index, actor }),
        pill: true,
      },
    ];
    return { node, index: null, pieces };
  };
  const cards = livingNodes(tables).map((node) => {
    const bundles = sortBy(
      tables
        .where("bundles", { node_id: node.node_id })
        .filter((b) => !withGpu.get(b.placement_group_id)?.[b.bundle_index]),
      (b) => b.placement_group_id,
      (b) => b.bundle_index,
    );
    const cells = sortBy(
      tables.where("gpu_cells", { node_id: node.node_id }),
      (cell) => cell.position,
    ).map((cell, i) => gpu(node, cell, i));
    return {
      node,
      gpus: cells.filter((slot) => !slot.floating),
      floating: cells.filter((slot) => slot.floating),
      pills: bundles.map((bundle) => pill(node, bundle)),
    };
  });
  if (only.length) {
    const shownPools = new Set(only.flatMap((id) => pools.get(id) ?? []));
    const hosts = (card: Card) =>
      slotsOf(card).some((x) => x.pieces.some((p) => shownPools.has(p.pool)));
    return { pools: [...shownPools], cards: cards.filter(hosts), emptyNodes: [] };
  }
  const drawn = (card: Card) => card.gpus.length + card.pills.length > 0;
  return {
    pools: [...new Set(pools.values()), ...(outside.gpus ? [outside] : [])],
    cards: sortBy(cards.filter(drawn), (card) => !card.gpus.length),
    emptyNodes: cards.filter((card) => !drawn(card)).map((card) => card.node),
  };
}

/** The part of a slot that nothing is known to hold. */
export function roomOf(slot: Slot): number {
  return 1 - sum(slot.pieces, (piece) => piece.amount);
}

export function slotsOf(card: Card): Slot[] {
  return [...card.gpus, ...card.floating, ...card.pills];
}

/** `piece` is the part of the slot that was clicked. */
export function selectionOf({ node, cell, index, pieces }: Slot, piece = pieces[0]): Selection {
  return {
    node_id: node.node_id,
    placement_group_id: piece?.group ?? null,
    bundle_index: piece?.bundle ?? null,
    gpu_id: index,
    actor_ids: pieces.flatMap((piece) => piece.actor ?? []),
    ...(cell === undefined ? {} : { _cell: cell }),
  };
}

/** The selection may have been set in Python, with only some of its keys. */
export function selectedSlot(
  tables: Tables,
  cards: Card[],
  selection: Selection,
): Slot | undefined {
  const { node_id, gpu_id, _cell, placement_group_id, bundle_index, actor_ids } = selection;
  if (!Object.keys(selection).length) return undefined;
  const slots = cards.filter((card) => !node_id || card.node.node_id === node_id).flatMap(slotsOf);
  if (gpu_id != null) return slots.find((slot) => slot.index === gpu_id);
  if (_cell !== undefined) return slots.find((slot) => slot.cell === _cell);
  const isSelected = ({ group, bundle, actor }: Piece) =>
    placement_group_id
      ? group === placement_group_id && (bundle_index ?? bundle) === bundle
      : actor !== null && actor_ids?.includes(actor);
  // An actor that holds no GPU, or that shares a pill with others, is found through its bundle.
  const selectedActor = livingActor(tables, placement_group_id ? null : actor_ids?.[0]);
  const hosts = ({ group, bundle }: Piece) =>
    group !== null &&
    group === selectedActor?.placement_group_id &&
    bundle === selectedActor.bundle_index;
  return (
    slots.find((slot) => slot.pieces.some(isSelected)) ??
    slots.find((slot) => slot.pieces.some(hosts))
  );
}
