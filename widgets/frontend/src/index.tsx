/** The anywidget entry point. A view lives in a shadow root, apart from the page's styles. */

import { render } from "preact";
import bundles from "./bundles/bundles.css";
import { Channel, type Model } from "./data/channel";
import type { Selection } from "./data/rows";
import llm from "./llm/llm.css";
import nodes from "./nodes/nodes.css";
import { reportModel } from "./replay/page";
import replay from "./replay/replay.css";
import { Shell } from "./shell/Shell";
import shell from "./shell/shell.css";
import time from "./time/time.css";
import train from "./train/train.css";
import base from "./ui/base.css";
import usage from "./usage/usage.css";
import waiting from "./waiting/waiting.css";

const STYLES = [base, shell, time, usage, nodes, bundles, train, llm, waiting, replay].join("");

const ALL: string[] = [];

/** For a view in an HBox. They are rules, since a widget's Layout resets its inline styles. */
const OUTER_STYLES = '.ipyray-view{min-width:0}.ipyray-view:not([style*="width"]){flex-grow:1}';

/** Every notebook sets its text colour, whatever it calls its themes. */
function isDark(element: Element): boolean {
  const [r = 0, g = 0, b = 0] =
    getComputedStyle(element)
      .color.match(/[\d.]+/g)
      ?.map(Number) ?? [];
  return r + g + b > 3 * 128;
}

async function mount({ model, el }: { model: Model; el: HTMLElement }) {
  const host = el.appendChild(document.createElement("div"));
  host.className = "ipyray";
  host.dataset.lmSuppressShortcuts = "true"; // or typing "dd" in a search would delete the cell
  el.classList.add("ipyray-view");
  const outer = el.appendChild(document.createElement("style"));
  outer.textContent = OUTER_STYLES;
  const root = host.attachShadow({ mode: "open" });
  const id = String(model.get("_channel")).replace("IPY_MODEL_", "");
  const channel = new Channel(await model.widget_manager.get_model(id), draw);

  await channel.ready;

  function select(selection: Selection) {
    model.set("selection", selection);
    model.save_changes();
  }
  function draw() {
    if (document.hidden) return;
    const selection = (model.get("selection") ?? {}) as Selection;
    const [kind, only] = [String(model.get("_kind")), (model.get("_only") ?? ALL) as string[]];
    const props = { kind, only, dark: isDark(host), selection, select };
    render(
      <>
        <style>{STYLES}</style>
        <Shell
          {...props}
          tables={channel.tables}
          colors={channel.colors}
          pulse={channel.pulse}
          player={channel.player}
          clock={() => channel.now()}
          report={channel.connected ? channel.report : undefined}
        />
      </>,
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
  model.on("change:selection", draw);
  draw();
  return () => {
    channel.close();
    theme.disconnect();
    arrival.disconnect();
    document.removeEventListener("visibilitychange", draw);
    scheme.removeEventListener("change", draw);
    model.off("change:selection", draw);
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
