/** The whole recording as one strip: GPU use, what happened when, and the moment that is shown. */

import { useMemo } from "preact/hooks";
import type { Scene } from "../data/scene";
import { sortBy } from "../data/tables";
import { CHART_COLUMNS } from "../generated/constants";
import { Area, type Layers, peak, type Step } from "../time/Area";
import { Axis, type Span, shareOf } from "../time/window";
import { arrowStep, Segmented } from "../ui/controls";
import { duration, percent } from "../ui/format";
import { Icon } from "../ui/marks";
import { GoTo } from "./GoTo";
import { Marks } from "./Marks";
import type { Player, Tape } from "./player";
import { fullTime, timeOfDay } from "./times";
import type { Link } from "./useLink";

const LAYERS: Layers = [
  ["used", CHART_COLUMNS.resources.used],
  ["idle", CHART_COLUMNS.resources.reserved_idle],
  ["free", CHART_COLUMNS.resources.free],
];

/** The use of GPUs over time, or of CPUs if the cluster never had a GPU. */
function overview({ sessions }: Tape): [string, Step[]] {
  const stepsOf = (resource: string) =>
    sessions.flatMap(({ charts, to }) =>
      charts
        .filter(({ table, name }) => table === "resources" && name === resource)
        .map(({ start, end, values }) => ({ start, end: end ?? to, values })),
    );
  const resource = stepsOf("GPU").length ? "GPU" : "CPU";
  return [resource, sortBy(stepsOf(resource), (step) => step.start)];
}

interface Props {
  player: Player;
  link: Link | undefined;
  scene: Scene;
}

export function Scrubber({ player, link, scene }: Props) {
  const { tape, start, end, time } = player;
  const at = (t: number) => (end > start ? (t - start) / (end - start) : 1);
  const span: Span = { from: start, to: end, now: Infinity, at };
  const [resource, area] = useMemo(() => {
    const [name, steps] = overview(tape);
    const area = (
      <Area steps={steps} layers={LAYERS} window={span} top={peak(steps, LAYERS)} pixelsHigh={26} />
    );
    return [name, area] as const;
  }, [tape]);

  const shown = player.heartbeat.now;
  const before = tape.marks.findLast(([t]) => t < shown)?.[0] ?? start;
  const after = tape.marks.find(([t]) => t > shown)?.[0] ?? end;
  const drag = (event: PointerEvent) => player.move(start + shareOf(event) * (end - start));
  const press = (event: KeyboardEvent) => {
    const pageStep = (end - start) / 10;
    const targets: Record<string, number> = {
      Home: start,
      End: end,
      PageUp: time + pageStep,
      PageDown: time - pageStep,
    };
    const [target, step] = [targets[event.key], arrowStep(event, -1)];
    if (target !== undefined) player.seek(target);
    else if (step) player.stepBy(step * (event.shiftKey ? 10 : 1));
    else if (event.key === " ") toggle();
    else return;
    event.preventDefault();
  };
  const toggle = () => (player.playing ? player.pause() : player.play());
  return (
    <div class="scrubber" data-panel="scrubber">
      <div class="row keys">
        <button
          type="button"
          class="button"
          aria-label="Previous event"
          title="Previous event"
          onClick={() => player.seek(before)}
        >
          <Icon name="previous" />
        </button>
        <button type="button" class="button play" onClick={toggle}>
          <Icon name={player.playing ? "pause" : "play"} />
          {player.playing ? "Pause" : "Play"}
        </button>
        <button
          type="button"
          class="button"
          aria-label="Next event"
          title="Next event"
          onClick={() => player.seek(after)}
        >
          <Icon name="next" />
        </button>
      </div>
      <div class="strip">
        <Marks player={player} at={at} scene={scene} />
        <div
          class="slider"
          role="slider"
          tabIndex={0}
          aria-label="Time"
          aria-valuemin={0}
          aria-valuemax={Math.round(end - start)}
          aria-valuenow={Math.round(time - start)}
          aria-valuetext={fullTime(shown)}
          title={`${resource} use`}
          onKeyDown={press}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            drag(event);
            player.pause();
          }}
          onPointerMove={(event) =>
            event.currentTarget.hasPointerCapture(event.pointerId) && drag(event)
          }
          onPointerUp={() => player.pause()}
        >
          {area}
          <div class="ahead" style={{ left: percent(at(time)) }} />
          <Axis window={span} clear={time} />
          <b class="cursor" style={{ left: `clamp(24px, ${percent(at(time))}, 100% - 24px)` }}>
            {timeOfDay(shown)}
          </b>
        </div>
      </div>
      <Segmented
        label="Speed"
        options={["1×", "10×", "60×", ...(end - start > 7200 ? ["600×"] : [])]}
        value={`${player.speed}×`}
        choose={(option) => player.setSpeed(Number.parseInt(option, 10))}
      />
      <GoTo player={player} link={link} />
      {tape.step > 0 && (
        <p class="mute small thinned">
          The views and charts show one reading in every {duration(tape.step)}. To see every
          reading, open a part with <code>replay(path, start=…, end=…)</code>.
        </p>
      )}
    </div>
  );
}
