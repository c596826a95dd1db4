#include "../lib/sized_rectangles.lp".

ways_pick_unshaded.
rectangle_corner(Island, Cell) :- clue_rectangle(_, Island), Island = rectangle(_, (Top, Left), Tall, Wide),
    Cell = ((Top-1; Top+Tall), (Left-1; Left+Wide)), cell(Cell).

#program technique.

land(Cell) :- cell(Cell), not may(shaded(Cell)).
rectangle_wanted(Clue, islands) :- printed(Clue, Size), Clue = cell(_), Size != hidden.
clue_in(Island, Cell) :- rectangle_tried(Island), rectangle_cell(Island, Cell), switched_on(cell(Cell), _).
island_is_crowded(Island) :- clue_in(Island, Cell), clue_in(Island, Other), Cell < Other.
rectangle_barred(Island, crowd(Island)) :- island_is_crowded(Island).
ways_rest(Clue, cell(Cell)) :- rectangle_is_open(Clue), clue_rectangle(Clue, Island), rectangle_rests(Island, crowd(Island)), clue_in(Island, Cell).

isle(Clue, Cell) :- switched_on(Clue, _), Clue = cell(Cell).
isle(Clue, Other) :- isle(Clue, Cell), adjacent(Cell, Other), land(Other).
shore(Clue, Other) :- isle(Clue, Cell), adjacent(Cell, Other), unsure(shaded(Other)).

% Between two clues (1): An island holds at most one clue, but {Cell...or} would join {Clue} and {Other}. So {so}.
so(shaded(Cell)) :- shore(Clue, Cell), shore(Other, Cell), Clue < Other.
see(shaded(Own)) :- isle((Clue; Other), Own).

% The shading round an island may fill a square, or leave it no corner to hang on.
way_flaw(Way, words("leave", Square, "all shaded")) :- way_fills(Way, Square).
flaw_rests(Way, words("leave", Square, "all shaded"), shaded(Cell)) :- way_fills(Way, Square), in_square(Square, Cell).
way_is_cut_off(Way, Island, Far) :- way(_, Way), Way = lies(_, Island), sure(shaded(Cell)) : rectangle_corner(Island, Cell);
    Far = #min { Own : land(Own), not rectangle_cell(Island, Own) }, Far != #sup.
way_flaw(Way, "touch no other island") :- way_is_cut_off(Way, _, _).
flaw_rests(Way, "touch no other island", shaded(Cell)) :- way_is_cut_off(Way, Island, _), rectangle_corner(Island, Cell).
flaw_rests(Way, "touch no other island", shaded(Far)) :- way_is_cut_off(Way, _, Far).

% A chain is the unshaded cells that are known to hang together, named by the first.
chain_from(Cell, Cell) :- land(Cell), not land(Other) : touching(Cell, Other), Other < Cell.
chain_from(First, Other) :- chain_from(First, Cell), touching(Cell, Other), Other > First, land(Other).
chain_overtaken(Cell) :- chain_from(First, Cell), First != Cell.
chain(First, Cell) :- chain_from(First, Cell), not chain_overtaken(First).
chain_exit(First, Other) :- chain(First, Cell), touching(Cell, Other), unsure(shaded(Other)).
other_chain(First, Far) :- chain(First, First), Far = #min { Own : chain(Own, Own), Own != First }, Far != #sup.

% Last corner to hang on (2): All islands hang together by their corners, and the chain of them at {First} has only one way left to reach the others. So {so}.{~Own...}
so_not(shaded(Cell)) :- other_chain(First, _), chain_exit(First, Cell), #count { Other : chain_exit(First, Other) } = 1.
see(shaded(Own)) :- chain(First, Own).
see(shaded(Wall)) :- chain(First, Cell), touching(Cell, Wall).
see(shaded(Far)) :- other_chain(First, Far).

chain_link(First, Cell; Cell, First) :- chain_exit(First, Cell).
chain_link(Cell, Other) :- unsure(shaded(Cell)), touching(Cell, Other), unsure(shaded(Other)).
first_chain(Home) :- other_chain(_, _), Home = #min { First : chain(First, First) }.
chain_gate(Gate) :- unsure(shaded(Gate)), #count { Other : touching(Gate, Other), unsure(shaded(Other)) } <= 4.
gate_spares(Gate, Home) :- chain_gate(Gate), first_chain(Home).
gate_spares(Gate, Other) :- gate_spares(Gate, Node), chain_link(Node, Other), Other != Gate.
gate_parts(Gate, Lost) :- chain_gate(Gate), first_chain(_), Lost = #min { First : chain(First, First), not gate_spares(Gate, First) }, Lost != #sup.
gate_beyond(Gate, Lost) :- gate_parts(Gate, Lost).
gate_beyond(Gate, Other) :- gate_beyond(Gate, Cell), touching(Cell, Other), Other != Gate, not sure(shaded(Other)).

% Bottleneck (3): All islands hang together, and every way from {Lost} to {Home} leads through {Gate}. So {so}.
so_not(shaded(Gate)) :- gate_parts(Gate, Lost), first_chain(Home).
see(shaded(Lost); shaded(Home)).
see(shaded(Wall)) :- gate_beyond(Gate, Cell), touching(Cell, Wall), sure(shaded(Wall)).
