/** The anywidget entry point. A view lives in a shadow root, so the page's styles do not reach it. */

import { render } from "preact";
import { Channel, ChannelContext, type Model } from "./data/channel";
import type { Selection } from "./data/types";
import { reportModel } from "./replay/page";
import replay from "./replay/replay.css";
import { keepStills } from "./saving/stills";
import { Shell } from "./shell/Shell";
import shell from "./shell/shell.css";
import jobs from "./subjects/jobs/jobs.css";
import logs from "./subjects/logs/logs.css";
import { TABS } from "./subjects/registry";
import time from "./time/time.css";
import base from "./ui/base.css";

const STYLES = [base, shell, time, jobs, logs, ...TABS.map((tab) => tab.styles ?? ""), replay].join(
  "",
);

const ALL: string[] = [];
const NO_ROLES = {};
const REDRAWN_ON = ["change:selection", "change:job", "change:_only", "change:_roles"];

/** For a view in an HBox. Inline styles would not do, since a widget's Layout resets them. */
const OUTER_STYLES = '.ipyray-view{min-width:0}.ipyray-view:not([style*="width"]){flex-grow:1}';

/** Notebooks name their themes differently, but every dark theme has light text. */
function isDark(host: Element): boolean {
  const color = getComputedStyle(host).outlineColor;
  const [r = 0, g = 0, b = 0] = color.match(/-?\d[\d.e-]*/g)?.map(Number) ?? [];
  return r + g + b > 1.5 * (color.startsWith("rgb") ? 256 : 1);
}

/** The colour of the text as red, green and blue, in whichever colour space the host gives it. */
const TEXT_IN_SRGB = "color-mix(in srgb,currentColor,currentColor)";

async function mount({ model, el }: { model: Model; el: HTMLElement }) {
  const host = el.appendChild(document.createElement("div"));
  host.className = "ipyray";
  host.style.outlineColor = TEXT_IN_SRGB; // `isDark` reads it, and no outline is drawn
  host.dataset.lmSuppressShortcuts = "true"; // otherwise "dd" in a search deletes the cell
  el.classList.add("ipyray-view");
  const outer = el.appendChild(document.createElement("style"));
  outer.textContent = OUTER_STYLES;
  const root = host.attachShadow({ mode: "open" });
  const id = String(model.get("_channel") ?? "").replace("IPY_MODEL_", "");
  const channel = new Channel(await model.widget_manager.get_model(id), id, draw);

  keepStills(model.widget_manager);
  await channel.ready;

  function select(selection: Selection) {
    model.set("selection", selection);
    model.save_changes();
  }
  function chooseJob(job: string | null) {
    model.set("job", job);
    model.save_changes();
  }
  function draw() {
    if (document.hidden) return;
    const selection = (model.get("selection") ?? {}) as Selection;
    const [kind, only] = [String(model.get("_kind")), (model.get("_only") ?? ALL) as string[]];
    const roles = (model.get("_roles") ?? NO_ROLES) as Record<string, string[]>;
    const job = (model.get("job") ?? null) as string | null;
    const props = { kind, only, roles, dark: isDark(host), selection, select, job, chooseJob };
    render(
      <ChannelContext.Provider value={channel}>
        <style>{STYLES}</style>
        <Shell
          {...props}
          tables={channel.tables}
          colors={channel.colors}
          heartbeat={channel.heartbeat}
          player={channel.player}
          isReport={Boolean(model.get("_is_report"))}
          clock={() => channel.now()}
          report={channel.connected ? channel.report : undefined}
        />
      </ChannelContext.Provider>,
      root,
    );
  }

  const theme = new MutationObserver(draw);
  theme.observe(document.body, { attributeFilter: ["class", "data-jp-theme-light"] });
  // The element may not be in the page yet, and until it is, it has no colour.
  const arrival = new IntersectionObserver(draw);
  arrival.observe(host);
  document.addEventListener("visibilitychange", draw);
  const scheme = matchMedia("(prefers-color-scheme: dark)");
  scheme.addEventListener("change", draw);
  for (const event of REDRAWN_ON) model.on(event, draw);
  draw();
  return () => {
    channel.close();
    theme.disconnect();
    arrival.disconnect();
    document.removeEventListener("visibilitychange", draw);
    scheme.removeEventListener("change", draw);
    for (const event of REDRAWN_ON) model.off(event, draw);
    render(null, root);
    host.remove();
    outer.remove();
  };
}

/** The entry point of a report. */
export function page(el: HTMLElement, tape: string) {
  return mount({ model: reportModel(tape), el });
}

export default { render: mount };
