import { lines, literal } from "../discord/markup.ts";
import { type Message, withLinks } from "../discord/message.ts";
import type { Request } from "../player/request.ts";

/** Adds what Discord's terms ask for: how to report a problem, the privacy policy and the terms. */
export function withLegal(message: Message, { words, contact, links }: Request): Message {
  const say = words.legal;
  const report = contact ? say.report({ contact: literal(contact) }) : say.reportNoContact;
  return withLinks({ ...message, content: lines(message.content, report) }, [
    { label: say.privacy, url: links?.at("/privacy") },
    { label: say.terms, url: links?.at("/terms") },
  ]);
}
