import type { Scene } from "../../data/scene";
import { groupBy, runs } from "../../data/tables";
import type { Instance } from "../../generated/tables";
import { usePage } from "../../ui/controls";
import { amounts, count, duration, number } from "../../ui/format";
import { sizeOf } from "../autoscaler/TypeTable";
import {
  actorName,
  type Card,
  className,
  type Piece,
  roomOf,
  type Slot,
  selectionOf,
  shortPoolName,
} from "./layout";
import { type Filter, passes } from "./search";

export interface Marks extends Scene {
  matches(slot: Slot): boolean;
  chosen: Slot | undefined;
  filter: Filter | null;
}

const ACROSS = 8;

/** A card with more than four cells is twice as wide. */
function widthClass(cells: number): string {
  return cells > ACROSS / 2 ? "broad" : "";
}

function holderName(piece: Piece): string {
  if (piece.kind === "actor") return piece.holder ? actorName(piece.holder) : "actor";
  return piece.kind === "task" ? "tasks" : "reserved, idle";
}

function pieceText(piece: Piece) {
  if (piece.holder?.world_rank != null) return String(piece.holder.world_rank);
  if (piece.kind === "idle" && piece.rank !== null) return String(piece.rank);
  if (piece.bundle !== null)
    return (
      <span class="bundle">
        <small>bundle</small> {piece.bundle}
      </span>
    );
  return piece.kind === "task" ? "task" : holderName(piece);
}

/** The role's label, if the pool has several roles, and whether the piece has the lighter tint. */
function roleMark({ pool, holder }: Piece, place: number): [label: string, light: boolean] {
  const at = pool.roles.findIndex((role) => role.name === holder?.role);
  const label = pool.roles[at]?.label ?? "";
  return [label, (label ? at : place) % 2 === 1];
}

function rankNote({ holder }: Piece): string {
  return holder?.world_rank == null ? "" : `, rank ${holder.world_rank} (${holder.rank_source})`;
}

export function slotName(slot: Slot): string {
  if (slot.cell === undefined) return "no GPU";
  return slot.index === null ? "GPU id unknown" : `GPU ${slot.index}`;
}

/** The Tab key stops at the first cell of each row, and the arrow keys reach the others. */
function SlotButton(props: Marks & { slot: Slot; isFirst: boolean }) {
  const { tables, slot, isFirst, matches, filter, chosen, select } = props;
  const { pieces } = slot;
  const room = roomOf(slot);
  const roleMarks = pieces.map(roleMark);
  const dimmed = (piece: Piece) =>
    filter?.role !== undefined && matches(slot) && !passes(tables, piece, filter);
  const holders = pieces.map(
    (p) =>
      `${p.pool.name}${p.bundle === null ? "" : ` bundle ${p.bundle}`}: ${holderName(p)}${rankNote(p)}${p.faded ? ", of another job" : ""}`,
  );
  const title = `${slot.node.name}, ${slotName(slot)}. ${holders.join("; ") || (slot.unsure ? "May be free" : "Free")}`;
  const classes = [
    "cell",
    (slot.cell === undefined || slot.floating) && "pill",
    slot.floating && "floating",
    !matches(slot) && "dim",
    pieces.length > 1 && "split-cell",
  ];
  const choose = (event: MouseEvent) => {
    const parts = [...(event.currentTarget as Element).children];
    const piece = pieces[parts.findIndex((part) => part.contains(event.target as Element))];
    select(slot === chosen && pieces.length < 2 ? {} : selectionOf(slot, piece));
  };
  return (
    <button
      type="button"
      class={classes.filter(Boolean).join(" ")}
      aria-pressed={slot === chosen}
      aria-label={title}
      tabIndex={isFirst || slot === chosen ? 0 : -1}
      title={title}
      onClick={choose}
    >
      {pieces.map((piece, i) => (
        <i
          key={i}
          class={`pool-${piece.pool.color} ${piece.kind === "idle" ? "idle" : roleMarks[i]?.[1] ? "used second" : "used"} ${dimmed(piece) ? "dim" : ""} ${piece.faded ? "faded" : ""}`}
          style={{ flexGrow: 100 * piece.amount }}
        >
          {slot.floating && <span class="clip">{number(piece.amount)}</span>}
          {!slot.floating && piece.amount > 0.2 && roleMarks[i]?.[0] && (
            <small>{roleMarks[i][0]}</small>
          )}
          {!slot.floating && piece.amount > 0.2 && (piece.kind !== "idle" || i === 0) && (
            <span
              class={`clip ${piece.bundle === null ? "word" : ""} ${piece.holder?.rank_source ?? ""}`}
            >
              {pieceText(piece)}
            </span>
          )}
        </i>
      ))}
      {room > 1e-3 && !slot.floating && (
        <i class={slot.unsure ? "room" : "free"} style={{ flexGrow: 100 * room }}>
          {slot.unsure && room > 0.2 && "?"}
        </i>
      )}
    </button>
  );
}

/** Names the holders of neighbouring cells. */
function holdersText(slots: Slot[]): string {
  const pieces = slots.flatMap((slot) => slot.pieces);
  // A pool may be named after its one role.
  const name = (p: Piece) => (p.holder?.role === p.pool.name ? className(p.holder) : holderName(p));
  const names = new Set(pieces.filter((piece) => piece.kind !== "idle").map(name));
  const [above, below] = names;
  const striped = ({ pieces }: Slot) =>
    pieces.length === 2 && pieces.map(name).join() === [...names].join();
  if (names.size === 2 && slots.every(striped)) return `${above} above, ${below} below`;
  return names.size ? [...names].join(", ") : "idle";
}

