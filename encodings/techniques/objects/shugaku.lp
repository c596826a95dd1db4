#include "../lib/way_cuts.lp".

set_noun(aisles, "shaded cells").

% A futon may lie with its pillow in the first cell and its foot in the second.
futon_spot(link(Cell, Other), Cell; link(Cell, Other), Other) :- beside(Cell, Other), floor(Cell), floor(Other).
futon_lies(link(Cell, Other), Other, Cell) :- futon_spot(link(Cell, Other), Cell).
futon_lies(link((Row, Left), (Row, Right)), (Row, Left), (Row, Right)) :- futon_spot(link((Row, Left), (Row, Right)), _).
futon_side(Futon, Near) :- futon_spot(Futon, Cell), adjacent(Cell, Near), floor(Near), not futon_spot(Futon, Near).
is_upright(Futon) :- futon_spot(Futon, _), Futon = link((_, Column), (_, Column)).
pillow_end(Futon, "in its lower cell since it is upright") :- is_upright(Futon).
pillow_end(Futon, "and only one of its cells can take that") :- futon_spot(Futon, _), not is_upright(Futon).
pillow_spot(cell(Cell), value(Other, "P")) :- given(cell(Cell), _), adjacent(Cell, Other), floor(Other).

#program technique.

% Aisle (0): No futon covers a shaded cell.
so_not(Futon) :- sure(shaded(Cell)), futon_spot(Futon, Cell).

% One futon to a cell (0): Futons do not overlap.
so_not(Other) :- sure(Futon), futon_spot(Futon, Cell), futon_spot(Other, Cell), Other != Futon.

% Under a futon (0): A futon's cells are not shaded.
so_not(shaded(Cell)) :- sure(Futon), futon_spot(Futon, Cell).

% Foot of a futon (0): A futon has only one pillow.
so(empty(Foot)) :- sure(Futon), futon_lies(Futon, Head, Foot), sure(value(Head, "P")).

% Neither aisle nor pillow (0): {Cell} is the foot of a futon.
so(empty(Cell)) :- unsure(empty(Cell)), not may(shaded(Cell)), not may(value(Cell, "P")), floor(Cell).
see(shaded(Cell); value(Cell, "P")).

pillows_lacking(Clue, Count - Has) :- printed(Clue, Count), pillow_spot(Clue, Open), unsure(Open), Has = #count { Pillow : pillow_spot(Clue, Pillow), sure(Pillow) }.

% Enough pillows (1): {Clue} allows no more pillows beside it, so none lies in {Cell...or}.
so_not(Pillow) :- pillows_lacking(Clue, 0), pillow_spot(Clue, Pillow), unsure(Pillow), Pillow = value(Cell, _).
see(Pillow) :- pillow_spot(Clue, Pillow), sure(Pillow).

% All need pillows (1): {Clue} needs a pillow in each cell beside it that can still take one, so {so}.
so(Pillow) :- pillows_lacking(Clue, Lack), #count { Other : pillow_spot(Clue, Other), unsure(Other) } = Lack, pillow_spot(Clue, Pillow), unsure(Pillow).
see(Pillow) :- pillow_spot(Clue, Pillow), not may(Pillow).

futon_may(Futon, Head, Foot) :- may(Futon), futon_lies(Futon, Head, Foot), may(value(Head, "P")), may(empty(Foot)).
futon_rests(Futon, Futon) :- futon_spot(Futon, _).
futon_rests(Futon, value(Cell, "P"); Futon, empty(Cell)) :- futon_spot(Futon, Cell).
futon_can_cover(Cell, Futon) :- futon_may(Futon, _, _), futon_spot(Futon, Cell).

% Pillow's end (1): The futon on {Futon} needs a pillow, {Where}. So {so}.
so(value(Head, "P")) :- sure(Futon), futon_may(Futon, Head, _), #count { Own : futon_may(Futon, Own, _) } = 1, pillow_end(Futon, Where).
see(Thing) :- futon_rests(Futon, Thing).

