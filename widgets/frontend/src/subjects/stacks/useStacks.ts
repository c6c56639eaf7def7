/** Asks the kernel for stacks. A dump pauses the process, so only a click does that. */

import { useContext, useState } from "preact/hooks";
import { ChannelContext } from "../../data/channel";

export interface Frame {
  function: string;
  file: string;
  line: number | null;
  is_rays: boolean;
}

export interface Thread {
  name: string;
  /** The function through which it entered Ray, if it is inside Ray now. */
  ray_call: string | null;
  /** The innermost first. */
  frames: Frame[];
  frames_left_out: number;
}

/** Processes that are at the same place. */
export interface Group {
  ranks: number[];
  is_late: boolean;
  threads: Thread[];
  threads_left_out: number;
}

export interface Stacks {
  time: number;
  groups: Group[];
  groups_left_out: number;
  note: string;
}

export interface StackOwner {
  kind: "run" | "actor" | "task";
  name: string;
}

interface State {
  /** The last good answer. It stays when a later request fails. */
  stacks?: Stacks | undefined;
  problem?: string;
  isReading?: boolean;
  /** Whether the request waits for a running cell. */
  isWaiting?: boolean;
}

export interface StackReader extends State {
  isReplay: boolean;
  /** It is missing where there is no kernel to ask. */
  read?: () => void;
}

export function useStacks(owner: StackOwner): StackReader {
  const channel = useContext(ChannelContext);
  const [byOwner, setByOwner] = useState<Record<string, State>>({});
  const state = byOwner[owner.name] ?? {};
  const setState = (next: State) => setByOwner((all) => ({ ...all, [owner.name]: next }));
  const isReplay = channel?.heartbeat.state === "replay";
  if (isReplay || !channel?.connected) return { ...state, isReplay };
  const read = async () => {
    if (state.isReading) return;
    const { stacks } = state;
    setState({ stacks, isReading: true });
    const onWaiting = () => setState({ stacks, isReading: true, isWaiting: true });
    const { problem, ...reply } = await channel.ask<Stacks>(
      { ...owner, want: "stacks" },
      onWaiting,
    );
    setState(problem ? { stacks, problem } : { stacks: reply as Stacks });
  };
  return { ...state, isReplay, read };
}
