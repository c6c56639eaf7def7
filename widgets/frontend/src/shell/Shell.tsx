/** The frame around every view: the cluster's name, the age of its data, notices and tabs. */

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Channel } from "../data/channel";
import type { Scene } from "../data/scene";
import type { Heartbeat } from "../data/types";
import type { RowTypes } from "../generated/tables";
import type { Player } from "../replay/player";
import { Scrubber } from "../replay/Scrubber";
import { useJobs } from "../subjects/jobs/filter";
import { JobFilter } from "../subjects/jobs/JobFilter";
import { LIBRARY_TABS, TABS } from "../subjects/registry";
import { Patterns } from "../time/Area";
import { Blank, moveFocus, useTick } from "../ui/controls";
import { day, duration, number, clock as timeOfDay, zone } from "../ui/format";
import { Message } from "../ui/Message";
import { Tag } from "../ui/marks";
import { Attention } from "./Attention";
import { Headline } from "./Headline";
import { Notices } from "./Notices";
import { Save } from "./Save";
import type { Tab } from "./tab";

interface Props extends Omit<Scene, "now" | "old" | "jobs"> {
  kind: string;
  /** The value of `job=`. */
  job: string | null;
  chooseJob(job: string | null): void;
  heartbeat: Heartbeat;
  player: Player | undefined;
  clock(): number;
  report: Channel["report"] | undefined;
}

export function Shell(props: Props) {
  const { kind, job, chooseJob, heartbeat, player, clock, report, ...given } = props;
  const [chosen, choose] = useState("Usage");
  const onlyTab = TABS.find((tab) => tab.widget === kind);
  const tabs = onlyTab ? [onlyTab] : TABS;
  const active = onlyTab ?? TABS.find((tab) => tab.title === chosen);
  const cluster = given.tables.cluster;
  const about = [
    cluster?.ray_version && `Ray ${cluster.ray_version}`,
    cluster?.address,
    cluster?.origin && `from ${cluster.origin}`,
  ];
  const [silent, setSilent] = useState(false);
  const stale = Boolean(cluster?.problem) || silent;
  const oldSince = given.tables.all("old_reasons")[0]?.as_of ?? (stale ? heartbeat.as_of : null);
  const present = heartbeat.state === "replay" ? () => heartbeat.now : clock;
  const scene: Scene = {
    ...given,
    jobs: useJobs(given.tables, job),
    now: heartbeat.as_of ?? clock(),
    old: oldSince === null ? null : { age: () => present() - oldSince },
    ...(onlyTab ? {} : { open: choose }),
  };
  const hasHeadline = tabs[0]?.title === "Usage";
  const unfiltered = active?.showsWholeCluster
    ? `The figures ${hasHeadline ? "above and below" : "below"} are the whole cluster's.`
    : hasHeadline
      ? "The figures above are the whole cluster's."
      : null;
  return (
    <section
      class={`widget${scene.dark ? " dark" : ""}${stale ? " stale" : ""}`}
      aria-label={`Ray cluster: ${onlyTab?.title ?? "dashboard"}`}
      onKeyDown={(event) => event.key === "Escape" && scene.select({})}
    >
      <Patterns />
      <header class="top row">
        <div class="identity">
          <h2>{cluster?.name ?? "Ray cluster"}</h2>
          <span class="mute">{about.filter(Boolean).join(" · ")}</span>
        </div>
        {heartbeat.state === "replay" ? (
          <Replayed heartbeat={heartbeat} />
        ) : (
          <Age
            heartbeat={heartbeat}
            clock={clock}
            failing={Boolean(cluster?.problem)}
            onSilence={setSilent}
          />
        )}
        {report && !onlyTab && cluster?.session && <Save report={report} />}
      </header>
      {!cluster?.session ? (
        <div class="body">
          <Blank title={cluster?.problem ? "No cluster to show" : "Connecting…"}>
            <Message text={cluster?.problem ?? heartbeat.problem} />
            {cluster?.problem && heartbeat.state === "polling" && " This view keeps trying."}
          </Blank>
        </div>
      ) : (
        <>
          {hasHeadline && <Headline tables={scene.tables} />}
          {player ? (
            <Scrubber player={player} />
          ) : (
            heartbeat.state === "replay" && (
              <p class="scrubber unready mute">
                <Message
                  text={
                    heartbeat.problem ??
                    "Loading the recording. Until then, its last reading is shown."
                  }
                />
              </p>
            )
          )}
          {!onlyTab && <Attention {...scene} />}
          {!scene.only.length && (
            <JobFilter
              scene={scene}
              job={job}
              chooseJob={chooseJob}
              isReplay={heartbeat.state === "replay"}
              unfiltered={unfiltered}
            >
              {onlyTab ? (
                <h3 class="only-tab">{onlyTab.title}</h3>
              ) : (
                <TabList active={active} choose={choose} scene={scene} />
              )}
            </JobFilter>
          )}
          <Notices
            tables={scene.tables}
            of={active?.tables ?? []}
            heartbeat={heartbeat}
            silent={silent}
          />
          {tabs.map((tab) => (
            <Body key={tab.title} tab={tab} shown={tab === active} scene={scene} />
          ))}
        </>
      )}
    </section>
  );
}

