/** The row that has the job filter, with the list of jobs or the chosen job beneath it. */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { jobTitle, type Scene } from "../../data/scene";
import { sortBy } from "../../data/tables";
import { OWN_JOB } from "../../generated/constants";
import { Icon } from "../../ui/marks";
import { LogPanel } from "../logs/LogPanel";
import { heldText, Outcome } from "./facts";
import { JobList } from "./JobList";

interface Props {
  scene: Scene;
  job: string | null;
  chooseJob(job: string | null): void;
  isReplay: boolean;
  /** Says which figures on screen are the whole cluster's, whatever the filter. */
  unfiltered: string | null;
  /** What shares the row with the filter. */
  children: ComponentChildren;
}

const NO_OWN_JOB = "This notebook has no job on this cluster. It gets one with ray.init().";
const NOT_RECORDED = "A recording belongs to no notebook. Choose its job under One job.";

export function JobFilter({ scene, job, chooseJob, isReplay, unfiltered, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const ownJob = scene.tables.cluster?.own_job;
  const choose = (choice: string | null) => {
    setOpen(false);
    chooseJob(choice);
  };
  const closeOnEscape = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || !isOpen) return;
    event.stopPropagation();
    setOpen(false);
    opener.current?.focus();
  };
  const chooseFromList = (jobId: string) => {
    choose(jobId === ownJob ? OWN_JOB : jobId);
    opener.current?.focus();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only closes the list that its button opens
    <div onKeyDown={closeOnEscape}>
      <div class="tab-row">
        {children}
        <fieldset class="segmented job-filter" aria-label="Jobs shown">
          <button type="button" aria-pressed={job === null} onClick={() => choose(null)}>
            All jobs
          </button>
          <button
            type="button"
            aria-pressed={job === OWN_JOB}
            disabled={!ownJob && job !== OWN_JOB}
            title={ownJob ? undefined : isReplay ? NOT_RECORDED : NO_OWN_JOB}
            onClick={() => choose(OWN_JOB)}
          >
            This notebook
          </button>
          <button
            ref={opener}
            type="button"
            aria-pressed={job !== null && job !== OWN_JOB}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            One job <Icon name="down" />
          </button>
        </fieldset>
      </div>
      {isOpen && <JobList {...scene} choose={chooseFromList} />}
      {!isOpen && job !== null && <ChosenJob {...scene} job={job} unfiltered={unfiltered} />}
    </div>
  );
}

function ChosenJob(props: Scene & { job: string; unfiltered: string | null }) {
  const { tables, jobs, job, unfiltered } = props;
  const drivers = [...(jobs ?? [])].flatMap((id) => tables.get("jobs", id) ?? []);
  const latest = sortBy(drivers, (driver) => driver.start_time ?? 0).at(-1);
  const count = new Set(drivers.map((driver) => driver.submission_id ?? driver.job_id)).size;
  const [showsLog, setShowsLog] = useState(false);
  const isSeveral = count > 1 && latest?.name === job;
  // Ray keeps the output only of a job that was submitted.
  const logged = !isSeveral && latest?.submission_id ? latest : undefined;
  return (
    <>
      <div class="chosen-job" data-panel="job" role="status">
        {isSeveral ? (
          <span class="clip">
            {count} jobs named <b>{job}</b>
          </span>
        ) : latest ? (
          <>
            <b class="clip">{jobTitle(tables, latest.job_id)}</b>
            <Outcome job={latest} />
            {latest.user && <span class="clip">User {latest.user}</span>}
            {latest.resources && <span>Holds {heldText(latest)}</span>}
            {logged && (
              <button
                type="button"
                class="link"
                aria-expanded={showsLog}
                onClick={() => setShowsLog(!showsLog)}
              >
                {showsLog ? "Hide log" : "Show log"}
              </button>
            )}
          </>
        ) : job === OWN_JOB ? (
          <span>{NO_OWN_JOB}</span>
        ) : (
          <span>
            No job has the name, id or submission id <b>{job}</b>. Its work appears here if it
            starts.
          </span>
        )}
        {unfiltered && <span class="mute small unfiltered">{unfiltered}</span>}
      </div>
      {logged && showsLog && (
        <div class="job-log">
          <LogPanel tables={tables} of={{ job_id: logged.job_id }} />
        </div>
      )}
    </>
  );
}
