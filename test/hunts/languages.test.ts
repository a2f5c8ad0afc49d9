import { test } from "vitest";
import { LANGUAGES } from "../../src/words/languages.ts";
import { seeFullestScreens } from "../words/fullest-screens.ts";

test("the fullest screens arrive in every language, with the longest names", () =>
  seeFullestScreens(Object.keys(LANGUAGES)));
