/** The jobs with their users, outcomes and holdings. A click on one filters the views to it. */

import { useState } from "preact/hooks";
import { jobTitle, type Scene } from "../../data/scene";
import { sortBy } from "../../data/tables";
import type { Job } from "../../generated/tables";
import { moveFocus, usePage } from "../../ui/controls";
import { count, duration, moment } from "../../ui/format";
import { heldText, Outcome } from "./facts";

const PAGE = 8;

function usersJobs(rows: Job[]): Job[] {
  return sortBy(
    rows.filter((job) => !job.is_internal),
    (job) => job.state !== "RUNNING",
    (job) => job.start_time && -job.start_time,
  );
}

export function JobList({ tables, now, jobs, choose }: Scene & { choose(jobId: string): void }) {
  const [search, setSearch] = useState("");
  const all = tables.derived("jobs", "of users", usersJobs);
  const word = search.trim().toLowerCase();
  const matches = (job: Job) =>
    [jobTitle(tables, job.job_id), job.job_id, job.submission_id, job.user, job.entrypoint].some(
      (text) => text?.toLowerCase().includes(word),
    );
  const found = word ? all.filter(matches) : all;
  const [page, more] = usePage(found, PAGE);
  const running = all.filter((job) => job.state === "RUNNING" && !job.is_pending).length;
  const hasUsers = all.some((job) => job.user);
  const problem = tables.get("sources", "jobs")?.problem;
  return (
    <div class="job-list" data-panel="jobs">
      <div class="row tools">
        <h3>{all.length ? `${count(all.length, "job")}, ${running} running` : "No jobs yet"}</h3>
        <span class="mute">
          {all.length
            ? "Choose one to see only its work."
            : "A job starts with ray.init() or ray job submit."}
        </span>
        {all.length > PAGE && (
          <input
            class="search right"
            type="search"
            placeholder="Find name, user, id"
            aria-label="Find name, user, id"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        )}
      </div>
      {problem && <p class="mute">{problem}</p>}
      {word && !found.length && <p class="mute">No job matches.</p>}
      {found.length > 0 && (
        <table onKeyDown={(event) => moveFocus(event, "td button")}>
          <thead>
            <tr>
              <th>Job</th>
              {hasUsers && <th class="user">User</th>}
              <th class="outcome">Outcome</th>
              <th>Holds</th>
              <th class="wide-only id">Id</th>
              <th class="wide-only when">Started</th>
              <th class="not-tiny when">Ran for</th>
            </tr>
          </thead>
          <tbody>
            {page.map((job) => {
              const { job_id, start_time, end_time, user } = job;
              const [title, held] = [jobTitle(tables, job_id), heldText(job)];
              const end = job.state === "RUNNING" ? now : end_time;
              return (
                <tr key={job_id} class={jobs?.has(job_id) ? "chosen" : ""} data-job={job_id}>
                  <td>
                    <button
                      type="button"
                      class="clip"
                      title={[title, job.entrypoint].filter(Boolean).join("\n")}
                      onClick={() => choose(job_id)}
                    >
                      <b>{title}</b>
                    </button>
                  </td>
                  {hasUsers && (
                    <td class={user ? "clip" : "clip mute"} title={user ?? undefined}>
                      {user ?? "unknown"}
                    </td>
                  )}
                  <td>
                    <Outcome job={job} />
                  </td>
                  <td class={Object.keys(job.resources ?? {}).length ? "held" : "mute"}>{held}</td>
                  <td class="wide-only mute clip" title={job.submission_id ?? job_id}>
                    {job_id}
                  </td>
                  <td class="wide-only">{start_time && moment(start_time, now)}</td>
                  <td class="not-tiny">
                    {start_time && end && !job.is_pending && duration(end - start_time)}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
      {more}
    </div>
  );
}
