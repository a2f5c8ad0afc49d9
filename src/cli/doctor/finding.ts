import { causeOf } from "../errors.ts";

export type Verdict =
  | { readonly status: "ok" | "skipped"; readonly detail: string }
  | { readonly status: "warning" | "failed"; readonly detail: string; readonly cure: string };

export type Finding = { readonly check: string } & Verdict;

export const ok = (detail: string): Verdict => ({ status: "ok", detail });
export const skipped = (detail: string): Verdict => ({ status: "skipped", detail });
export const warning = (detail: string, cure: string): Verdict => ({
  status: "warning",
  detail,
  cure,
});
export const failed = (detail: string, cure: string): Verdict => ({
  status: "failed",
  detail,
  cure,
});

/** A check that cannot be made has failed, with this cure, and the others go on. */
export async function examine(
  check: string,
  cure: string,
  judge: () => Promise<Verdict> | Verdict,
): Promise<Finding> {
  try {
    return { check, ...(await judge()) };
  } catch (error) {
    return { check, ...failed(`It could not be checked: ${causeOf(error)}`, cure) };
  }
}

export function isHealthy(findings: readonly Finding[]): boolean {
  return findings.every(({ status }) => status !== "failed");
}

export function reportOf(findings: readonly Finding[]): string {
  const rows = findings.flatMap((finding) => {
    const status = finding.status === "failed" ? "FAILED" : finding.status;
    const head = status.padEnd(9) + finding.check.padEnd(10);
    const cure = "cure" in finding ? [" ".repeat(head.length) + finding.cure] : [];
    return [head + finding.detail, ...cure];
  });
  const failures = findings.filter(({ status }) => status === "failed").map(({ check }) => check);
  const total = failures.length > 0 ? `To put right: ${failures.join(", ")}.` : "No check failed.";
  return [...rows, "", total].join("\n");
}
