import { useState } from "preact/hooks";
import type { Report } from "../data/channel";
import { Message } from "../ui/Message";

/** The problem takes a line of its own, under the rest of the header. */
const STYLES =
  ".top:has(.not-saved){flex-wrap:wrap}.top:has(.not-saved) .identity{flex:1}.not-saved{order:1;width:100%;text-align:right}";

/** The kernel has the history, so it makes the report. */
export function Save({ report }: { report(): Promise<Report> }) {
  const [state, setState] = useState<{ busy?: boolean; problem?: string }>({});
  const save = async () => {
    if (state.busy) return;
    setState({ busy: true });
    const { name, page, problem } = await report();
    setState(problem ? { problem } : {});
    if (!page) return;
    const href = URL.createObjectURL(new Blob([page], { type: "text/html" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  return (
    <>
      <button
        type="button"
        class="button save"
        aria-busy={Boolean(state.busy)}
        title="Saves the monitor's history as one HTML file. Saving does not redact it."
        onClick={save}
      >
        {state.busy ? "Waiting for the kernel…" : "Save report"}
      </button>
      {state.problem && (
        <p class="not-saved t-fail" role="alert">
          <style>{STYLES}</style>
          The report was not saved. <Message text={state.problem} />
        </p>
      )}
    </>
  );
}
