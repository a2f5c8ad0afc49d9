/** Why something was not done. It is a value, since nothing went wrong, and the screens word it. */
export interface Refused<Code extends string = string> {
  readonly kind: "refused";
  readonly code: Code;
  /** Whom it is about, if its wording names someone. */
  readonly user?: string;
  /** In the words of whoever decided it. */
  readonly reason?: string | undefined;
}

export function refuse<const Code extends string>(code: Code): Refused<Code> {
  return { kind: "refused", code };
}

export function isRefused(value: unknown): value is Refused {
  return Object(value).kind === "refused";
}
