export function causeOf(error: unknown): string {
  // A connection refused at several addresses is an error with no message of its own.
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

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
