/** Asks the kernel for a log again and again, with one request under way at a time. */

import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Channel } from "../../data/channel";

/** Milliseconds between requests. A log that is slow to read is asked for less often. */
const PERIOD = 1500;
const PAUSE_FACTOR = 4;
const MAX_PAUSE = 15_000;
/** These last, so asking again would not help. */
const FINAL_PROBLEMS = ["log_of_plain_driver", "request_unknown", "closed"];

interface Log {
  text: string;
  digest: string;
  is_tail: boolean;
  pid: number | null;
  has_ended: boolean;
  notes: string[];
}

export interface LogState {
  /** The last good answer. It stays when a later request fails. */
  log?: Log | undefined;
  problem?: string;
  /** Whether the request waits for a running cell. */
  isWaiting?: boolean;
  isFinal?: boolean;
}

/** Whether the element is on screen, in a browser tab that is in front. */
export function useIsVisible(ref: RefObject<Element | null>): boolean {
  const [isInView, setInView] = useState(false);
  const [isInFront, setInFront] = useState(!document.hidden);
  useEffect(() => {
    const observer = new IntersectionObserver((all) => setInView(!!all.at(-1)?.isIntersecting));
    const onChange = () => setInFront(!document.hidden);
    if (ref.current) observer.observe(ref.current);
    document.addEventListener("visibilitychange", onChange);
    return () => {
      observer.disconnect();
      document.removeEventListener("visibilitychange", onChange);
    };
  }, [ref]);
  return isInView && isInFront;
}

/** While it is paused, it still fetches a log that it has never shown. */
export function useLog(
  channel: Channel | null,
  request: object | null,
  isVisible: boolean,
  isPaused: boolean,
): LogState {
  const key = JSON.stringify(request);
  const [shown, show] = useState<LogState & { key?: string }>({});
  const latest = useRef(shown);
  const turn = useRef<Promise<unknown>>(Promise.resolve());
  const isWaiting = useRef(false);

  useEffect(() => {
    if (!channel || key === "null" || !isVisible) return;
    let isWanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const state = (): LogState => (latest.current.key === key ? latest.current : {});
    const update = (next: LogState) => {
      latest.current = { ...next, key };
      show(latest.current);
    };
    const onWaiting = () => {
      isWaiting.current = true;
      show({ ...latest.current });
    };
    const fetch = async () => {
      const { log: before, isFinal } = state();
      if (!isWanted || isFinal || (isPaused && before)) return;
      const began = Date.now();
      const asked = { ...JSON.parse(key), want: "log", digest: before?.digest };
      const { problem, problem_codes = [], ...reply } = await channel.ask<Log>(asked, onWaiting);
      const took = isWaiting.current ? 0 : Date.now() - began;
      isWaiting.current = false;
      if (!isWanted) return show({ ...latest.current });
      const isLasting = problem_codes.some((code) => FINAL_PROBLEMS.includes(code));
      const log = { ...reply, text: reply.text ?? before?.text ?? "" } as Log;
      update(
        problem ? { log: before, problem, isFinal: isLasting } : { log, isFinal: log.has_ended },
      );
      const pause = Math.max(problem ? 2 * PERIOD : PERIOD, PAUSE_FACTOR * took);
      timer = setTimeout(next, Math.min(pause, MAX_PAUSE));
    };
    const next = () => {
      turn.current = turn.current.then(fetch, fetch);
    };
    next();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [channel, key, isVisible, isPaused]);

  return { ...(shown.key === key ? shown : {}), isWaiting: isWaiting.current };
}
