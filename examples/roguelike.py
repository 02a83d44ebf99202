"""A monster of 2x2 tiles chases a hero through a level whose doors open and close."""

import random
from typing import NamedTuple

import hedgerow

MONSTER_SIZE = 2
MONSTER_SPEED = 3  # The cost that it can spend in one turn.
DOOR_TURNS = 4  # The doors change this often.


class Turn(NamedTuple):
    walls: hedgerow.Maze
    monster: tuple[int, int]
    hero: tuple[int, int]


def body(position: tuple[int, int]) -> set[tuple[int, int]]:
    """Returns the tiles that the monster covers. Its position is its top left tile."""
    row, column = position
    return {(row + y, column + x) for y in range(MONSTER_SIZE) for x in range(MONSTER_SIZE)}


def show(turn: Turn) -> str:
    rows = [list(row) for row in str(turn.walls).splitlines()]
    for door in doors:
        for row, column in door:
            rows[row][column] = "+" if rows[row][column] == "#" else "'"
    rows[turn.hero[0]][turn.hero[1]] = "@"
    for row, column in body(turn.monster):
        rows[row][column] = "M"
    return "\n".join(map("".join, rows))


level = hedgerow.generate((16, 6), seed=4, rooms=4, braid=0.7, corridor_tiles=2).to_tiles()
doors = [door for room in level.rooms for door in room.doors]
grid = hedgerow.Grid(level)

# The first room is a swamp.
(top, left), (width, height) = level.rooms[0].corner, level.rooms[0].size
grid.set_cost([(top + y, left + x) for y in range(height) for x in range(width)], 3)

dice = random.Random(1)
monster, hero = level.start_tile, level.goal_tiles[0]
turns: list[Turn] = []
while hero not in body(monster):
    if len(turns) % DOOR_TURNS == 0:
        for door in doors:
            is_blocked = not {hero, *body(monster)}.isdisjoint(door)
            grid.set_wall(door, not is_blocked and dice.random() < 0.4)

    hero = dice.choice([hero, *grid.neighbors(hero)])

    # If the doors cut the hero off, `nearest` brings the monster as close as it can get.
    chase = hedgerow.solve(grid, start=monster, goal=hero, unit_size=MONSTER_SIZE, nearest=True)
    in_range = hedgerow.distances(
        grid, sources=[monster], unit_size=MONSTER_SIZE, max_cost=MONSTER_SPEED
    )
    for row, column in chase.path.tolist():
        if in_range[row, column] <= MONSTER_SPEED:
            monster = (row, column)
    # A game would draw the turn now. Keeping the walls costs a copy, which the search does not.
    turns.append(Turn(grid.to_maze(), monster, hero))

for number in (0, len(turns) // 2, len(turns) - 1):
    print(f"Turn {number + 1}:\n{show(turns[number])}\n")
print(f"The monster caught the hero on turn {len(turns)}.")
