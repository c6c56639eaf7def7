/** A message from the kernel. Text between backticks is shown as code. Nothing is read as HTML. */

import { CODE_SPAN } from "../generated/constants";

export function Message({ text }: { text: string | null | undefined }) {
  const parts = (text ?? "").split(new RegExp(CODE_SPAN));
  return <>{parts.map((part, i) => (i % 2 ? <code key={i}>{part}</code> : part))}</>;
}
