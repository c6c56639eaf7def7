import type { Tables } from "../../data/tables";
import type { Actor } from "../../generated/tables";
import { bundleActors, type Piece, type Slot, shortPoolName } from "./layout";

type Test = (slot: Slot) => boolean;
type Name = string | null | undefined;

/** The pool, or the role in a pool, that was chosen in the legend. */
export interface Filter {
  pool: string;
  role?: string;
}

/** The words that may come before a number, such as `rank 2`, `rank2` or `b2`. */
const NUMBERED = new Map([
  ["rank", "rank"],
  ["r", "rank"],
  ["bundle", "bundle"],
  ["b", "bundle"],
  ["gpu", "gpu"],
  ["pid", "pid"],
]);
/** The words that may come before a name, such as `node a10-2`. */
const NAMED = ["node", "pool", "group", "role", "actor", "class"];
const TERM = new RegExp(
  [
    `(?<unit>${[...NUMBERED.keys()].join("|")})[\\s:=#_]*(?<digits>\\d+)(?!\\S)`,
    `(?<field>${NAMED.join("|")})[\\s:=]+(?!(?:${[...NUMBERED.keys()].join("|")})[\\s:=#_]*\\d+(?!\\S))(?<name>\\S+)`,
    "\\S+",
  ].join("|"),
  "g",
);

/** Whether a slot passes the filter and matches every term of the search. */
export function matcher(tables: Tables, search: string, filter: Filter | null, only: string[]) {
  const terms = search.toLowerCase().replaceAll(",", " ").matchAll(TERM);
  const tests = [...terms].map(({ 0: term, groups: { unit, digits, field, name } = {} }): Test => {
    if (unit && digits) {
      // A node or an actor may itself be called "gpu1" or "b2".
      const byName = anyName(tables, (text) => text.split(/[^a-z0-9_]+/).includes(term));
      return either(byNumber(tables, NUMBERED.get(unit), Number(digits)), byName);
    }
    if (field && name) {
      // "actor" is also a common name for a pool, so the two words may be separate terms.
      const [called, second] = [anyName(tables, (x) => x === field, false), byWord(tables, name)];
      return either(byField(tables, field, name), (slot) => called(slot) && second(slot));
    }
    return byWord(tables, term);
  });
  const shownGroups = new Set<string | null>(only);
  if (shownGroups.size)
    tests.push((slot) => slot.pieces.some((piece) => shownGroups.has(piece.group)));
  if (filter) tests.push((slot) => slot.pieces.some((piece) => passes(tables, piece, filter)));
  return (slot: Slot) => tests.every((test) => test(slot));
}

export function passes(tables: Tables, piece: Piece, { pool, role }: Filter): boolean {
  if (piece.pool.name !== pool) return false;
  if (role === undefined) return true;
  return piece.kind !== "idle" && actorsOf(tables, piece).some((actor) => actor.role === role);
}

function either(a: Test, b: Test): Test {
  return (slot) => a(slot) || b(slot);
}

function actorsOf(tables: Tables, piece: Piece): Actor[] {
  if (piece.holder && !piece.pill) return [piece.holder];
  if (piece.group === null || piece.bundle === null) return [];
  return bundleActors(tables, piece.group, piece.bundle);
}

function anyActor(tables: Tables, test: (actor: Actor) => boolean): Test {
  return (slot) => slot.pieces.some((piece) => actorsOf(tables, piece).some(test));
}

function byNumber(tables: Tables, unit: string | undefined, number: number): Test {
  if (unit === "gpu") return (slot) => slot.index === number;
  if (unit === "bundle") return (slot) => slot.pieces.some((piece) => piece.bundle === number);
  if (unit === "pid") return anyActor(tables, (actor) => actor.pid === number);
  return either(
    (slot) => slot.pieces.some((piece) => !piece.holder && piece.rank === number),
    anyActor(tables, (actor) => actor.world_rank === number),
  );
}

function byField(tables: Tables, field: string, word: string): Test {
  const has = (name: Name) => Boolean(name?.toLowerCase().includes(word));
  const starts = (id: Name) => word.length >= 6 && Boolean(id?.startsWith(word));
  if (field === "node") {
    // The full name "a10-2" does not also mean "a10-20".
    const is = (name: Name) => name?.toLowerCase() === word;
    const test = tables.all("nodes").some((node) => is(node.name) || is(node.ip)) ? is : has;
    return ({ node }) => test(node.name) || test(node.ip) || starts(node.node_id);
  }
  if (field === "role") return anyActor(tables, (actor) => has(actor.role));
  if (field === "class") return anyActor(tables, (actor) => has(actor.class_name));
  if (field === "actor")
    return anyActor(tables, (x) => [x.name, x.class_name, x.role].some(has) || starts(x.actor_id));
  return (slot) =>
    slot.pieces.some(
      ({ pool, group }) =>
        has(shortPoolName(pool)) ||
        has(tables.get("placement_groups", group)?.name) ||
        starts(group),
    );
}

/** `test` is given each name in lower case. */
function anyName(tables: Tables, test: (name: string) => boolean, withNode = true): Test {
  const passing = (name: Name) => Boolean(name && test(name.toLowerCase()));
  const named = (piece: Piece) => {
    const group = tables.get("placement_groups", piece.group);
    return (
      [shortPoolName(piece.pool), group?.name, group?.framework].some(passing) ||
      actorsOf(tables, piece).some((x) => [x.name, x.class_name, x.role].some(passing))
    );
  };
  return (slot) => (withNode && passing(slot.node.name)) || slot.pieces.some(named);
}

function byWord(tables: Tables, word: string): Test {
  const starts = (id: Name) => word.length >= 6 && Boolean(id?.startsWith(word));
  const byId = either(
    ({ node, pieces }) => starts(node.node_id) || pieces.some((piece) => starts(piece.group)),
    anyActor(tables, (actor) => starts(actor.actor_id)),
  );
  if (/^\d+$/.test(word)) {
    const number = Number(word);
    const numbered = anyActor(tables, (x) => x.world_rank === number || x.pid === number);
    return either(numbered, byId);
  }
  const onNode = byField(tables, "node", word);
  const named = anyName(tables, (name) => name.includes(word), false);
  const inState: Test = ({ pieces, unsure }) =>
    pieces.length
      ? pieces.some(({ kind }) => kind.includes(word))
      : !unsure && "free".includes(word);
  return (slot) => onNode(slot) || named(slot) || inState(slot) || byId(slot);
}
