/** For the Train tab: the running datasets that feed a run, and whether the run waits for them. */

import type { Scene } from "../../data/scene";
import { Tag } from "../../ui/marks";
import { ShowIn } from "../../ui/ShowIn";
import { titleOf } from "./datasets";

export function DataFeed({ runId, ...scene }: Scene & { runId: string }) {
  const { tables } = scene;
  const feeds = tables.where("datasets", { run_id: runId, state: "RUNNING" });
  return (
    <>
      {feeds.map((dataset) => {
        const { dataset_id, consumer } = dataset;
        return (
          <p key={dataset_id} class="row tools" data-feed={titleOf(dataset)}>
            {consumer === "waiting" && (
              <Tag icon="clock" tone="wait">
                Waits for data
              </Tag>
            )}
            <span>
              It reads the dataset <b>{titleOf(dataset)}</b>.{" "}
              {tables.get("dataset_advice", dataset_id)?.title}
            </span>
            <ShowIn scene={scene} tab="Data" selection={{ run_id: runId, dataset_id }} />
          </p>
        );
      })}
    </>
  );
}
