import { LESSONS, startOf } from "../../src/coach/model/lessons.ts";

/** The position of one of the tutorial's lessons, with the front to move. */
export function lessonGame(name: string) {
  const lesson = LESSONS.find((each) => each.name === name);
  if (!lesson) throw new Error(`There is no lesson "${name}".`);
  return startOf(lesson);
}
