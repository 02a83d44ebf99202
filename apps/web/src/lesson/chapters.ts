// The words and the mazes of the lesson.

export interface Chapter {
  /** The core's name for the search, which is also the name of its function in the example programs. */
  algorithm: "carve" | "bfs" | "dfs" | "dijkstra" | "astar";
  label: string;
  title: string;
  /** What the list of waiting cells is called, and the order in which it is shown. */
  listName: string;
  /** These paragraphs come before the code. Stars mark a *new term*. */
  idea: string[];
  /** Explains the names in the code, which stand between backticks. */
  codeNote: string;
  reasonTitle: string;
  reason: string[];
  task: string;
  /** The symbols that the learner may place, with the first of them selected. */
  tools: string;
  rows: string[];
}

const wallInTheWay = [
  "        ",
  "    # E ",
  "   S#   ",
  "    #   ",
  "        ",
];

export const chapters: Chapter[] = [
  {
    algorithm: "carve",
    label: "Carve",
    title: "1. Carve a maze",
    listName: "Stack, top first",
    idea: [
      "A maze begins with every wall standing. A digger picks a neighbouring cell that it has never seen, and breaks the wall to get there. Press Step to watch it.",
      "The digger remembers its way in a *stack*. A stack is like a pile of plates: you add to the top, and you take from the top. The blue line joins the cells in the stack. When the digger is stuck, it takes off the top cell, and so backs up one step.",
    ],
    codeNote: "The top of `stack` is the end of the list, and `seen` holds every cell that the digger has been in. `pick` chooses at random.",
    reasonTitle: "Why is this a maze?",
    reason: [
      "The digger stops only when it has backed up through every cell and found nothing new, so it reaches them all. It never breaks into a cell that it has seen, so it never makes a loop. That leaves exactly one path between any two cells.",
      "Most real maps do have loops, and so have many paths. The next four parts are about finding the best one.",
    ],
    task: "Tap a cell to fill it with rock, and tap it again to clear it. Can you place rocks so that the digger never backs up until it has been everywhere?",
    tools: "#",
    rows: ["      ", "      ", "      ", "      "],
  },
  {
    algorithm: "bfs",
    label: "Queue",
    title: "2. Breadth-first search",
    listName: "Queue, oldest first",
    idea: [
      "What is the shortest path from S to E, around the solid rock? A computer cannot see the whole maze at once. It can only take one cell at a time, and look at that cell's neighbours.",
      "The cells that it has found, but not yet taken, are the *frontier*. They have a dashed edge. Here they wait in a *queue*, like people in a shop: the first to join is the first to be taken.",
      "Each new cell gets an arrow that points to the cell it was found from, and a number that is one higher than that cell's. Cells with the same number form a *ring*, and S alone is ring 0.",
    ],
    codeNote:
      "`frontier` is the queue: a deque is a list that you can take from at either end. `came_from` holds the arrows. The start goes in first, so that it is never found again. The code need not store the numbers, because a cell's number is just how many arrows lead back to S. `walk_back` follows them. An empty list means that there is no path.",
    reasonTitle: "Why is this path the shortest?",
    reason: [
      "A new cell joins the back of the queue, so all the 1s are taken before any 2, and all the 2s before any 3. Ring 1 is every cell that is one step from S. Taking them finds every cell that is two steps away, which is ring 2, and so on. No ring can miss a cell.",
      "So a cell's number is the fewest steps that can reach it. If a shorter path to E existed, E would have been found in an earlier ring.",
      "Every arrow points to a ring that is one lower. Follow the arrows back from E, and you reach S in exactly that many steps.",
    ],
    task: "Tap the maze to add or remove rock. Before you block the path, guess what E's new number will be. What happens if you wall E in?",
    tools: "#SE",
    rows: wallInTheWay,
  },
  {
    algorithm: "dfs",
    label: "Stack",
    title: "3. Swap the queue for a stack",
    listName: "Stack, newest first",
    idea: [
      "This is the maze that part 2 began with, and only one line of the code has changed. The search now takes the newest cell of the frontier, and not the oldest. The frontier has become a stack.",
      "This is *depth-first search*. It rushes on from whatever it found last, as the digger did.",
    ],
    codeNote: "The fourth line is the one that changed. It now takes from the same end of `frontier` that new cells join.",
    reasonTitle: "Why can this path be longer?",
    reason: [
      "The rings are gone. Cells close to S lie at the bottom of the stack, while the search runs off in another direction. It may reach E the long way round before it ever tries the short way.",
      "Depth-first search always finds a path if there is one, and with luck it finds it quickly. But it does not promise the shortest. It was the queue that kept that promise.",
    ],
    task: "Move the goal. Can you find a place where depth-first search is lucky and finds the shortest path? Can you make it do even worse?",
    tools: "E#S",
    rows: wallInTheWay,
  },
  {
    algorithm: "dijkstra",
    label: "Mud",
    title: "4. Add mud: Dijkstra's algorithm",
    listName: "Cheapest first",
    idea: [
      "A step into brown mud costs 3, and any other step costs 1. The path with the fewest steps goes straight through the mud, but is it the cheapest?",
      "Each cell's number is now the total *cost* of getting there. *Dijkstra's algorithm* (say DIKE-stra) always takes the waiting cell with the lowest cost, however long it has waited. A frontier that works like this is a *priority queue*.",
    ],
    codeNote:
      "`frontier` now keeps a number with each cell, and `pop_lowest` takes the cell with the lowest. `paid` is the cost of reaching a neighbour this way. It counts only if it beats the best `cost` so far, which is infinite for a cell that has not been found.",
    reasonTitle: "Why is this path the cheapest?",
    reason: [
      "Cells are taken in order of cost, just as the queue took them in order of steps. So the search spreads quickly over dry ground, and slowly through mud.",
      "When E is taken, every cell that is still waiting costs at least as much. Any other path has to go through one of those cells, and more steps can only add to its cost. So no other path can be cheaper.",
    ],
    task: "Tap the mud in row 3 to clear it, one cell at a time. How much must go before the cheapest path runs straight through?",
    tools: "~#SE",
    rows: [
      "        ",
      "   ~~~  ",
      "S ~~~~ E",
      "  ~~~~  ",
      "   ##   ",
    ],
  },
  {
    algorithm: "astar",
    label: "Guess",
    title: "5. Add a guess: A*",
    listName: "Lowest sum first",
    idea: [
      "Dijkstra's algorithm spreads in every direction, even away from the goal. But we know where E is, so we can *guess* the cost that is left: count the steps to E as if there were no rock or mud.",
      "Each cell now shows its cost so far + that guess. A* (say A-star) takes the waiting cell with the lowest sum. If there is a tie, it takes the one with the smaller guess.",
    ],
    codeNote:
      "Only the order of `frontier` is new. Each cell waits with three numbers: the sum `paid + guess`, and then `guess` and the cell's position to settle ties. The start waits alone, so its numbers do not matter.",
    reasonTitle: "Why is this path still the cheapest?",
    reason: [
      "Rock and mud can only make a journey cost more, so the guess is never too high. A cell's sum is therefore the least that a path through it could cost.",
      "When E is taken, its sum is the true cost of its path, and no waiting cell has a lower sum. None of them could lead to anything cheaper, so A* can leave them alone. It gets the same answer with less work, which is why games use it.",
    ],
    task: "Put rock on f1 and f4, so that the only way to E is through the mud at the bottom. The guess knows nothing of that. How much work does it save now?",
    tools: "#~SE",
    rows: [
      "        ",
      "     #  ",
      "  S  # E",
      "    ~~  ",
      "    ~   ",
    ],
  },
];
