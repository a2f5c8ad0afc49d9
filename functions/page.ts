import { fileURLToPath } from "node:url";
import { keptAwake } from "../src/app/rehearsal/awake.ts";
import { rehearsalOf } from "../src/app/rehearsal/page.ts";
import { createPage } from "../src/board/routes.ts";
import { parts, signer } from "./parts.ts";

const folder = fileURLToPath(new URL("board", import.meta.url));

const page = { ...parts, signer, folder };

export const handler = keptAwake(page, createPage(page), rehearsalOf(page));
