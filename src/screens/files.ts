import type { File } from "../discord/message.ts";

export function jsonFile(name: string, value: object): File {
  return { name: `${name}.json`, bytes: Buffer.from(`${JSON.stringify(value)}\n`) };
}
