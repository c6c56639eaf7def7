import type { Fit, Processor } from "../data/rows";
import type { Scene } from "../data/scene";
import { sortBy } from "../data/tables";
import { Blank, Copy, usePage, Words } from "../ui/controls";
import { count, number } from "../ui/format";
import { type IconName, Legend, Tag } from "../ui/marks";
import { Needs, span } from "./Needs";

const VERDICTS = new Map<string, [IconName, string]>([
  ["fits", ["check", "ink"]],
  ["launching", ["up", "wait"]],
  ["can_grow", ["up", "wait"]],
  ["short", ["warning", "wait"]],
  ["too_large", ["never", "fail"]],
]);
const KINDS = new Map([
  ["vLLMEngineProcessorConfig", "vLLM"],
  ["SGLangEngineProcessorConfig", "SGLang"],
  ["HttpRequestProcessorConfig", "HTTP requests"],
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
        One appears here when <code>ray.data.llm.build_processor()</code> builds it; nothing needs
        switching on.
      </Blank>
    );
  }
  return (
    <div class="column">
      <div class="row tools">
        <h3>{count(all.length, "processor")} built on this cluster</h3>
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
          <span>GPUs needed, a box per replica, against the cluster's</span>
          <span>Is the cluster large enough for it alone?</span>
        </div>
        {page.map((row) => (
          <div
            key={row.processor_id}
            class={`processor ${scene.selection.processor_id === row.processor_id ? "chosen" : ""}`}
            data-processor={row.processor_id}
          >
            <Configuration {...scene} row={row} />
            <Needs row={row} supply={tables.get("fits", `${row.processor_id}`)?.supply ?? null} />
            <Verdict fit={tables.get("fits", `${row.processor_id}`)} />
          </div>
        ))}
      </div>
      {more}
      <p class="mute small">
        Ray records only how a processor is configured: no job, time or throughput. One listed here
        may have finished, or never started.
      </p>
    </div>
  );
}

function Configuration({ row, selection, select }: Scene & { row: Processor }) {
  const { processor_id, gpus_per_replica: each } = row;
  const kind = KINDS.get(row.processor ?? "") ?? row.processor;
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

function Verdict({ fit }: { fit: Fit | undefined }) {
  if (!fit) return <div />;
  const [icon, tone] = VERDICTS.get(fit.verdict) ?? ["info", "mute"];
  return (
    <div class="verdict">
      <Tag icon={icon} tone={tone}>
        {fit.title}
      </Tag>
      {fit.message && <p>{fit.message}</p>}
      {fit.fix && (
        <div class="row">
          <pre>{fit.fix}</pre>
          <Copy text={fit.fix}>Copy</Copy>
        </div>
      )}
    </div>
  );
}
