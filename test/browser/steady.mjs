// Loaded into `downfall play` before it starts, so that the product has no way to be given a seed.
import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";

let state = 7;
crypto.randomInt = (bound) => {
  state = (state * 48_271) % 2_147_483_647;
  return state % bound;
};
syncBuiltinESMExports();

// Time moves a millisecond at each look and no faster, so a slow machine misses no deadline.
let now = Number(process.env.STEADY_START);
Date.now = () => now++;
