/** The map of a large cluster: one canvas, with a tile for each node and a band for each pool. */

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { groupBy, least, sortBy } from "../../data/tables";
import { arrowStep, useWidth } from "../../ui/controls";
import { count } from "../../ui/format";
import type { Marks } from "./Cards";
import { type Card, type Pool, roomOf, type Slot, shortPoolName } from "./layout";

const GAP = 3;
const MAX_BANDS = 10;
/** The place of other jobs' colour, after the pools' colours. */
const FADED = 7;

interface Tile {
  card: Card;
  x: number;
  y: number;
}

function mainPool(card: Card): Pool | undefined {
  const shares = new Map<Pool, number>();
  for (const slot of card.gpus.length ? card.gpus : card.pills)
    for (const { pool, amount, faded } of slot.pieces)
      shares.set(pool, (shares.get(pool) ?? 0) + (faded ? 0 : amount));
  return sortBy(shares, ([, amount]) => -amount)[0]?.[0];
}

function arrange(cards: Card[], pools: Pool[], width: number) {
  const size = Math.max(
    12,
    Math.min(44, Math.floor(Math.sqrt((width * 340) / cards.length)) - GAP),
  );
  const across = Math.max(1, Math.floor((width + GAP) / (size + GAP)));
  const byPool = groupBy(cards, mainPool);
  const nodes = (pool: Pool) => byPool.get(pool)?.length ?? 0;
  const largest = new Set(
    sortBy(
      pools.filter((pool) => pools.length <= MAX_BANDS || nodes(pool) >= cards.length / 100),
      (pool) => -nodes(pool),
    ).slice(0, MAX_BANDS),
  );
  const rank = (card: Card) =>
    least(
      card.gpus,
      (slot) =>
        least(slot.pieces, (p) => p.holder?.world_rank ?? p.rank ?? p.bundle ?? Infinity, Infinity),
      Infinity,
    );
  const of = (pool: Pool | undefined) => sortBy(byPool.get(pool) ?? [], rank);
  const listed = new Set(pools);
  const groups: [string, Card[]][] = [
    ...pools
      .filter((pool) => largest.has(pool))
      .map((pool): [string, Card[]] => [shortPoolName(pool), of(pool)]),
    [largest.size ? "others" : "all pools", pools.filter((pool) => !largest.has(pool)).flatMap(of)],
    ["other jobs", [...byPool.keys()].filter((pool) => pool && !listed.has(pool)).flatMap(of)],
    ["free", of(undefined)],
  ];
  const tiles: Tile[] = [];
  const bands = [];
  let top = 2;
  for (const [name, members] of groups.filter(([, members]) => members.length)) {
    members.forEach((card, i) => {
      tiles.push({
        card,
        x: (i % across) * (size + GAP),
        y: top + Math.floor(i / across) * (size + GAP),
      });
    });
    const height = Math.ceil(members.length / across) * (size + GAP) - GAP;
    bands.push({ name, top, height, nodes: members.length });
    top += height + 2 * GAP;
  }
  return { tiles, bands, size, across, height: top };
}

/** A canvas cannot use CSS variables, so colours are read from the element. */
function paints(canvas: HTMLCanvasElement, context: CanvasRenderingContext2D) {
  const style = getComputedStyle(canvas);
  const solid = [0, 1, 2, 3, 4, 5, 6].map((i) => style.getPropertyValue(`--pool-${i}`));
  solid[FADED] = style.getPropertyValue("--faded");
  const hatched = solid.map((color) => {
    const swatch = new OffscreenCanvas(4, 4);
    const pen = swatch.getContext("2d");
    if (!pen) return color;
    pen.fillStyle = color;
    pen.globalAlpha = 0.16;
    pen.fillRect(0, 0, 4, 4);
    pen.globalAlpha = 1;
    for (let i = 0; i < 4; i++) pen.fillRect(i, 3 - i, 1.4, 1.2);
    return context.createPattern(swatch, "repeat") ?? color;
  });
  return { solid, hatched, edge: style.color };
}

