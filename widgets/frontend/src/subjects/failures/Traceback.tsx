/** A failure's frames and its error. The user's own frames stand out, and Ray's are folded. */

import { runs } from "../../data/tables";
import type { Failure, StackFrame } from "../../generated/tables";
import { count } from "../../ui/format";
import { fileName } from "./list";

export function Traceback({ failure: { frames, error } }: { failure: Failure }) {
  const [first, ...rest] = (error ?? "").trim().split("\n");
  const framesIn = (own: StackFrame[]) => own.map((frame, i) => <Frame key={i} frame={frame} />);
  return (
    <div class="traceback" data-panel="traceback">
      {frames.length > 0 && (
        // It is laid out from the bottom, so a long traceback shows its innermost frames first.
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <div class="stack" tabIndex={0}>
          <div>
            {runs(frames, (frame) => frame.is_rays).map((own, i) =>
              own[0]?.is_rays ? (
                <details key={i}>
                  <summary class="mute small">{count(own.length, "frame")} inside Ray</summary>
                  {framesIn(own)}
                </details>
              ) : (
                framesIn(own)
              ),
            )}
          </div>
        </div>
      )}
      {!frames.length && <p class="mute small report-title">Ray's report</p>}
      {first && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <pre class={frames.length ? "raised" : "rays-report"} tabIndex={0}>
          {frames.length ? <b class="t-fail">{first}</b> : first}
          {rest.map((line) => `\n${line}`).join("")}
        </pre>
      )}
    </div>
  );
}

function Frame({ frame }: { frame: StackFrame }) {
  const { function: name, file, line, code, is_rays } = frame;
  return (
    <div class={`stack-frame ${is_rays ? "mute" : "own"}`}>
      <div class="row">
        <code class="clip">
          <b>{name}</b>
        </code>
        <code class="right mute clip" title={file}>
          {fileName(file)}, line {line}
        </code>
      </div>
      {code && <code class="source">{code}</code>}
    </div>
  );
}
