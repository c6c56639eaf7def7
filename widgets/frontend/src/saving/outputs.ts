/**
 * Puts the still copies of views into a notebook that is being saved.
 *
 * JupyterLab prefers a widget to the HTML of the same output, even if the widget's model is gone.
 * So the copy is saved as an output of its own, after the widget's.
 */

export const WIDGET = "application/vnd.jupyter.widget-view+json";

export interface Output {
  output_type: string;
  data?: Record<string, unknown>;
  metadata?: Record<string, unknown>;
}

export interface Still {
  html: string;
  /** The view's plain text. It is left out for a view inside another widget. */
  text?: string | undefined;
}

const OUTPUT = ".jp-OutputArea-child";
const IS_DRAWN = ":has(.jp-OutputArea-output>.lm-Widget)";
/**
 * Of the two outputs, the widget's is shown if it has been drawn, and otherwise the copy. An
 * untrusted notebook loses these rules, but it never draws widgets.
 */
const STYLE = `<style>${[
  `${OUTPUT}${IS_DRAWN}+${OUTPUT}:has(.ipyray-saved)`,
  `${OUTPUT}:has(+${OUTPUT} .ipyray-saved):not(${IS_DRAWN})`,
].join()}{display:none!important}</style>`;

export function widgetOf(output: Pick<Output, "data">): string | undefined {
  return (output.data?.[WIDGET] as { model_id?: string } | undefined)?.model_id;
}

/**
 * `stills` is keyed by the id of an output's widget, and has null for a widget that holds no view.
 * For those ids, the copies from earlier saves are left out.
 */
export function withStills(outputs: Output[], stills: Map<unknown, Still | null>): Output[] {
  return outputs.flatMap((output) => {
    if (stills.has(output.metadata?.ipyray_still_of)) return [];
    const id = widgetOf(output);
    const data = { ...output.data };
    const html = data["text/html"];
    // Until the kernel has sent a new copy, the output has the one from when it was displayed.
    const isView = id && typeof html === "string" && html.startsWith('<div class="ipyray-still');
    const still: Still | undefined = stills.get(id) ?? (isView ? { html } : undefined);
    if (!still) return [output];
    if (isView) delete data["text/html"];
    if (still.text) data["text/plain"] = still.text;
    const copy = {
      output_type: "display_data",
      data: { "text/html": `<div class="ipyray-saved">${STYLE}${still.html}</div>` },
      metadata: { ipyray_still_of: id },
    };
    return [{ ...output, data }, copy];
  });
}