function paint(
  canvas: HTMLCanvasElement,
  tiles: Tile[],
  size: number,
  matches: (slot: Slot) => boolean,
) {
  const context = canvas.getContext("2d");
  if (!context) return;
  context.resetTransform();
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.scale(devicePixelRatio, devicePixelRatio);
  const { solid, hatched, edge } = paints(canvas, context);
  context.strokeStyle = edge;
  context.lineWidth = 0.75;
  let last: typeof context.fillStyle | undefined;
  // The canvas parses the colour on every assignment, so assign it only when it changes.
  const use = (fill: typeof context.fillStyle) => {
    if (fill !== last) context.fillStyle = last = fill;
  };
  for (const { card, x, y } of tiles) {
    const slots = card.gpus.length ? card.gpus : card.pills.slice(0, 16);
    const rows = slots.length > 16 ? 4 : slots.length > 2 ? 2 : 1;
    const columns = Math.ceil(slots.length / rows);
    const [w, h] = [(size + 0.6) / columns, (size + 0.6) / rows];
    slots.forEach((slot, i) => {
      const [left, high] = [x + (i % columns) * w, h - 0.6];
      let top = y + Math.floor(i / columns) * h;
      context.globalAlpha = matches(slot) ? 1 : 0.16;
      if (roomOf(slot) > 1e-3) context.strokeRect(left + 0.4, top + 0.4, w - 1.4, high - 0.8);
      if (slot.unsure) {
        use(edge);
        context.fillRect(left + w / 2 - 1, top + high - 3, 1.5, 1.5);
      }
      for (const { kind, pool, amount, faded } of slot.pieces) {
        use((kind === "idle" ? hatched : solid)[faded ? FADED : pool.color] ?? edge);
        if (slot.cell === undefined) {
          context.beginPath();
          context.roundRect(left, top, w - 0.6, high * amount, size);
          context.fill();
        } else context.fillRect(left, top, w - 0.6, high * amount);
        top += high * amount;
      }
    });
  }
}

export function Dense({
  cards,
  pools,
  dark,
  matches,
  chosen,
  selection,
  select,
}: Marks & { cards: Card[]; pools: Pool[] }) {
  const [box, width] = useWidth<HTMLDivElement>();
  const canvas = useRef<HTMLCanvasElement>(null);
  const { tiles, bands, size, across, height } = useMemo(
    () => arrange(width ? cards : [], pools, width),
    [cards, pools, width],
  );
  useLayoutEffect(() => {
    if (canvas.current && width) paint(canvas.current, tiles, size, matches);
  }, [tiles, size, matches, width, dark]);

  const current = tiles.find(
    ({ card }) => card.node.node_id === (chosen?.node.node_id ?? selection.node_id),
  );
  const under = ({ offsetX: px, offsetY: py }: MouseEvent) =>
    tiles.find(({ x, y }) => px >= x && px < x + size + GAP && py >= y && py < y + size + GAP);
  const choose = (tile: Tile | undefined) =>
    select(tile ? { node_id: tile.card.node.node_id } : {});
  const onKeyDown = (event: KeyboardEvent) => {
    const step = arrowStep(event, across);
    if (!step) return;
    event.preventDefault();
    choose(
      tiles[current ? Math.max(0, Math.min(tiles.length - 1, tiles.indexOf(current) + step)) : 0],
    );
  };
  return (
    <div class="dense">
      {bands.map((band, i) => (
        <div
          key={i}
          class="band"
          style={{ top: `${band.top}px`, height: `${band.height}px` }}
          title={band.name}
        >
          <div class="clip">{band.name}</div>
          {band.height >= 28 && <div class="mute">{count(band.nodes, "node")}</div>}
        </div>
      ))}
      <div ref={box} class="tiles">
        <canvas
          ref={canvas}
          width={Math.ceil(width * devicePixelRatio)}
          height={Math.ceil(height * devicePixelRatio)}
          style={{ height: `${height}px` }}
          tabIndex={0}
          aria-label={`${count(tiles.length, "node")}. The arrow keys select one.`}
          onClick={(event) => choose(under(event))}
          onMouseMove={(event) => {
            event.currentTarget.title = under(event)?.card.node.name ?? "";
          }}
          onKeyDown={onKeyDown}
        />
        {current && (
          <div
            class="ring"
            style={{
              left: `${current.x}px`,
              top: `${current.y}px`,
              width: `${size}px`,
              height: `${size}px`,
            }}
          />
        )}
      </div>
    </div>
  );
}
