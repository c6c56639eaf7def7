/** The lanes under the list, which show what else happened at the time of each failure. */

import type { Scene } from "../../data/scene";
import type { Failure } from "../../generated/tables";
import { Axis, Brush, ticksOf, type Window } from "../../time/window";
import { useWidth } from "../../ui/controls";
import { moment, number, percent } from "../../ui/format";
import { FailureDot, Icon } from "../../ui/marks";
import { arrange, eventLanes, type Placed } from "./happenings";

interface Props extends Scene {
  failures: Failure[];
  window: Window;
}

export function Events(props: Props) {
  const { failures, window } = props;
  const [ref, width] = useWidth<HTMLDivElement>();
  const lanes = eventLanes(props, failures, window);
  return (
    <div class="event-lanes" data-panel="events">
      <h3>Events</h3>
      <div ref={ref}>
        <Axis window={window} />
      </div>
      <div class="mute small">
        {lanes.map(([lane]) => (
          <div key={lane} class="event-lane">
            {lane}
          </div>
        ))}
      </div>
      <Brush window={window} class="event-tracks small">
        {ticksOf(window, width).ticks.map((time) => (
          <i key={time} class="event-rule" style={{ left: percent(window.at(time)) }} />
        ))}
        {lanes.map(([lane, happenings]) => (
          <div key={lane} class="event-lane" data-events={lane}>
            {width > 0 &&
              arrange(happenings, window, width).map((placed, i) => (
                <Mark key={i} {...props} placed={placed} />
              ))}
          </div>
        ))}
        {!lanes.length && <p class="event-lane mute">Nothing is known to have happened.</p>}
      </Brush>
    </div>
  );
}

function Mark({ placed, now, select, selection }: Scene & { placed: Placed }) {
  const { happening, xs, others, label } = placed;
  const { text, icon, times, failureId } = happening;
  const [first = 0, last = 0] = [xs[0], xs.at(-1)];
  const more = others ? `, and ${number(others)} more at about that time` : "";
  const when = `${times.length > 1 ? "last " : ""}at ${moment(times.at(-1) ?? now, now)}`;
  const shared = {
    class: `event ${xs.length > 1 ? "series" : ""}`,
    style: { left: `${first}px`, width: `${last - first}px` },
    title: `${text}, ${when}${more}`,
  };
  const content = (
    <>
      {xs.length > 1 ? (
        <svg aria-hidden="true">
          <path d={xs.map((x) => `M${x - first} 0v12`).join("")} />
        </svg>
      ) : (
        <span class="sign">{icon ? <Icon name={icon} /> : <FailureDot />}</span>
      )}
      {label && (
        <span class={`event-label to-${label.side}`} style={{ maxWidth: `${label.width}px` }}>
          <span class="clip">{text}</span>
          {others > 0 && <span class="mute nowrap">+{number(others)}</span>}
        </span>
      )}
    </>
  );
  if (!failureId) return <span {...shared}>{content}</span>;
  return (
    // The list above gives the keyboard the same failures.
    <button
      type="button"
      {...shared}
      tabIndex={-1}
      aria-pressed={selection.failure_id === failureId}
      onClick={() => select({ failure_id: failureId })}
    >
      {content}
    </button>
  );
}
