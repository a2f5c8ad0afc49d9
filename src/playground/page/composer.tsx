import type { VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { Action, Channel } from "../protocol.ts";
import type { Choice } from "../stand-in/model.ts";
import { Icon } from "./avatar.tsx";
import { act, useViewer } from "./connection.ts";
import { Sheet } from "./sheet.tsx";
import { entriesOf, readLine, typing } from "./slash.ts";
import { type Suggestion, suggestCommands, suggestOptions } from "./suggestions.ts";
import { candidatesFor, valuesOf } from "./values.ts";
import { Starters } from "./welcome.tsx";

/** The slash-command box. */
export function Composer({ channel }: { channel: Channel }): VNode {
  const { scene, screen, words, send } = useViewer();
  const say = words.composer;
  const [text, setText] = useState("");
  const [listing, setListing] = useState(false);
  const [moved, setMoved] = useState<number>();
  const [complaint, setComplaint] = useState<string>();
  const [starting, setStarting] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const listId = useId();

  const entries = entriesOf(channel.commands, screen.locale);
  const users = [
    ...scene.screens.filter((it) => it !== screen),
    ...scene.members,
    screen,
    scene.bot,
  ];
  const channels = [screen.server, ...screen.otherChannels];
  const candidates = candidatesFor({ users, channels, roles: scene.roles }, screen.locale);
  const line = readLine(text, entries);
  const current = line && typing(line);
  const { values = {}, problem = undefined } = line ? valuesOf(line, candidates, words) : {};
  const target = line && { userId: screen.id, placeId: channel.id, command: line.entry.command };
  const choices = useChoices(
    target && current?.field.option.autocomplete
      ? {
          kind: "autocomplete",
          ...target,
          values: { ...values, [current.field.option.name]: current.text },
        }
      : undefined,
  );
  const suggestions = line
    ? suggestOptions(line, candidates, choices)
    : suggestCommands(text, entries);
  // Enter sends a line that is ready. Otherwise it takes the first suggestion.
  const active = moved ?? (line && !problem && current?.text !== "" ? -1 : 0);

  function write(next: string): void {
    setText(next);
    setListing(true);
    setMoved(undefined);
    setComplaint(undefined);
    input.current?.focus();
  }

  async function submit(): Promise<void> {
    setListing(true);
    if (!target) return setComplaint(say.notACommand);
    if (problem) return setComplaint(problem);
    write("");
    setListing(false);
    if (!(await send({ kind: "run", ...target, values }))) setText((typed) => typed || text);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const shown = listing ? suggestions : [];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const completes = event.key === "Tab" && !event.shiftKey && text !== "";
    const taken = shown[completes ? Math.max(active, 0) : event.key === "Enter" ? active : -1];
    if (event.key === "Escape") setListing(false);
    if (event.isComposing || !(taken || step)) return;
    event.preventDefault();
    if (taken) write(taken.text);
    else if (step && shown.length > 0) {
      setMoved((Math.max(active, -step) + step + shown.length) % shown.length);
    } else setListing(true);
  }

  const title = current
    ? `${current.field.label} · ${current.field.description}`
    : line
      ? `/${line.entry.label} · ${line.entry.description}`
      : say.commands;
  return (
    <form
      class="composer"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      {listing && (
        <div class="suggestions">
          <h4 aria-live="polite" class={complaint ? "complaint" : ""}>
            {complaint ?? title}
          </h4>
          <Suggestions id={listId} all={suggestions} active={active} take={write} />
        </div>
      )}
      <div class="box">
        <button type="button" aria-label={say.start} onClick={() => setStarting(true)}>
          <Icon name="plus" />
        </button>
        <input
          ref={input}
          type="text"
          role="combobox"
          aria-label={say.command}
          aria-expanded={listing}
          aria-controls={listId}
          aria-activedescendant={listing && active >= 0 ? `${listId}-${active}` : undefined}
          placeholder={say.placeholder}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterkeyhint="send"
          value={text}
          onInput={(event) => write(event.currentTarget.value)}
          onClick={() => setListing(true)}
          onBlur={() => setListing(false)}
          onKeyDown={onKeyDown}
        />
        <button type="submit" aria-label={say.send} disabled={text === ""} onMouseDown={keepFocus}>
          <Icon name="send" />
        </button>
      </div>
      {starting && (
        <Sheet title={say.start} words={words} onClose={() => setStarting(false)}>
          <Starters channel={channel} onStart={() => setStarting(false)} />
        </Sheet>
      )}
    </form>
  );
}

interface ListProps {
  readonly id: string;
  readonly all: readonly Suggestion[];
  readonly active: number;
  readonly take: (text: string) => void;
}

function Suggestions({ id, all, active, take }: ListProps): VNode {
  const { words } = useViewer();
  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: "nearest" });
  }, [id, active]);
  return (
    <div
      id={id}
      role="listbox"
      aria-label={words.composer.suggestions}
      tabIndex={-1}
      onMouseDown={keepFocus}
    >
      {all.map(({ title, hint, text }, index) => (
        <button
          key={index}
          id={`${id}-${index}`}
          type="button"
          role="option"
          class="option"
          tabIndex={-1}
          aria-selected={index === active}
          onClick={() => take(text)}
        >
          <span>
            <b>{title}</b>
            {hint && <small>{hint}</small>}
          </span>
        </button>
      ))}
    </div>
  );
}

function keepFocus(event: Event): void {
  event.preventDefault();
}

/** Asks the bot once typing pauses. Choices for an earlier question are never shown. */
function useChoices(question: Action | undefined): readonly Choice[] {
  const asked = JSON.stringify(question);
  const [answer, setAnswer] = useState<{ asked: string; choices?: readonly Choice[] }>();
  useEffect(() => {
    if (!asked) return undefined;
    const timer = setTimeout(
      async () => setAnswer({ asked, ...(await act(JSON.parse(asked))) }),
      80,
    );
    return () => clearTimeout(timer);
  }, [asked]);
  return (answer?.asked === asked && answer?.choices) || [];
}
