/** The rules and the tutorial. */

export const learningWords = {
  rules: [
    "## Downfall",
    "Five wheels go through a frame. You see one face and your opponent the other, and **every turn moves both**.",
    "**Goal.** Be first to bring all your counters from the chutes down to the tray, each colour in the order 1, 2, 3… If one lands out of order you lose, whoever turned the wheel.",
    "**A turn.** Turn one wheel, either way, as far as you like. A counter falls when its pocket meets an opening with an empty pocket below.",
    "**Locked wheels.** You may not turn the wheel that your opponent has just turned, nor one wheel on more than three turns running. Once your last counter has reached wheel 5, that wheel is always yours to turn.",
    "**Playing.** Pick a stop on your board, look at the preview, and press the green button. Or type `/downfall turn move:2+7` for wheel 2, clockwise, 7 notches.",
    "**Time.** You get one reminder before your time runs out. If the moves run out, the fuller tray wins.",
    "**Learn by doing** with `/downfall tutorial`. The modes are:",
  ].join("\n"),

  tutorial: {
    heading: (step: number, steps: number, title: string): string =>
      `**Tutorial ${step}/${steps} · ${title}**`,
    lessons: {
      load: {
        title: "Load a counter",
        intro:
          "Downfall is a race to bring your counters from the chute, at the top, down to the tray. They ride in the wheels' dark pockets. Each move turns one wheel: `1 ↻ 13` is wheel 1, clockwise, by 13 notches.",
        task: "Drop Red 1 into wheel 1. Pick any stop that does it, in the menu under the picture.",
        done: "A counter falls as soon as an empty pocket comes under it.",
      },
      pass: {
        title: "Pass it down",
        intro:
          "A counter changes wheel when two pockets meet at an opening, marked by a white arrow. Your opponent has just turned wheel 2 (hence the padlock), and left an empty pocket under wheel 1.",
        task: "Drop Red 1 into wheel 2.",
        done: "It takes two pockets to pass a counter. When none is ready, a stop that “waits” prepares one.",
      },
      shortCut: {
        title: "The short cut",
        intro:
          "Wheel 2 has two ways out: into wheel 3, or straight down into wheel 4, where an empty pocket now waits.",
        task: "Drop Red 1 into wheel 4.",
        done: "That skips wheel 3. A counter takes the first opening where an empty pocket waits.",
      },
      locked: {
        title: "The locked wheel",
        intro:
          "You may not turn the wheel that your opponent has just turned. That is wheel 4, with Red 1 in it! But they have left Red 1 right above an opening.",
        task: "Drop Red 1 into wheel 5, without turning wheel 4.",
        done: "Either wheel can make the pockets meet. And the wheel that you turn is locked for your opponent.",
      },
      otherFace: {
        title: "The other face",
        intro:
          "The wheels go through the frame, and your opponent races on its other face, with pockets in other places. A real game hides that face. Here it is, on the right.",
        task: "Bring Red 1 home to the tray, and watch the green counters.",
        done: "Every turn moves both faces. In a real game, you would have helped them without knowing it.",
      },
      lose: {
        title: "How to lose",
        intro:
          "A few turns later, your last two counters are in wheel 5. Each colour must land in the order 1, 2, 3.",
        task: "Lose on purpose, just this once: land Red 3 before Red 2.",
        done: "That game is lost. It would be lost too if your opponent had turned the wheel, so keep your counters in order.",
      },
      win: {
        title: "How to win",
        intro: "Let us take that turn back. The first to bring every counter home in order wins.",
        task: "Land Red 2 and then Red 3, in one turn.",
        done: "🏆 **You won!** That is the whole game. Ready for a real one, with three counters each?",
      },
    },
    /** Said after a turn that missed the goal. */
    hints: {
      otherWheel: (wheel: number): string => `The wheel to turn here is wheel ${wheel}.`,
      further: (): string => "That is the right wheel, but it has to go further.",
      inOrder: (): string => "That is the right order! To lose, try the other direction.",
      outOfOrder: (): string => "Red 3 reached the tray before Red 2. Try the other direction.",
    },
    again: "Here is the position again.",
    confirm: "This is only a preview. The green button plays the turn.",
    otherFace: (falls: string): string => `**On the other face**: ${falls}`,
    faces: { front: "Your face", back: "Your opponent's face" },
    next: "Next",
    firstGame: "Play the computer",
    restart: "Start again",
  },
};
