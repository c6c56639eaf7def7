/** The browser's own notifications. The kernel words them, and they need no view to be drawn. */

export interface Announcement {
  title: string;
  body: string;
  /** The same for the same news, whichever view or browser tab gets it. */
  tag: string;
}

const CHOICE = "ipyray-notify";
const SHOWN = "ipyray-notified";
const REPEAT_AFTER_MS = 15_000;
/** Sent to the window when the choice changes. Other browser tabs get `storage` instead. */
export const CHANGED = "ipyray-notify";

export function isOn(): boolean {
  try {
    return Notification.permission === "granted" && localStorage.getItem(CHOICE) === "on";
  } catch {
    return false; // the browser has no notifications, or this frame has no storage
  }
}

/** Resolves to why notifications cannot be turned on, if they cannot. */
export async function turn(on: boolean): Promise<string | null> {
  if (!isSecureContext)
    return "Browsers allow notifications only on HTTPS or localhost. Open Jupyter at such an address, or pass notify= to ipyray.watch().";
  try {
    if (on && (await Notification.requestPermission()) !== "granted")
      return "The browser did not allow notifications. Allow them in its settings for this site, and try again.";
    localStorage.setItem(CHOICE, on ? "on" : "off");
  } catch {
    return "This page cannot show notifications. Pass notify= to ipyray.watch() instead.";
  }
  dispatchEvent(new Event(CHANGED));
  return null;
}

/** Each view has its own copy of this module, so what was shown is noted in the storage. */
export function announce({ title, body, tag }: Announcement): void {
  if (!isOn()) return;
  try {
    const shown: [tag: string, time: number][] = JSON.parse(localStorage.getItem(SHOWN) ?? "[]");
    const recent = shown.filter(([, time]) => Math.abs(Date.now() - time) < REPEAT_AFTER_MS);
    if (recent.some(([other]) => other === tag)) return;
    new Notification(title, { body, tag }).onclick = () => focus();
    localStorage.setItem(SHOWN, JSON.stringify([...recent, [tag, Date.now()]]));
  } catch {
    // Browsers on phones grant the permission, and then show notifications only for service workers.
  }
}
