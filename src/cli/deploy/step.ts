import { causeOf } from "../cause.ts";

/** Announces a step and runs it. A failure names the step, the cause and the cure. */
export async function step<T>(
  name: string,
  cure: string | ((cause: unknown) => string),
  work: () => Promise<T>,
): Promise<T> {
  console.error(`${name}…`);
  try {
    return await work();
  } catch (cause) {
    const advice = typeof cure === "string" ? cure : cure(cause);
    throw new Error(`${name} failed: ${causeOf(cause)}\n${advice}`, { cause });
  }
}
