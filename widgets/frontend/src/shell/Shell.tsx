/** The frame around every view: its header, notices and tabs. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Channel } from "../data/channel";
import type { Scene } from "../data/scene";
import type { Heartbeat } from "../data/types";
import type { RowTypes } from "../generated/tables";
import type { Player } from "../replay/player";
import { Scrubber } from "../replay/Scrubber";
import { useLink } from "../replay/useLink";
import { useJobs } from "../subjects/jobs/filter";
import { JobFilter } from "../subjects/jobs/JobFilter";
import { LIBRARY_TABS, TABS } from "../subjects/registry";
import { Patterns } from "../time/Area";
import { Blank, moveFocus } from "../ui/controls";
import { keepFocus } from "../ui/focus";
import { number } from "../ui/format";
import { Message } from "../ui/Message";
import { Attention } from "./Attention";
import { Header } from "./Header";
import { Headline } from "./Headline";
import { Notices } from "./Notices";
import type { Tab } from "./tab";

interface Props extends Omit<Scene, "now" | "old" | "jobs"> {
  kind: string;
  /** The value of `job=`. */
  job: string | null;
  chooseJob(job: string | null): void;
  heartbeat: Heartbeat;
  player: Player | undefined;
  /** Whether the view is a page of its own, whose address it may use. */
  isReport: boolean;
  clock(): number;
  report: Channel["report"] | undefined;
}

export function Shell(props: Props) {
  const { kind, job, chooseJob, heartbeat, player, isReport, clock, report, ...given } = props;
  const [chosen, choose] = useState("Usage");
  const onlyTab = TABS.find((tab) => tab.widget === kind);
  const tabs = onlyTab ? [onlyTab] : TABS;
  const active = onlyTab ?? TABS.find((tab) => tab.title === chosen);
  const cluster = given.tables.cluster;
  const [silent, setSilent] = useState(false);
  const stale = Boolean(cluster?.problem) || silent;
  const oldSince = given.tables.all("old_reasons")[0]?.as_of ?? (stale ? heartbeat.as_of : null);
  const present = heartbeat.state === "replay" ? () => heartbeat.now : clock;
  const scene: Scene = {
    ...given,
    jobs: useJobs(given.tables, job),
    now: heartbeat.as_of ?? clock(),
    ...(heartbeat.state === "replay" && { replayTime: heartbeat.now }),
    old: oldSince === null ? null : { age: () => present() - oldSince },
    ...(onlyTab ? {} : { open: choose }),
  };
  const [ref, link] = useLink(
    isReport ? player : undefined,
    { at: heartbeat.now, tab: chosen, job, selection: scene.selection },
    (place) => {
      player?.seek(place.at);
      choose(place.tab);
      chooseJob(place.job);
      scene.select(place.selection);
    },
  );
  const hasHeadline = tabs[0]?.title === "Usage";
  const unfiltered = active?.showsWholeCluster
    ? `The figures ${hasHeadline ? "above and below" : "below"} are the whole cluster's${active.title === "Usage" ? ", except under Cost" : ""}.`
    : hasHeadline
      ? "The figures above are the whole cluster's."
      : null;
  return (
    <section
      ref={ref}
      class={`widget${scene.dark ? " dark" : ""}${stale ? " stale" : ""}`}
      aria-label={`Ray cluster: ${onlyTab?.title ?? "dashboard"}`}
      onKeyDown={(event) => event.key === "Escape" && scene.select({})}
      onClickCapture={keepFocus}
      onKeyDownCapture={keepFocus}
    >
      <Patterns />
      <Header
        tables={scene.tables}
        heartbeat={heartbeat}
        clock={clock}
        report={onlyTab ? undefined : report}
        onSilence={setSilent}
      />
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
            <Scrubber player={player} link={link} scene={scene} />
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
