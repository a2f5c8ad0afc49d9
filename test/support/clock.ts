/** Stands still unless it is moved. Sleeping moves it, so no test waits. */
export function testClock() {
  let now = Date.UTC(2027, 2, 1);
  const timers = new Set();
  const advance = (duration) => {
    now += duration;
    for (const timer of timers) if (timer.at <= now && timers.delete(timer)) timer.task();
  };
  return {
    now: () => now,
    advance,
    sleep: async (duration) => advance(duration),
    after(duration, task) {
      const timer = { at: now + duration, task };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
  };
}
