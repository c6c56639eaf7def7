import { useState } from "preact/hooks";
import { Copy } from "../ui/controls";
import { duration } from "../ui/format";
import type { Player } from "./player";
import { fullTime, isWithin, parseTime, ROUNDING, timeOfDay } from "./times";
import type { Link } from "./useLink";

/** A field for a time to go to, and a button that copies the moment on screen. */
export function GoTo({ player, link }: { player: Player; link: Link | undefined }) {
  const { start, end, range } = player;
  const shown = player.heartbeat.now;
  const [refusal, setRefusal] = useState<[shown: number, text: string] | null>(null);
  const error = refusal?.[0] === shown ? refusal[1] : "";
  const forms = `Type a time of day such as ${timeOfDay(shown).slice(0, 8)}, a date and time such as ${fullTime(shown)}, or an offset: 90 or 5m from the start, -30s from the end.`;
  const go = (field: HTMLInputElement) => {
    const time = parseTime(field.value, range, shown);
    if (time !== null && isWithin(range, time)) {
      field.value = "";
      setRefusal(null);
      return player.seek(time + ROUNDING);
    }
    player.pause();
    const outside = `That time is outside the recording, which runs from ${fullTime(start)} to ${fullTime(end)} (${duration(end - start)}).`;
    setRefusal([shown, time === null ? `That is not a time. ${forms}` : outside]);
  };
  return (
    <>
      <div class="go-to">
        <input
          class="search"
          aria-label="Go to time"
          aria-invalid={Boolean(error)}
          placeholder="Go to time"
          enterKeyHint="go"
          title={forms}
          onInput={() => setRefusal(null)}
          onKeyDown={({ key, currentTarget }) => key === "Enter" && go(currentTarget)}
        />
        <Copy text={link?.url ?? fullTime(shown)}>{link ? "Copy link" : "Copy time"}</Copy>
      </div>
      <p class="refusal t-fail small" role="alert">
        {error || link?.problem}
      </p>
    </>
  );
}
