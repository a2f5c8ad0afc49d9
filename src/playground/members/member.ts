/** A simulated member of the server, and what they remember across a restart. */
export interface Member {
  readonly id: string;
  /** One who has been sent away does nothing, and their clocks run. */
  isHere: boolean;
  /** The cards that they have answered. An event's keeps its Join, and they press it once. */
  readonly answered: string[];
  /** The day on which they last looked for a game, counted from 1970. */
  lobbyDay?: number;
}
