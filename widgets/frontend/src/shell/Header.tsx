/** The top line of every view: the cluster's name and the age of its data. */

import { useEffect, useState } from "preact/hooks";
import type { Channel } from "../data/channel";
import type { Tables } from "../data/tables";
import type { Heartbeat } from "../data/types";
import { Replayed } from "../replay/Replayed";
import { useTick } from "../ui/controls";
import { duration } from "../ui/format";
import { Icon, Tag } from "../ui/marks";
import { Notify } from "./Notify";
import { Save } from "./Save";

interface Props extends Omit<AgeProps, "failing"> {
  tables: Tables;
  report: Channel["report"] | undefined;
}

export function Header({ tables: { cluster }, heartbeat, clock, report, onSilence }: Props) {
  const about = [
    cluster?.ray_version && `Ray ${cluster.ray_version}`,
    cluster?.address,
    cluster?.origin && `from ${cluster.origin}`,
  ];
  const [refusal, setRefusal] = useState<string | null>(null);
  const isWatching = heartbeat.state === "polling" || heartbeat.state === "paused";
  return (
    <>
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
            onSilence={onSilence}
          />
        )}
        {report && isWatching && <Notify onProblem={setRefusal} />}
        {report && cluster?.session && <Save report={report} />}
      </header>
      {refusal && (
        <div class="notices" role="alert">
          <p class="notice">
            <span class="t-mute">
              <Icon name="info" />
            </span>
            <span>{refusal}</span>
          </p>
        </div>
      )}
    </>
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
