// Discord shows commands in the language of the app, whichever language the bot speaks.
import type { Words } from "./en.ts";

type Names = Readonly<Record<string, readonly [name: string, description: string]>>;

const made = new Map<string, Words>();

/** The same sentences, naming each command as an app in another language has it. */
export function withCommandsOf(app: Words, words: Words): Words {
  if (app === words) return words;
  const key = `${app.language.name} ${words.language.name}`;
  const adapted = made.get(key) ?? (mapText(words, (text) => rename(text, words, app)) as Words);
  made.set(key, adapted);
  return adapted;
}

function mapText(part: unknown, change: (text: string) => string): unknown {
  if (typeof part === "string") return change(part);
  if (typeof part === "function") return (...given: unknown[]) => mapText(part(...given), change);
  if (Array.isArray(part)) return part.map((it) => mapText(it, change));
  if (typeof part !== "object" || part === null) return part;
  return Object.fromEntries(Object.entries(part).map(([key, it]) => [key, mapText(it, change)]));
}

/** Sentences quote a command as code. In a user's text, the backtick is escaped. */
function rename(text: string, from: Words, to: Words): string {
  const translate = (names: (words: Words) => Names, name: string, prefix = ""): string => {
    const key = keyOf(names(from), name, prefix);
    return names(to)[key]?.[0] ?? name;
  };
  return text.replace(/(?<!\\)`\/([^\s`]+) ([^\s`]+)([^`]*)`/g, (_, group, command, rest) => {
    const name = translate((it) => it.commands, command, `${keyOf(from.groups, group)} `);
    const options = String(rest).replace(/[^\s:]+(?=:)/g, (option) =>
      translate((it) => it.options, option),
    );
    return `\`/${translate((it) => it.groups, group)} ${name}${options}\``;
  });
}

function keyOf(names: Names, name: string, prefix = ""): string {
  return Object.keys(names).find((key) => key.startsWith(prefix) && names[key]?.[0] === name) ?? "";
}
