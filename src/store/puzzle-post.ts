import { type DailyPost, newPost, postSchema } from "../puzzle/post.ts";
import type { Document } from "./documents.ts";

export function postDocument(server: string): Document<DailyPost> {
  const key = { pk: `server#${server}`, sk: "puzzle-post" };
  return { key, schema: postSchema, blank: newPost(server) };
}
