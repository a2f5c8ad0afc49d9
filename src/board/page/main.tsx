import { type JSX, render } from "preact";
import { App } from "./app.tsx";
import { wakeSound } from "./face/sound.ts";
import { takeKey } from "./link.ts";
import { type Session, startSession } from "./session.ts";
import { fitsFont, loadTutorial, loadWords, Reader, type Words } from "./words.ts";

let words: Words | undefined;
let latest: Session | undefined;

function show(reader: Words, screen: JSX.Element, names: readonly string[] = []): void {
  const root = document.getElementById("page");
  document.documentElement.lang = reader.language;
  document.body.classList.toggle("plain-font", !fitsFont(reader, names));
  if (root) render(<Reader value={reader}>{screen}</Reader>, root);
}

/** The server knows the player's language, so no words are fetched until it has answered. */
async function showSession(session: Session): Promise<void> {
  latest = session;
  const { sheet, status } = session;
  if (!words && status === "asking") return;
  if (!words || (sheet && sheet.language !== words.language)) {
    const loading = loadWords(sheet ? [sheet.language] : navigator.languages);
    const before = words;
    words = await (before ? loading.catch(() => before) : loading);
  }
  const names = latest.sheet && "names" in latest.sheet ? Object.values(latest.sheet.names) : [];
  show(words, <App session={latest} />, names);
}

async function showLessons(): Promise<void> {
  const asked = new URLSearchParams(location.search).get("lang");
  const [reader, { Lessons }] = await Promise.all([
    loadWords(asked ? [asked] : navigator.languages),
    import("./screens/lessons.tsx"),
  ]);
  show(reader, <Lessons tutorial={await loadTutorial(reader)} />);
}

/** With no words, all that can be offered is the button in the HTML, which loads the page again. */
function giveUp(error: unknown): void {
  document.body.classList.add("failed");
  console.error(error);
}

takeKey();
for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
  addEventListener(gesture, wakeSound, { capture: true });
}
document.getElementById("reload")?.addEventListener("click", () => location.reload());
if (location.pathname.startsWith("/learn")) showLessons().catch(giveUp);
else startSession((session) => void showSession(session).catch(giveUp));
