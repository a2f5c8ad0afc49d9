import { fileURLToPath } from "node:url";
import { createPage } from "../src/board/routes.ts";
import { parts, signer } from "./parts.ts";

const folder = fileURLToPath(new URL("board", import.meta.url));

export const handler = createPage({ ...parts, signer, folder });
