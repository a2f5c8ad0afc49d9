// Discord's markdown as elements. No HTML is ever parsed, so text can only be text.
import { type ComponentChild, h, type VNode } from "preact";
import { useViewer } from "./connection.ts";
import { channelsOf } from "./inbox.ts";
import { timestamp } from "./timestamps.ts";

type Rule = readonly [pattern: RegExp, draw: (...groups: string[]) => ComponentChild];

const wrap = (tag: string) => (text: string) => h(tag, {}, inline(text));

const BLOCKS: readonly Rule[] = [
  [/```(?:\w*\n)?([\s\S]+?)```\n?/y, (code) => <pre>{code}</pre>],
  [/(#{1,3}) (.+)\n?/y, (marks, text) => <p class={`heading-${marks.length}`}>{inline(text)}</p>],
  [/-# (.+)\n?/y, (text) => <p class="subtext">{inline(text)}</p>],
  [/>>> ([\s\S]+)/y, (text) => <blockquote>{read(text, BLOCKS)}</blockquote>],
  [
    /((?:> .*\n?)+)/y,
    (lines) => <blockquote>{read(lines.replace(/^> /gm, ""), BLOCKS)}</blockquote>,
  ],
  [/((?: *[-*] .+\n?)+)/y, (lines) => <ul>{items(lines)}</ul>],
  [/((?: *\d+\. .+\n?)+)/y, (lines) => <ol start={Number.parseInt(lines, 10)}>{items(lines)}</ol>],
  [/(.+)\n?/y, wrap("p")],
  [/\n/y, () => <br />],
];

const INLINES: readonly Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, (mark) => mark],
  [/(`{1,2})(.+?)\1/y, (_, code) => <code>{code}</code>],
  [/<([@#])[!&]?(\d+)>/y, (mark, id) => <Mention mark={mark} id={id} />],
  [/<(\/[^:<>]+):\d+>/y, (command) => <span class="mention">{command}</span>],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, (time, style) => <Time seconds={time} style={style} />],
  [/\[([^\]]+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (text, url) => link(url, text)],
  [/<?(https?:\/\/[^\s<>]*[^\s<>.,:;)])>?/y, (url) => link(url, url)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/y, wrap("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/y, wrap("u")],
  [/~~((?:\\.|[^\\])+?)~~/y, wrap("s")],
  [/\*(?!\s)((?:\\.|\*\*|[^\\*])+?)\*(?!\*)/y, wrap("em")],
  [/\b_((?:\\.|[^\\_])+?)_\b/y, wrap("em")],
];

export function Markdown({ text }: { text: string }): VNode {
  return <div class="markdown">{read(text, BLOCKS)}</div>;
}

function inline(text: string): ComponentChild[] {
  return read(text, INLINES);
}

/** At each point the first rule that matches is drawn; where none does, the character is text. */
function read(text: string, rules: readonly Rule[]): ComponentChild[] {
  const parts: ComponentChild[] = [];
  for (let at = 0; at < text.length; ) {
    const [length, part] = step(text, at, rules);
    at += length;
    if (typeof part === "string" && typeof parts.at(-1) === "string") {
      parts.push(`${parts.pop()}${part}`);
    } else parts.push(part);
  }
  return parts;
}

function step(text: string, at: number, rules: readonly Rule[]): [number, ComponentChild] {
  for (const [pattern, draw] of rules) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return [match[0].length, draw(...match.slice(1))];
  }
  return [1, text[at]];
}

function items(lines: string): VNode[] {
  return [...lines.matchAll(/^ *\S+ (.+)/gm)].map(([, text = ""]) => wrap("li")(text));
}

function link(url: string, text: string): VNode {
  return (
    <a href={url} target="_blank" rel="noreferrer">
      {text}
    </a>
  );
}

function Mention({ mark, id }: { mark: string; id: string }): VNode {
  const { scene, screen, words } = useViewer();
  const all = [
    scene.bot,
    ...scene.screens.map(({ id, name, nickname }) => ({ id, name: nickname ?? name })),
    ...scene.members,
    ...scene.roles,
    ...channelsOf(screen),
  ];
  const name = all.find((it) => it.id === id)?.name ?? words.message.unknown;
  return <span class="mention">{mark + name}</span>;
}

function Time({ seconds, style = "f" }: { seconds: string; style?: string }): VNode {
  const { now, screen } = useViewer();
  const as = (it: string): string => timestamp(Number(seconds) * 1000, it, now, screen.locale);
  return <time title={as("F")}>{as(style)}</time>;
}
