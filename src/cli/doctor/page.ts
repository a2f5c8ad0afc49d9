import { ASK_PATH, type Ask } from "../../board/protocol.ts";
import { transmit } from "../../discord/transport.ts";
import { SECOND } from "../../system/time.ts";
import { examine, type Finding, failed, ok } from "./finding.ts";

/** To refuse a key the page must read its secret, so a refusal shows that it reaches the table. */
const FALSE_KEY: Ask = { ask: "open", key: "doctor" };

/** `url` is any address on the page's host. */
export function examinePage(url: string, cure: string): Promise<Finding> {
  return examine("page", cure, async () => {
    const [lessons, asks] = [new URL("/learn", url).href, new URL(ASK_PATH, url).href];
    const signal = AbortSignal.timeout(15 * SECOND);
    const page = await transmit(lessons, { method: "GET", headers: {}, signal });
    if (!(await page.text()).includes('src="/board/')) {
      return failed(`${lessons} answers with status ${page.status}, and not with the page.`, cure);
    }
    const headers = { "Content-Type": "application/json" };
    const body = JSON.stringify(FALSE_KEY);
    const answer = await transmit(asks, { method: "POST", headers, body, signal });
    if (!(await answer.text()).includes('"refused"')) {
      return failed(`It loads, but opening a board gives status ${answer.status}.`, cure);
    }
    return ok(`It is there, and refuses a false key. Try it at ${lessons}`);
  });
}
