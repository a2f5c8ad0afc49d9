/** The rules and the tutorial. */

export const learningWords = {
  rules: [
    "## Downfall",
    "Five wheels go through a frame. You see one face and your opponent the other, and **every turn moves both**.",
    "**Goal.** Be first to bring all your counters from the chutes down to the tray, each colour in the order 1, 2, 3… If one lands out of order you lose, whoever turned the wheel.",
    "**A turn.** Turn one wheel, either way, as far as you like. A counter falls when its pocket meets an opening with an empty pocket below.",
    "**Locked wheels.** You may not turn the wheel that your opponent has just turned, nor one wheel on more than three turns running. Once your last counter has reached wheel 5, that wheel is always yours to turn.",
    "**Playing.** Pick a stop on your board, look at the preview, and press the green button. ❗ marks a stop after which wheel 5 could land a counter out of order. In a real game you can also type a move: `/downfall turn move:2+7` plays wheel 2, clockwise, 7 notches.",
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
          "Downfall is a race to bring your counters from the chute, at the top, down to the tray. They ride in the wheels' dark pockets. Each move turns one wheel. In the menu, ↻ is clockwise, with the wheel before it and the notches after.",
        task: "Drop Red 1 into wheel 1. Pick any stop that does it, in the menu under the picture: a typed move would go to a real game.",
        done: "A counter falls as soon as an empty pocket comes under it.",
      },
      pass: {
        title: "Pass it down",
        intro:
          "A counter changes wheel when two pockets meet at an opening, marked by a white arrow. Your opponent has just turned wheel 2 (hence the padlock), and left an empty pocket under wheel 1.",
        task: "Drop Red 1 into wheel 2.",
        done: "It takes two pockets to pass a counter.",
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
      waits: {
        title: "Waiting",
        intro:
          "Red 2 is in wheel 4, and no pocket of wheel 5 is ready for it. A counter that **waits** sits at an opening, and falls when an empty pocket comes by.",
        task: "Leave Red 2 waiting above wheel 5.",
        done: "Wheel 4 is now locked for your opponent, so they cannot take Red 2 away. An empty pocket can wait too.",
      },
      exposed: {
        title: "Exposed",
        intro:
          "Counters must land in the order 1, 2, 3. Here Red 3 waits above wheel 5, so your opponent could turn that wheel and land it before Red 2. You are **exposed**.",
        task: "Cure it: play a stop with no ❗.",
        done: "The ring has gone. Many games are lost this way, so think twice before a stop with ❗.",
      },
      lose: {
        title: "How to lose",
        intro: "Your last two counters are now in wheel 5.",
        task: "Lose on purpose, just this once: land Red 3 before Red 2.",
        done: "That game is lost. It would be lost too if your opponent had turned the wheel, so keep your counters in order.",
      },
      win: {
        title: "How to win",
        intro: "Let us take that turn back. The first to bring every counter home in order wins.",
        task: "Land Red 2 and then Red 3, in one turn.",
        done: "The same wheel, the other way: that is all it took.",
      },
      lastWheel: {
        title: "The last wheel",
        intro:
          "This time your opponent has just turned wheel 5. But once your last counter has reached it, wheel 5 is never locked to you. The same goes for them!",
        task: "Turn wheel 5 all the same, and win.",
        done: "🏆 **You won!** That is the whole game. Ready for a real one, with three counters each and a gentle opponent?",
      },
    },
    /** Said after a turn that missed the goal. */
    hints: {
      otherWheel: (wheel: number): string => `The wheel to turn here is wheel ${wheel}.`,
      further: (): string => "That is the right wheel, but it has to go further.",
      waits: (): string => "That is the right wheel. Look for the stop where Red 2 “waits”.",
      exposed: (): string => "Red 3 still waits above wheel 5. Pick a stop with no ❗.",
      inOrder: (): string => "That is the right order! To lose, try the other direction.",
      outOfOrder: (): string => "Red 3 reached the tray before Red 2. Try the other direction.",
    },
    again: "Here is the position again.",
    confirm: "This is only a preview. The first button plays the turn.",
    otherFace: (falls: string): string => `**On the other face**: ${falls}`,
    faces: { front: "Your face", back: "Your opponent's face" },
    next: "Next",
    firstGame: "Play the computer",
    restart: "Start again",
  },
};
