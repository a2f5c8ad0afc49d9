import { type Button, button } from "../discord/components.ts";
import { customId } from "../screens/custom-id.ts";
import { testDmReport } from "../screens/delivery.ts";
import type { Words } from "../screens/words/en.ts";
import { orderTestDm } from "../service/test-dm.ts";
import { isRefused } from "../system/refusal.ts";
import { privately } from "./answer.ts";
import type { Command } from "./command.ts";

export function testDmButton(words: Words): Button {
  return button(customId("test-dm"), words.testDm.button);
}

/** The worker follows this answer with the outcome. */
export const testDmControls: Command["controls"] = {
  async "test-dm"(request) {
    const { id, user, locale, applicationId, token, sentAt } = request.interaction;
    const order = { id, user: user.id, locale, replyTo: { applicationId, token, sentAt } };
    const player = await orderTestDm(request, order, request.now);
    return isRefused(player) ? player : privately(testDmReport(request.words, player));
  },
};