function Caption({ slots, style }: { slots: Slot[]; style?: Record<string, string> }) {
  const pools = [
    ...new Set(slots.flatMap((slot) => slot.pieces.map((piece) => shortPoolName(piece.pool)))),
  ].join(", ");
  const isFaded = slots.every((slot) => slot.pieces.every((piece) => piece.faded));
  return (
    <div
      class={`caption clip ${isFaded ? "mute" : ""}`}
      style={style}
      title={pools && `${pools} · ${holdersText(slots)}`}
    >
      {pools}
      <span class="mute">
        {!pools
          ? slots.some((slot) => slot.unsure)
            ? "may be free"
            : "free"
          : (slots.length > 1 || !style) && ` · ${holdersText(slots)}`}
      </span>
    </div>
  );
}

function CellRow({ slots, across, ...marks }: Marks & { slots: Slot[]; across: number }) {
  const owner = (slot: Slot) => slot.pieces.map((piece) => piece.pool.name)[0];
  const unknown = slots.filter((slot) => slot.index === null).length;
  return (
    <div class="cells" style={{ gridTemplateColumns: `repeat(${across}, minmax(0, 1fr))` }}>
      {runs(slots, owner).map((run) => (
        <Caption key={run[0]?.cell} slots={run} style={{ gridColumn: `span ${run.length}` }} />
      ))}
      {slots.map((slot, i) => (
        <SlotButton key={slot.cell} {...marks} slot={slot} isFirst={!i} />
      ))}
      {slots.map(
        ({ index, cell }, i) =>
          index !== null && (
            <div key={cell} class="index">
              {i === 0 ? `GPU ${index}` : index}
            </div>
          ),
      )}
      {unknown > 0 && (
        <div
          class="index bracket"
          style={{ gridColumn: `span ${unknown}` }}
          title="Ray reports the id of a GPU only after an actor has held it."
        >
          {unknown > 1 ? "GPU ids are unknown" : "?"}
        </div>
      )}
    </div>
  );
}

export function NodeCard({ card, ...marks }: Marks & { card: Card }) {
  const { node, gpus } = card;
  const [pills, more] = usePage(card.pills, 32);
  const crowded = gpus.some((slot) => slot.pieces.some((piece) => piece.amount < 0.4));
  const rows = groupBy(gpus, (slot) => Math.floor((slot.cell ?? 0) / ACROSS));
  return (
    <div
      class={`card ${widthClass(Math.max(gpus.length, pills.length))} ${crowded ? "crowded" : ""}`}
      data-card={node.name}
    >
      <div class="row">
        <h3 class="clip" title={node.name}>
          {node.name}
        </h3>
        {node.state === "DRAINING" && (
          <span class="t-wait small nowrap" title={node.drain_reason ?? ""}>
            draining
          </span>
        )}
        <span class="right mute small nowrap">{node.ip}</span>
      </div>
      {[...rows].map(([row, slots]) => (
        <CellRow
          key={row}
          {...marks}
          slots={slots}
          across={Math.min(ACROSS, Math.max(2, gpus.length))}
        />
      ))}
      {card.floating.length > 0 && (
        <div class="pill-group">
          <div class="caption mute">These shares are somewhere in the parts marked "?":</div>
          <div class="pills">
            {card.floating.map((slot, i) => (
              <SlotButton key={slot.cell} {...marks} slot={slot} isFirst={!i} />
            ))}
          </div>
        </div>
      )}
      {[...groupBy(pills, (slot) => slot.pieces[0]?.pool.name)].map(([name, slots]) => (
        <div key={name} class="pill-group">
          <Caption slots={slots} />
          <div class="pills">
            {slots.map((slot, i) => (
              <SlotButton key={i} {...marks} slot={slot} isFirst={!i} />
            ))}
          </div>
        </div>
      ))}
      {more}
    </div>
  );
}

export function LaunchingCard({ tables, now, instance }: Scene & { instance: Instance }) {
  const size = sizeOf(tables, instance.node_type);
  const gpus = size.find((row) => row.resource === "GPU")?.amount ?? 0;
  const shown = Math.min(ACROSS, Math.ceil(gpus));
  return (
    <div class={`card coming ${widthClass(shown)}`} data-card={instance.name}>
      <h3 class="clip" title={instance.launched_for ? `Launched for ${instance.launched_for}` : ""}>
        {instance.name}
      </h3>
      <div
        class="cells"
        style={{ gridTemplateColumns: `repeat(${Math.max(2, shown)}, minmax(0, 1fr))` }}
      >
        <div class="caption t-wait clip" style={{ gridColumn: "1 / -1" }}>
          launching, {duration(now - instance.since)}
        </div>
        {Array.from({ length: shown }, (_, i) => (
          <i key={i} class="cell wait" />
        ))}
        <div class="index clip" style={{ gridColumn: "1 / -1" }}>
          {gpus ? count(gpus, "GPU") : amounts(size) || "1 node"} incoming
        </div>
      </div>
    </div>
  );
}
