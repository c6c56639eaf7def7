import { useEffect, useState } from "preact/hooks";
import { CHANGED, isOn, turn } from "./notifications";

const BELL = "M1.8 9h8.4L9 7.4V4.6a3 3 0 0 0-6 0v2.8zM5 10.9h2";

/** The switch for the browser's notifications. All dashboards of one site share its state. */
export function Notify({ onProblem }: { onProblem(problem: string | null): void }) {
  const [on, setOn] = useState(isOn);
  useEffect(() => {
    const update = () => setOn(isOn());
    const events = [CHANGED, "storage", "focus"]; // the permission may be withdrawn elsewhere
    for (const event of events) addEventListener(event, update);
    return () => {
      for (const event of events) removeEventListener(event, update);
    };
  }, []);
  return (
    <button
      type="button"
      class="button save"
      data-notify={on}
      title={`${on ? "Click to turn off" : "Turns on"} this browser's notifications of new alerts, and of the end of a long %%ipyray cell.`}
      onClick={async () => onProblem(await turn(!on))}
    >
      <svg class={on ? "icon t-used" : "icon"} viewBox="0 0 12 12" aria-hidden="true">
        <path d={BELL} fill={on ? "currentColor" : "none"} />
      </svg>
      {on ? "Notifying" : "Notify me"}
    </button>
  );
}
