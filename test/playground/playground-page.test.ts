import { describe, expect, test } from "vitest";
import { literal } from "../../src/discord/markup.ts";
import { Markdown } from "../../src/playground/page/markdown.tsx";
import { entriesOf, readLine } from "../../src/playground/page/slash.ts";
import { suggestCommands, suggestOptions } from "../../src/playground/page/suggestions.ts";
import { timestamp } from "../../src/playground/page/timestamps.ts";
import { candidatesFor, valuesOf } from "../../src/playground/page/values.ts";
import { wordsIn } from "../../src/playground/words/languages.ts";

const en = wordsIn("en");

describe("the command box", () => {
  const part = (type, name, fr, more) => ({
    type,
    name,
    name_localizations: { fr },
    description: name,
    ...more,
  });
  const send = part(1, "send", "envoyer", {
    options: [
      part(3, "text", "texte", { required: true, autocomplete: true }),
      part(6, "to", "à"),
      part(4, "delay", "délai", { choices: [{ name: "A day", value: 24 }] }),
      part(5, "urgent", "urgent"),
    ],
  });
  const quick = {
    name: "Quick · at once",
    name_localizations: { fr: "Rapide · sans délai" },
    value: "q",
  };
  const sort = part(1, "sort", "trier", {
    options: [
      part(3, "mode", "mode", { choices: [quick] }),
      part(7, "channel", "salon"),
      part(8, "role", "rôle"),
      part(4, "days", "jours", { min_value: 1, max_value: 30 }),
      part(3, "name", "nom", { max_length: 3 }),
    ],
  });
  const commands = [
    part(1, "mail", "courrier", { options: [send, part(1, "read", "lire"), sort] }),
  ];
  const entries = entriesOf(commands, "fr");
  const candidates = candidatesFor(
    {
      users: [{ id: "7", name: "Player Two" }],
      channels: [{ id: "8", name: "club" }],
      roles: [{ id: "9", name: "Players" }],
    },
    "fr",
  );
  const read = (text) => valuesOf(readLine(text, entries), candidates, en);
  const suggest = (text) =>
    suggestOptions(readLine(text, entries), candidates, [{ name: "Hi", value: "hi" }]).map((it) =>
      it.text.replace("/mail send ", ""),
    );

  test.each([
    ["/mail send text:2 + 7", { text: "2 + 7" }],
    ["/mail send 2+7 urgent:false", { text: "2+7", urgent: false }],
    ["/courrier envoyer à:@player two texte:a:b délai:24", { to: "7", text: "a:b", delay: 24 }],
    ["/mail send text: x delay:A day", { text: "x", delay: 24 }],
    ["/Mail read", {}],
    ["/mail send x urgent:vrai", { text: "x", urgent: true }],
    ["/courrier trier mode:Rapide", { mode: "q" }],
    ["/courrier trier mode:rapide · sans delai", { mode: "q" }],
    ["/mail sort mode:Quick salon:#club role:Players", { mode: "q", channel: "8", role: "9" }],
    ["/courrier envoyer Texte:x delai:24", { text: "x", delay: 24 }],
  ])("reads %s", (text, values) => {
    expect(read(text)).toEqual({ values });
  });

  test("says what is missing or wrong", () => {
    expect(read("/mail send").problem).toBe("This command needs texte.");
    expect(read("/mail send text:x to:nobody").problem).toBe("à must be @Player Two.");
    expect(read("/mail sort mode:Lent").problem).toBe("mode must be Rapide.");
    expect(read("/mail sort days:1.5").problem).toBe("jours must be a whole number from 1 to 30.");
    expect(read("/mail sort name:four").problem).toBe("nom must have at most 3 characters.");
    expect(readLine("/mail sending", entries)).toBeUndefined();
  });

  test("suggests commands, then values, then the options that are left", () => {
    expect(suggestCommands("/env", entries)).toMatchObject([{ text: "/courrier envoyer texte:" }]);
    expect(suggest("/mail send text:")).toEqual(["texte:hi "]);
    expect(suggest("/mail send text:x ")).toEqual(["text:x à:", "text:x délai:", "text:x urgent:"]);
    expect(suggest("/mail send to:tw")).toEqual(["à:@Player Two "]);
    expect(suggest("/mail sort channel:")).toEqual(["/mail sort salon:#club "]);
    expect(suggest("/mail send de")).toContain("délai:");
    expect(suggest("/mail send ur")).toContain("urgent:");
  });
});

describe("markdown", () => {
  function outline(node) {
    if (Array.isArray(node)) return node.map(outline).join("");
    if (typeof node !== "object") return node ?? "";
    return `${node.props.class ?? node.type.name ?? node.type}(${outline(node.props.children)})`;
  }
  const draw = (text) => outline(Markdown({ text }).props.children);

  test.each([
    ["## Title\n-# small", "heading-2(Title)subtext(small)"],
    ["**a *b* c** `**d**`", "p(strong(a em(b) c) code(**d**))"],
    ["- a\n- b\n1. c", "ul(li(a)li(b))ol(li(c))"],
    ["> a\n> b\n\nc", "blockquote(p(a)p(b))br()p(c)"],
    ["```\n<b>\n```", "pre(<b>\n)"],
    ["<@12> <t:5:R> snake_case_name", "p(Mention() Time() snake_case_name)"],
    ["<img src=x> [a](javascript:b)", "p(<img src=x> [a](javascript:b))"],
  ])("draws %j", (text, drawn) => {
    expect(draw(text)).toBe(drawn);
  });

  test.each(["**x**", "# <@1> `y`", "- [a](https://example.org)", "a\\_b_ 🎲"])(
    "shows %s as it was typed, once the bot has escaped it",
    (name) => {
      expect(draw(`**${literal(name)}**`)).toBe(`p(strong(${name}))`);
    },
  );

  test("tells a relative time in the reader's language", () => {
    expect(timestamp(3 * 86_400_000 - 5000, "R", 0, "fr")).toBe("dans 3 jours");
    expect(timestamp(0, "R", 7_200_000, "en-US")).toBe("2 hours ago");
  });
});
