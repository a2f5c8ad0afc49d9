import type { Application } from "../../discord/application.ts";
import { ok, type Verdict, warning } from "./finding.ts";

/** An operator may have pages of their own, so any addresses will do. */
export function judgePolicies({ hasPolicies }: Application, pageUrl: string | undefined): Verdict {
  if (hasPolicies) return ok("The app links to a privacy policy and to terms.");
  return warning(
    "The app lacks a privacy policy or terms, without which Discord will not verify it.",
    pageUrl ? toPaste(pageUrl) : "Run `downfall deploy`, which prints their addresses.",
  );
}

export function toPaste(pageUrl: string): string {
  const at = (path: string): string => new URL(path, pageUrl).href;
  return (
    `On the app's General Information page, paste ${at("/terms")} as its Terms of Service URL, ` +
    `and ${at("/privacy")} as its Privacy Policy URL.`
  );
}