% No end for a pillow (2): A futon needs exactly one pillow, in its lower cell if it is upright. One on {Futon} could not have that, so {so}.
so_not(Futon) :- unsure(Futon), futon_spot(Futon, _), not futon_may(Futon, _, _).
see(Thing) :- futon_rests(Futon, Thing).

% No futon fits (1): A futon over {Cell} needs a second free cell, and one pillow, which is below if it is upright. No neighbour allows that, so {so}.
so(shaded(Cell)) :- unsure(shaded(Cell)), not futon_can_cover(Cell, _).
see(Thing) :- futon_spot(Futon, Cell), futon_rests(Futon, Thing).

futon_need(Cell, "has a pillow, so the rest of its futon lies above it or at its side") :- sure(value(Cell, "P")).
futon_need(Cell, "is not shaded, so a futon covers it and one more cell") :- floor(Cell), not may(shaded(Cell)), not sure(value(Cell, "P")).

% Only one futon (2): {Cell} {Need}. Only one neighbour allows that, so {so}.
so(Futon) :- futon_need(Cell, Need), futon_can_cover(Cell, Futon), #count { Other : futon_can_cover(Cell, Other) } = 1.
see(shaded(Cell)).
see(Thing) :- futon_spot(Futon, Cell), futon_rests(Futon, Thing).

% No room for a foot (2): A pillow in {Cell} needs a free cell above it or at its side for the rest of its futon. There is none, so it has no pillow.
so_not(value(Cell, "P")) :- unsure(value(Cell, "P")), not futon_may(_, Cell, _).
see(Thing) :- futon_lies(Futon, Cell, _), futon_rests(Futon, Thing).

% No pillow in reach (2): If {Cell} were the foot of a futon, its pillow would lie below it or at its side. None can, so {so}.
so_not(empty(Cell)) :- unsure(empty(Cell)), floor(Cell), not futon_may(_, _, Cell).
see(Thing) :- futon_lies(Futon, _, Cell), futon_rests(Futon, Thing).

aisle_for(Futon, Near) :- may(Futon), futon_side(Futon, Near), may(shaded(Near)).

% Last aisle (2): The futon on {Futon} needs an aisle beside it, and only one cell is left. So {so}.
so(shaded(Near)) :- sure(Futon), aisle_for(Futon, Near), #count { Other : aisle_for(Futon, Other) } = 1.
see(shaded(Other)) :- futon_side(Futon, Other).

% No aisle (2): A futon on {Futon} would have no aisle beside it, so {so}.
so_not(Futon) :- unsure(Futon), futon_spot(Futon, _), not aisle_for(Futon, _).
see(shaded(Other)) :- futon_side(Futon, Other).

% Would take the last aisle (3): A futon on {Futon} would leave the one on {Other} with no aisle beside it, so {so}.
so_not(Futon) :- sure(Other), aisle_for(Other, Near), futon_spot(Futon, Near), unsure(Futon), futon_spot(Futon, Own) : aisle_for(Other, Own).
see(shaded(Near)) :- futon_side(Other, Near).

% A futon may take the last way to some other cell's pillow.
pillow_dies(Futon, Cell) :- unsure(Futon), futon_spot(Futon, Foot), futon_may(_, Cell, Foot), not futon_spot(Futon, Cell), unsure(value(Cell, "P")),
    futon_spot(Futon, Own) : futon_may(_, Cell, Own).
pillow_dies(Futon, Cell) :- unsure(Futon), futon_spot(Futon, Cell), unsure(value(Cell, "P")), not futon_may(Futon, Cell, _).
pillow_slack(Clue, Room - Lack) :- pillows_lacking(Clue, Lack), Room = #count { Pillow : pillow_spot(Clue, Pillow), unsure(Pillow) }.
futon_robs(Futon, Clue, Cell) :- pillow_dies(Futon, Cell), pillow_spot(Clue, value(Cell, "P")).

% Too few pillows left (3): With a futon on {Futon}, no pillow could lie in {Cell...or}, and {Clue} would get too few. So {so}.
so_not(Futon) :- pillow_slack(Clue, Slack), futon_robs(Futon, Clue, _), #count { Own : futon_robs(Futon, Clue, Own) } > Slack.
see(Thing) :- futon_robs(Futon, Clue, Cell), futon_spot(Own, Cell), futon_rests(Own, Thing).
see(Pillow) :- pillow_spot(Clue, Pillow).

