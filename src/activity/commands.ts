import { privately } from "../discord/answer.ts";
import { command, type Handler } from "../player/handlers.ts";
import { isRefused } from "../system/refusal.ts";
import { readActivity } from "./actions.ts";
import { activityScreen } from "./screens.ts";

export const activityHandlers: Handler[] = [
  command({
    name: "downfall-admin stats",
    options: {},
    async run(request) {
      const activity = await readActivity(request);
      return isRefused(activity) ? activity : privately(activityScreen(request.words, activity));
    },
  }),
];
