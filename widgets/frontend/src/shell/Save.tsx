import { useState } from "preact/hooks";
import type { Report } from "../data/channel";

/** The kernel has the history, so it makes the report. */
export function Save({ report }: { report(): Promise<Report> }) {
  const [state, setState] = useState<{ busy?: boolean; problem?: string }>({});
  const save = async () => {
    if (state.busy) return setState({}); // the kernel may have gone
    setState({ busy: true });
    const { name, page, problem } = await report();
    setState(problem ? { problem } : {});
    if (!page) return;
    const href = URL.createObjectURL(new Blob([page], { type: "text/html" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  return (
    <button
      type="button"
      class="button save"
      aria-busy={Boolean(state.busy)}
      title={
        state.problem ?? "Saves the monitor's history as one HTML file, which is not redacted."
      }
      onClick={save}
    >
      {state.busy
        ? "Waiting for the kernel…"
        : state.problem
          ? "Not saved. Try again"
          : "Save report"}
    </button>
  );
}