interface TabListProps {
  active: Tab | undefined;
  choose(title: string): void;
  scene: Scene;
}

/** A library's tab stays once it has appeared, so that the tabs keep their places in a replay. */
function useTabs({ tables }: Scene, active: Tab | undefined): Tab[] {
  const [appeared] = useState(() => new Set(TABS.filter((tab) => !LIBRARY_TABS.includes(tab))));
  for (const tab of LIBRARY_TABS.filter((tab) => !appeared.has(tab)))
    if (tab === active || tables.all(tab.tables[0] as keyof RowTypes).length) appeared.add(tab);
  return TABS.filter((tab) => appeared.has(tab));
}

function TabList({ active, choose, scene }: TabListProps) {
  const tabs = useTabs(scene, active);
  return (
    <div class="tabs" role="tablist" onKeyDown={(e) => moveFocus(e, "[role=tab]")?.click()}>
      {tabs.map((tab) => (
        <button
          key={tab.title}
          class={LIBRARY_TABS.includes(tab) ? "library-tab" : undefined}
          type="button"
          role="tab"
          aria-selected={tab === active}
          tabIndex={tab === active ? 0 : -1}
          onClick={() => choose(tab.title)}
        >
          {tab.title}
          <Badge tab={tab} scene={scene} />
        </button>
      ))}
    </div>
  );
}

function Badge({ tab, scene }: { tab: Tab; scene: Scene }) {
  const badge = tab.badge?.(scene);
  if (!badge?.count) return null;
  const tone = !badge.urgent ? "calm" : tab.title === "Waiting" ? "" : "alarm";
  return <span class={`badge ${tone}`}>{number(badge.count)}</span>;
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

function Replayed({ heartbeat: { now, file } }: { heartbeat: Heartbeat }) {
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
      {file && (
        <span class="mute clip file" title={file}>
          · {file}
        </span>
      )}
    </span>
  );
}

interface AgeProps {
  heartbeat: Heartbeat;
  failing: boolean;
  clock(): number;
  /** Called with whether the kernel has stopped sending. */
  onSilence(silent: boolean): void;
}

/** Why the data is not live, if it is not. */
function troubleOf(heartbeat: Heartbeat, silent: boolean, failing: boolean) {
  if (heartbeat.state === "closed") return { icon: "stop", tone: "mute", text: "Closed" } as const;
  if (heartbeat.state === "paused") return { icon: "pause", tone: "mute", text: "Paused" } as const;
  if (silent) return { icon: "clock", tone: "wait", text: "Stale" } as const;
  if (heartbeat.as_of === null) return { icon: "clock", tone: "wait", text: "Waiting" } as const;
  if (failing) return { icon: "cross", tone: "fail", text: "Disconnected" } as const;
  return null;
}

/** The browser counts the age of the data, so the age stays right if the kernel stops sending. */
function Age({ heartbeat, clock, failing, onSilence }: AgeProps) {
  useTick();
  const now = clock();
  const silent = heartbeat.state === "polling" && now - heartbeat.now > 2 * heartbeat.interval + 8;
  useEffect(() => onSilence(silent), [silent, onSilence]);
  const trouble = troubleOf(heartbeat, silent, failing);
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
      {heartbeat.as_of !== null && (
        <span class="mute">{duration(Math.max(1, now - heartbeat.as_of))} ago</span>
      )}
    </span>
  );
}