pillows_shared(Clue, Other, Pillow) :- pillows_lacking(Clue, _), pillow_spot(Clue, Pillow), unsure(Pillow), pillow_spot(Other, Pillow), Other != Clue.
pillows_given(Clue, Other, Least) :- pillows_shared(Clue, Other, _), pillow_slack(Clue, Slack), Cells = #count { Pillow : pillows_shared(Clue, Other, Pillow) },
    Least = Cells - Slack, Least > 0, pillows_lacking(Other, Least).

% Shared pillows (3): {Clue} needs at least {Least} [pillow|pillows] in the cells that it shares with {Other}, which then has enough. So {so}.
so_not(Pillow) :- pillows_given(Clue, Other, Least), pillow_spot(Other, Pillow), unsure(Pillow), not pillow_spot(Clue, Pillow).
see(Pillow) :- pillow_spot((Clue; Other), Pillow).

futon_closes(Futon, Group) :- unsure(Futon), futon_spot(Futon, Cell), group_exit(aisles, Group, Cell), futon_spot(Futon, Exit) : group_exit(aisles, Group, Exit).

% Aisle shut in (3): A futon on {Futon} would cut {Group} off from the other shaded cells, so {so}.
so_not(Futon) :- futon_closes(Futon, Group).
see(shaded(Near)) :- set_group(aisles, Group, Cell), adjacent(Cell, Near).
see(shaded(Group)).
see(shaded(Far)) :- Far = #min { Other : set_head(aisles, Other), Other != Group }.

cut_trial(Futon) :- unsure(Futon), futon_spot(Futon, _).
way_off(Futon, Cell) :- cut_trial(Futon), futon_spot(Futon, Cell), unsure(shaded(Cell)).

% Futon across the aisle (4): A futon on {Futon} would block every way from {Lost} to the other shaded cells, so {so}.
so_not(Futon) :- way_cuts(Futon, Lost).
see(Thing) :- cut_rests(Futon, Thing).

% A cell is stranded if a futon takes all those with which it could pair.
futon_strands(Futon, Cell) :- unsure(Futon), futon_spot(Futon, Own), futon_can_cover(Own, Rival), futon_spot(Rival, Cell), not futon_spot(Futon, Cell),
    unsure(shaded(Cell)), futon_spot(Futon, Mate) : futon_can_cover(Cell, Other), futon_spot(Other, Mate), Mate != Cell.
futon_fills(Futon, Square) :- futon_strands(Futon, Cell), square_gap(aisles, Square, Cell), futon_strands(Futon, Gap) : square_gap(aisles, Square, Gap).

% Stranded cells fill a square (4): With a futon on {Futon}, no other could cover {Cell...or}, and {Square} would be all shaded. So {so}.
so_not(Futon) :- futon_fills(Futon, Square), square_gap(aisles, Square, Cell).
see(shaded(Own)) :- in_square(Square, Own).
see(Thing) :- square_gap(aisles, Square, Gap), futon_spot(Own, Gap), futon_rests(Own, Thing).

only_foot(Clue, Head, Foot) :- pillow_slack(Clue, 1), pillow_spot(Clue, value(Head, "P")), unsure(value(Head, "P")),
    futon_may(_, Head, Foot), #count { Own : futon_may(_, Head, Own) } = 1.

% One foot for two pillows (4): Pillows in {One} and {Two} would both need {Foot} for their futons, so {Clue} gets only one of them. It needs all its other cells: {so}.
so(Pillow) :- only_foot(Clue, One, Foot), only_foot(Clue, Two, Foot), One < Two, pillow_spot(Clue, Pillow), unsure(Pillow), Pillow = value(Cell, _), Cell != One, Cell != Two.
see(Pillow) :- pillow_spot(Clue, Pillow).
see(Thing) :- futon_lies(Futon, (One; Two), _), futon_rests(Futon, Thing).
