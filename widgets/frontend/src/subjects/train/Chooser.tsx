/** A button that opens a list of checkboxes. */

import { useRef, useState } from "preact/hooks";
import { Icon } from "../../ui/marks";

interface Props {
  title: string;
  label: string;
  options: [id: string, text: string][];
  chosen: string[];
  limit?: number;
  choose(ids: string[]): void;
}

export function Chooser({ title, label, options, chosen, limit = Infinity, choose }: Props) {
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const closeOnEscape = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || !isOpen) return;
    event.stopPropagation();
    setOpen(false);
    opener.current?.focus();
  };
  const closeOnLeaving = ({ currentTarget, relatedTarget }: FocusEvent) =>
    (currentTarget as Element).contains(relatedTarget as Node) || setOpen(false);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only closes the list that its button opens
    <div class="chooser" tabIndex={-1} onKeyDown={closeOnEscape} onFocusOut={closeOnLeaving}>
      <button
        ref={opener}
        type="button"
        class="button"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {title} <Icon name="down" />
      </button>
      {isOpen && (
        <fieldset aria-label={label}>
          {options.map(([id, text]) => {
            const isChosen = chosen.includes(id);
            return (
              <label key={id} class="row" title={text}>
                <input
                  type="checkbox"
                  checked={isChosen}
                  disabled={!isChosen && chosen.length >= limit}
                  onChange={() =>
                    choose(isChosen ? chosen.filter((x) => x !== id) : [...chosen, id])
                  }
                />
                <span class="clip">{text}</span>
              </label>
            );
          })}
        </fieldset>
      )}
    </div>
  );
}
