import type { Actor } from "../data/rows";
import type { Tables } from "../data/tables";
import { bundleActors, type Piece, type Slot } from "./layout";

type Test = (slot: Slot) => boolean;

/** Whether a slot is in the chosen pool and matches every word of the search. */
export function matcher(tables: Tables, search: string, pool: string | null, only: string[]): Test {
  const tests = search
    .toLowerCase()
    .replace(/\b(rank|gpu|bundle)\s+(\d)/g, "$1=$2")
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => testOf(word, tables));
  const own = new Set<string | null>(only);
  if (own.size) tests.push((slot) => slot.pieces.some((piece) => own.has(piece.group)));
  if (pool !== null) tests.push((slot) => slot.pieces.some((piece) => piece.pool.name === pool));
  return (slot) => tests.every((test) => test(slot));
}

function testOf(word: string, tables: Tables): Test {
  const anyActor = (piece: Piece, test: (actor: Actor) => boolean) =>
    piece.holder && !piece.pill
      ? test(piece.holder)
      : piece.group !== null &&
        piece.bundle !== null &&
        bundleActors(tables, piece.group, piece.bundle).some(test);
  const starts = (id: string | null) => word.length >= 6 && Boolean(id?.startsWith(word));
  const byId: Test = ({ node, pieces }) =>
    starts(node.node_id) ||
    pieces.some((p) => starts(p.group) || anyActor(p, (actor) => starts(actor.actor_id)));

  const [, kind, digits] = word.match(/^(?:(\w+)=)?(\d+)$/) ?? [];
  const number = Number(digits);
  const ranked = (actor: Actor) => actor.world_rank === number;
  if (kind === "gpu") return (slot) => slot.index === number;
  if (kind === "bundle") return (slot) => slot.pieces.some((p) => p.bundle === number);
  if (kind === "rank")
    return (slot) =>
      slot.pieces.some((p) => (!p.holder && p.rank === number) || anyActor(p, ranked));
  if (digits) {
    const numbered = (actor: Actor) => !kind && (ranked(actor) || actor.pid === number);
    return (slot) => slot.pieces.some((p) => anyActor(p, numbered)) || byId(slot);
  }

  const has = (name: string | null | undefined) => Boolean(name?.toLowerCase().includes(word));
  const named = (piece: Piece) => {
    const group = tables.get("placement_groups", piece.group);
    return (
      [piece.pool.name, piece.kind, group?.name, group?.framework].some(has) ||
      anyActor(piece, (actor) => has(actor.name) || has(actor.class_name) || has(actor.role))
    );
  };
  return (slot) =>
    has(slot.node.name) ||
    has(slot.node.ip) ||
    slot.pieces.some(named) ||
    (!slot.pieces.length && !slot.unsure && has("free")) ||
    byId(slot);
}
