#include "../lib/way_cuts.lp".

#program technique.

% Sign (0): A cell with a sign is not shaded.
so_not(shaded(Cell)) :- maze_end(Cell).
so_not(shaded(Cell)) :- printed(cell(Cell), _).
see(cell(Cell)) :- printed(cell(Cell), _).

tile_meets(Region, Head, (Cell, Other)) :- tile_is_open(Region), region(Cell, Region), adjacent(Cell, Other), set_group(paths, Head, Other).
tile_closes(Region, Head) :- tile_meets(Region, Head, _), #count { Side : tile_meets(Region, Head, Side) } > 1.
tile_loops(Region, Head) :- tile_closes(Region, Head), Head <= Other : tile_closes(Region, Other).

% No loop (2): Leaving {Tile} unshaded would close a loop through {Other...} and the unshaded cells that are joined to [it|them]. So {so}.
so(shaded(Cell)) :- tile_loops(Region, Head), region(Cell, Region), Tile = region(Region).
see(shaded(Other)) :- Tile = region(Region), tile_loops(Region, Head), tile_meets(Region, Head, (_, Other)).
see(shaded(Own)) :- Tile = region(Region), tile_loops(Region, Head), set_group(paths, Head, Own).

% The way passes these cells, and has so many neighbours at each.
way_stop(Cell, 1) :- maze_end(Cell).
way_stop(Cell, 2) :- printed(cell(Cell), circle).
stop_verb(Cell, "starts at") :- marked(Cell, start).
stop_verb(Cell, "ends at") :- marked(Cell, goal).
stop_verb(Cell, "passes the circle at") :- way_stop(Cell, 2).
is_passable(Cell) :- cell(Cell), not sure(shaded(Cell)), not printed(cell(Cell), triangle).
passable_sides(Cell, Sides) :- is_passable(Cell), Sides = #count { Other : adjacent(Cell, Other), is_passable(Other) }.
way_runs(Stop, Stop) :- way_stop(Stop, Sides), passable_sides(Stop, Sides).
way_reaches(Stop, Next) :- way_runs(Stop, Cell), adjacent(Cell, Next), is_passable(Next).
way_runs(Stop, Cell) :- way_reaches(Stop, Cell), passable_sides(Cell, 2), not way_stop(Cell, _).

% The way goes on (2): The way from S to G {Verb} {Stop}, and avoids shaded cells and triangles. That leaves it no choice there, so {so}.
so_not(shaded(Cell)) :- way_reaches(Stop, Cell), stop_verb(Stop, Verb).
see(Cell; Other) :- way_runs(Stop, Cell), adjacent(Cell, Other).

% What hangs from the way through a triangle is a dead end.
is_before(Head, Cell) :- way_stop(Cell, _), set_group(paths, Head, Cell).
is_before(Head, Other) :- is_before(Head, Cell), set_joins(paths, Cell, Other), not printed(cell(Other), triangle).
is_behind(Head, Cell) :- is_before(Head, _), set_group(paths, Head, Cell), not is_before(Head, Cell).
tile_opens(Region, (Dead, Head, Rival)) :- tile_meets(Region, Head, (_, Dead)), is_behind(Head, Dead), tile_meets(Region, Rival, _), Rival != Head, is_before(Rival, _).
tile_misleads(Region, Why) :- tile_opens(Region, Why), Why <= Other : tile_opens(Region, Other).

% Behind a triangle (3): {Dead} is joined to the way through a triangle. Leaving {Tile} unshaded would join it to another part of the way, which would then pass that triangle. So {so}.
so(shaded(Cell)) :- tile_misleads(Region, (Dead, _, _)), region(Cell, Region), Tile = region(Region).
see(Own) :- Tile = region(Region), tile_misleads(Region, (_, Head, Rival)), set_group(paths, (Head; Rival), Own).

% The way is looked for from S, without each cell where it narrows.
way_narrows(Gate) :- unsure(shaded(Gate)), is_passable(Gate), adjacent(Gate, Other), is_before(_, Other), passable_sides(Gate, 2..3).
way_without(Gate, Start) :- way_narrows(Gate), marked(Start, start).
way_without(Gate, Next) :- way_without(Gate, Cell), adjacent(Cell, Next), is_passable(Next), Next != Gate.
way_loses(Gate, Lost) :- way_narrows(Gate), Lost = #min { Stop : way_stop(Stop, _), not way_without(Gate, Stop) }, Lost != #sup.

% Gate of the way (4): The way must lead from S to {Lost} without a triangle, and can do so only through {Gate}. So {so}.
so_not(shaded(Gate)) :- way_loses(Gate, Lost).
see(Lost).
see(Wall) :- way_without(Gate, Cell), adjacent(Cell, Wall), not is_passable(Wall).
