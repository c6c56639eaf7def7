/** The frame around every view: the cluster's name, the age of its data, notices and tabs. */

import type { ComponentType, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Bundles } from "../bundles/Bundles";
import type { Channel } from "../data/channel";
import type { Pulse } from "../data/rows";
import type { Scene } from "../data/scene";
import { Processors } from "../llm/Processors";
import { Nodes } from "../nodes/Nodes";
import type { Player } from "../replay/player";
import { Scrubber } from "../replay/Scrubber";
import { Patterns } from "../time/Area";
import { Train } from "../train/Train";
import { Blank, moveFocus } from "../ui/controls";
import { day, duration, number, clock as timeOfDay, zone } from "../ui/format";
import { Tag } from "../ui/marks";
import { Usage } from "../usage/Usage";
import { isHeldUp } from "../waiting/reasons";
import { Waiting } from "../waiting/Waiting";
import { Attention } from "./Attention";
import { Headline } from "./Headline";
import { Notices } from "./Notices";
import { Save } from "./Save";

interface Tab {
  title: string;
  kind: string;
  View: ComponentType<Scene>;
  /** Those whose problems it reports. */
  tables: string[];
}

const TABS: Tab[] = [
  { title: "Usage", kind: "ResourceUsage", View: Usage, tables: ["resources", "nodes", "demands"] },
  { title: "Nodes", kind: "NodeTypes", View: Nodes, tables: ["node_types", "demands"] },
  {
    title: "Bundles",
    kind: "BundleMap",
    View: Bundles,
    tables: ["bundles", "actors", "resources", "bundle_resources"],
  },
  { title: "Train", kind: "TrainTimeline", View: Train, tables: ["train_runs"] },
  { title: "Batch LLM", kind: "LLMProcessors", View: Processors, tables: ["llm_processors"] },
  { title: "Waiting", kind: "Waiting", View: Waiting, tables: ["placement_groups"] },
];

interface Props extends Omit<Scene, "now"> {
  kind: string;
  pulse: Pulse;
  player: Player | undefined;
  clock(): number;
  report: Channel["report"] | undefined;
}

export function Shell({ kind, pulse, player, clock, report, ...given }: Props) {
  const [chosen, choose] = useState("Usage");
  const alone = TABS.find((tab) => tab.kind === kind);
  const tabs = alone ? [alone] : TABS;
  const active = alone ?? TABS.find((tab) => tab.title === chosen);
  const scene = { ...given, now: pulse.as_of ?? clock(), ...(alone ? {} : { open: choose }) };
  const waiting = scene.tables.all("waits").filter(isHeldUp).length;
  const cluster = scene.tables.cluster;
  const about = [
    cluster?.ray_version && `Ray ${cluster.ray_version}`,
    cluster?.address,
    cluster?.origin && `from ${cluster.origin}`,
  ];
  const [silent, setSilent] = useState(false);
  const stale =
    Boolean(cluster?.problem) || silent || (pulse.state === "polling" && Boolean(pulse.problem));
  return (
    <section
      class={`widget${scene.dark ? " dark" : ""}${stale ? " stale" : ""}`}
      aria-label={`Ray cluster: ${alone?.title ?? "dashboard"}`}
      onKeyDown={(event) => event.key === "Escape" && scene.select({})}
    >
      <Patterns />
      <header class="top row">
        <h2 class="clip">{cluster?.name ?? "Ray cluster"}</h2>
        <span class="mute clip" title={about.filter(Boolean).join(" · ")}>
          {about.filter(Boolean).join(" · ")}
        </span>
        {pulse.state === "replay" ? (
          <Replayed pulse={pulse} />
        ) : (
          <Age pulse={pulse} clock={clock} failing={Boolean(cluster?.problem)} tell={setSilent} />
        )}
        {report && !alone && cluster?.session && <Save report={report} />}
      </header>
      {!cluster?.session ? (
        <div class="body">
          <Blank title={cluster?.problem ? "No cluster to show" : "Connecting…"}>
            {cluster?.problem ?? pulse.problem}
            {cluster?.problem && pulse.state === "polling" && " This view keeps trying."}
          </Blank>
        </div>
      ) : (
        <>
          {tabs[0]?.title === "Usage" && <Headline tables={scene.tables} />}
          {player ? (
            <Scrubber player={player} />
          ) : (
            pulse.state === "replay" && (
              <p class="scrubber unready mute">
                {pulse.problem ?? "Reading the recording. This is its end."}
              </p>
            )
          )}
          {!alone && <Attention {...scene} />}
          {!alone && (
            <div class="tabs" role="tablist" onKeyDown={(e) => moveFocus(e, "[role=tab]")?.click()}>
              {tabs.map((tab) => (
                <button
                  key={tab.title}
                  type="button"
                  role="tab"
                  aria-selected={tab === active}
                  tabIndex={tab === active ? 0 : -1}
                  onClick={() => choose(tab.title)}
                >
                  {tab.title}
                  {tab.kind === "Waiting" && waiting > 0 && (
                    <span class="badge">{number(waiting)}</span>
                  )}
                </button>
              ))}
            </div>
          )}
          <Notices tables={scene.tables} of={active?.tables ?? []} pulse={pulse} silent={silent} />
          {pulse.whole === false ? (
            <div class="body">
              <Blank title="Reading…">
                This cluster is large, and its nodes and work follow in a moment.
              </Blank>
            </div>
          ) : (
            tabs.map((tab) => (
              <Body key={tab.title} tab={tab} shown={tab === active} scene={scene} />
            ))
          )}
        </>
      )}
    </section>
  );
}

