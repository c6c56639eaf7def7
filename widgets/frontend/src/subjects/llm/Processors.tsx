import type { Scene } from "../../data/scene";
import { sortBy } from "../../data/tables";
import type { LLMFit, LLMProcessor } from "../../generated/tables";
import { Blank, usePage, Words } from "../../ui/controls";
import { count, number, roughDuration } from "../../ui/format";
import { Message } from "../../ui/Message";
import { type IconName, Legend, Tag } from "../../ui/marks";
import { ShowIn } from "../../ui/ShowIn";
import { speedText, titleOf } from "../data/datasets";
import { Old } from "../waiting/Old";
import { Needs, span } from "./Needs";

const VERDICTS = new Map<string, [IconName, string]>([
  ["fits", ["check", "ink"]],
  ["launching", ["up", "wait"]],
  ["can_grow", ["up", "wait"]],
  ["short", ["warning", "wait"]],
  ["too_large", ["never", "fail"]],
]);

export function Processors(scene: Scene) {
  const { tables } = scene;
  const all = sortBy(tables.all("llm_processors"), (row) => -row.processor_id);
  const [page, more] = usePage(all, 12);
  if (!all.length) {
    return tables.get("sources", "llm_processors") ? (
      <Blank title="Batch LLM processors are unknown">The note above says why.</Blank>
    ) : (
      <Blank title="No batch LLM processors to show">
        One appears here when <code>ray.data.llm.build_processor()</code> builds it. No setting is
        needed.
      </Blank>
    );
  }
  return (
    <div class="column">
      <div class="row tools">
        <h3 class="processors-title">{count(all.length, "processor")} built on this cluster</h3>
        <div class="right">
          <Legend
            entries={[
              ["used", "Used"],
              ["idle", "Reserved, idle"],
              ["free", "Free"],
              ["wait", "Needed or incoming"],
              ["room", "Could be launched"],
            ]}
          />
        </div>
      </div>
      <div>
        <div class="processor heads mute small">
          <span>Configuration</span>
          <span>GPUs needed (one box per replica) and GPUs in the cluster</span>
          <span>Would it fit if nothing else ran?</span>
        </div>
        {page.map((row) => (
          <div
            key={row.processor_id}
            class={`processor ${scene.selection.processor_id === row.processor_id ? "chosen" : ""}`}
            data-processor={row.processor_id}
          >
            <Configuration {...scene} row={row} />
            <Needs
              row={row}
              supply={tables.get("llm_fits", `${row.processor_id}`)?.supply ?? null}
            />
            <Verdict old={scene.old} fit={tables.get("llm_fits", `${row.processor_id}`)} />
            <Speed {...scene} row={row} />
          </div>
        ))}
      </div>
      {more}
      <p class="mute small">
        Ray records only how a processor is configured. Its speed is shown while it is the only one
        of its shape and its pipeline runs. Others may have finished, or may never have started.
      </p>
    </div>
  );
}

function Configuration({ tables, row, selection, select }: Scene & { row: LLMProcessor }) {
  const { processor_id, gpus_per_replica: each } = row;
  const engine = tables.get("llm_fits", `${processor_id}`)?.engine ?? row.processor;
  const kind = engine === "HTTP" ? "HTTP requests" : engine;
  const about = [
    row.architecture && kind,
    row.task_type,
    row.batch_size && `batches of ${number(row.batch_size)}`,
  ];
  const sizes = [
    row.tensor_parallel_size && `tensor ${row.tensor_parallel_size}`,
    row.pipeline_parallel_size && `pipeline ${row.pipeline_parallel_size}`,
    row.data_parallel_size && `data ${row.data_parallel_size}`,
  ];
  const gpus = row.accelerator_type ? `${each} ${row.accelerator_type}` : count(each ?? 0, "GPU");
  const name = row.architecture ?? kind ?? `Processor ${processor_id}`;
  const chosen = selection.processor_id === processor_id;
  return (
    <button
      type="button"
      aria-pressed={chosen}
      onClick={() => select(chosen ? {} : { processor_id })}
    >
      <b>
        <Words>{name}</Words>
      </b>
      <span class="mute small">{about.filter(Boolean).join(" · ")}</span>
      <b class="small">
        {span(row, 1)} {row.concurrency_max === 1 ? "replica" : "replicas"}
        {each
          ? ` × ${gpus}`
          : each === null && row.accelerator_type && ` on ${row.accelerator_type}`}
      </b>
      <span class="mute small">{sizes.filter(Boolean).join(" × ")}</span>
    </button>
  );
}

function Speed({ row, ...scene }: Scene & { row: LLMProcessor }) {
  const { processor_id, rows_per_second: speed, rows_per_second_per_gpu: perGpu } = row;
  const dataset = scene.tables.get("datasets", row.dataset_id);
  if (!dataset) return null;
  const { dataset_id, seconds_left } = dataset;
  const about = [
    perGpu !== null && `${speedText(perGpu)} rows/s per GPU`,
    seconds_left !== null && `${roughDuration(seconds_left)} left`,
    `in ${titleOf(dataset)}`,
  ];
  return (
    <div class="speed row tools">
      <Tag icon="play" tone="used">
        Running
      </Tag>
      {speed !== null && <b>{speedText(speed)} rows/s</b>}
      <span class="mute">{about.filter(Boolean).join(" · ")}</span>
      <ShowIn scene={scene} tab="Data" selection={{ processor_id, dataset_id }} />
    </div>
  );
}

function Verdict({ fit, old }: { fit: LLMFit | undefined; old: Scene["old"] }) {
  if (!fit) return <div />;
  const [icon, tone] = VERDICTS.get(fit.verdict) ?? ["info", "mute"];
  return (
    <div class="verdict">
      <Tag icon={icon} tone={tone}>
        {fit.title}
      </Tag>
      {old && (
        <p>
          <Old old={old} />
        </p>
      )}
      {fit.message && (
        <p>
          <Message text={fit.message} />
        </p>
      )}
    </div>
  );
}
