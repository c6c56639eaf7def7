import { isOfShownJob, jobName, type Scene } from "../../data/scene";
import { sortBy } from "../../data/tables";
import type { Dataset } from "../../generated/tables";
import { Blank, moveFocus, usePage } from "../../ui/controls";
import { capitalised, count, duration, roughDuration } from "../../ui/format";
import { Message } from "../../ui/Message";
import { type IconName, Tag } from "../../ui/marks";
import { ShowIn } from "../../ui/ShowIn";
import { lastStage, operatorsOf, shareDone, titleOf } from "./datasets";
import { Speeds } from "./Speeds";
import { ProgressBar, Stages } from "./Stages";

const STATES = new Map<string, [IconName, string]>([
  ["RUNNING", ["play", "used"]],
  ["FINISHED", ["check", "mute"]],
  ["FAILED", ["cross", "fail"]],
  ["ABORTED", ["stop", "mute"]],
]);

type Props = Scene & { dataset: Dataset };

export function Pipelines(scene: Scene) {
  const { tables, selection } = scene;
  const all = sortBy(
    tables.all("datasets").filter((one) => isOfShownJob(scene, one.job_id)),
    (one) => one.state !== "RUNNING",
    (one) => (one.state === "RUNNING" ? one.start_time : -one.start_time),
  );
  const [page, more] = usePage(all, 6);
  const opened = all.find((one) => one.dataset_id === selection.dataset_id) ?? all[0];
  if (!opened) {
    return (
      <Blank title={scene.jobs ? "This job has run no datasets" : "No datasets to show"}>
        A pipeline of Ray Data appears here when it starts to run. No setting is needed.
      </Blank>
    );
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the arrow keys move among its buttons
    <div class="column" onKeyDown={(event) => moveFocus(event, ".dataset-line")}>
      {(page.includes(opened) ? page : [...page, opened]).map((dataset) => (
        <div key={dataset.dataset_id} class="dataset column" data-dataset={titleOf(dataset)}>
          <Line {...scene} dataset={dataset} isOpen={dataset === opened} />
          {dataset === opened && (
            <>
              <Answer {...scene} dataset={dataset} />
              <Stages {...scene} dataset={dataset} />
              <Speeds {...scene} dataset={dataset} />
            </>
          )}
        </div>
      ))}
      {more}
    </div>
  );
}

function Line({ tables, now, select, dataset, isOpen }: Props & { isOpen: boolean }) {
  const { dataset_id, state, job_id, run_id, start_time, end_time, seconds_left } = dataset;
  const [icon, tone] = STATES.get(state) ?? ["info", "mute"];
  const last = lastStage(operatorsOf(tables, dataset));
  const share = state === "FINISHED" ? 1 : last ? shareDone(last) : null;
  const about = [
    job_id && jobName(tables, job_id),
    run_id && `feeds ${tables.get("train_runs", run_id)?.name ?? "a Train run"}`,
    `started ${duration(now - start_time)} ago`,
  ];
  const figures = [
    last?.rows != null && !last.is_write && count(last.rows, "row"),
    last?.blocks_done != null && last.is_write && `${count(last.blocks_done, "block")} written`,
    end_time !== null && `ran for ${duration(end_time - start_time)}`,
  ];
  return (
    <button
      type="button"
      class="dataset-line"
      aria-expanded={isOpen}
      onClick={() => select({ dataset_id })}
    >
      <span class="row tools">
        <b class="clip" title={dataset_id}>
          {titleOf(dataset)}
        </b>
        <Tag icon={icon} tone={tone}>
          {capitalised(state.toLowerCase())}
        </Tag>
        <span class="mute clip">{about.filter(Boolean).join(" · ")}</span>
        <span class="right mute figures">
          {share !== null && state !== "FINISHED" && <b>{Math.floor(100 * share)}%</b>}
          {figures.map((text, i) => text && <span key={i}>{text}</span>)}
          {seconds_left !== null && <b>{roughDuration(seconds_left)} left</b>}
        </span>
      </span>
      {state === "RUNNING" && <ProgressBar share={share} isRunning />}
    </button>
  );
}

function Answer({ dataset, ...scene }: Props) {
  const { dataset_id, run_id, consumer, error } = dataset;
  const { tables } = scene;
  const advice = tables.get("dataset_advice", dataset_id);
  const failures = tables.where("failures", { dataset_id });
  const isUnexplained = error && !failures.length;
  if (!advice && !failures.length && !isUnexplained) return null;
  return (
    <div class="answer" data-panel="answer">
      <div class="column">
        {advice && (
          <p>
            <b class="verdict-title">{advice.title}</b>
            {advice.evidence}
          </p>
        )}
        {run_id && consumer === "waiting" && (
          <p>
            <Tag icon="clock" tone="wait">
              The Train run waits for this data
            </Tag>
          </p>
        )}
        {isUnexplained && <p class="t-fail">{error}</p>}
        {failures.map(({ failure_id, title }) => (
          <p key={failure_id} class="row">
            <span class="t-fail clip" title={title}>
              {title}
            </span>
            <ShowIn scene={scene} tab="Failures" selection={{ dataset_id, failure_id }} />
          </p>
        ))}
      </div>
      {advice?.fix && (
        <p class="panel">
          <span>
            <b>For the next run.</b> <Message text={advice.fix} />
          </span>
        </p>
      )}
    </div>
  );
}