/** A hidden tab keeps its state, and is not drawn again until it is shown. */
function Body({ tab, shown, scene }: { tab: Tab; shown: boolean; scene: Scene }) {
  const [last] = useState<{ view?: VNode }>({});
  if (shown) last.view = <tab.View {...scene} />;
  return (
    <div class="body" role="tabpanel" aria-label={tab.title} hidden={!shown}>
      {last.view}
    </div>
  );
}

function Replayed({ pulse: { now, file } }: { pulse: Pulse }) {
  return (
    <span class="age row">
      <Tag icon="back" tone="ink">
        Replay
      </Tag>
      {now > 0 && (
        <time class="mute">
          {day(now)}, {timeOfDay(now)} {zone(now)}
        </time>
      )}
      {file && <span class="mute clip file">· {file}</span>}
    </span>
  );
}

interface AgeProps {
  pulse: Pulse;
  failing: boolean;
  clock(): number;
  /** Told whether the kernel has fallen silent. */
  tell(silent: boolean): void;
}

/** Why the data is not live, if it is not. */
function troubleOf(pulse: Pulse, silent: boolean, failing: boolean) {
  if (pulse.state === "closed") return { icon: "stop", tone: "mute", text: "Closed" } as const;
  if (pulse.state === "paused") return { icon: "pause", tone: "mute", text: "Paused" } as const;
  if (silent || pulse.problem) return { icon: "clock", tone: "wait", text: "Stale" } as const;
  if (pulse.as_of === null) return { icon: "clock", tone: "wait", text: "Waiting" } as const;
  if (failing) return { icon: "cross", tone: "fail", text: "Disconnected" } as const;
  return null;
}

/** It counts on by itself, so it tells the truth when the kernel has stopped telling anything. */
function Age({ pulse, clock, failing, tell }: AgeProps) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((n) => n + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  const now = clock();
  const silent = pulse.state === "polling" && now - pulse.now > 2 * pulse.interval + 8;
  useEffect(() => tell(silent), [silent, tell]);
  const trouble = troubleOf(pulse, silent, failing);
  return (
    <span class="age row">
      {trouble ? (
        <Tag icon={trouble.icon} tone={trouble.tone}>
          {trouble.text}
        </Tag>
      ) : (
        <b class="row">
          <i class="dot" />
          Live
        </b>
      )}
      {pulse.as_of !== null && (
        <span class="mute">{duration(Math.max(1, now - pulse.as_of))} ago</span>
      )}
    </span>
  );
}
