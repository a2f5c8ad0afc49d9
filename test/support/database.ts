import { setImmediate as nextTurn } from "node:timers/promises";
import { engineInMemory } from "../../src/host/engine.ts";
import { serve, wiredTable } from "./wire.ts";

// Test files share a process, and so this too.
const shared = engineInMemory();

/** A new client for a table. */
export function testTable(name, engine = shared) {
  const table = wiredTable(name, async (operation, input, { abortSignal }) => {
    // Whatever else is under way gets a turn, as it would during a call over a socket.
    await nextTurn();
    abortSignal?.throwIfAborted();
    return serve(engine, operation, input);
  });
  // The engine gives no error that the SDK would retry. The simulation does, and keeps this step.
  table.client.middlewareStack.remove("retryMiddleware");
  // Real time would pass for nobody else, as the test's clock stands still.
  return { ...table, clock: { sleep: () => nextTurn() } };
}
