#include "../lib/spaced_counts.lp".

keeping_away("shine on").
quota_cell(cell(Wall), Cell) :- given(cell(Wall), _), adjacent(Wall, Cell), floor(Cell).

#program technique.

quota(Clue, Count) :- printed(Clue, Count), Clue = cell(_).
keeps_away(Cell, Other) :- unsure(shaded(Cell)), in_corridor(Corridor, Cell), in_corridor(Corridor, Other), Other != Cell.

% Light (1): The bulb at {Cell} must not shine on another, so {so}.
so_not(shaded(Other)) :- sure(shaded(Cell)), in_corridor(Corridor, Cell), in_corridor(Corridor, Other).

is_lit(Other) :- sure(shaded(Cell)), in_corridor(Corridor, Cell), in_corridor(Corridor, Other).
dark_sees(Dark, Cell) :- in_corridor(Corridor, Dark), not is_lit(Dark), in_corridor(Corridor, Cell).
wanting(Dark, Cell) :- dark_sees(Dark, Cell), unsure(shaded(Cell)).

lit_only_by(Cell, Dark) :- wanting(Dark, Cell), #count { Other : wanting(Dark, Other) } = 1.

% Its own light (2): {Dark} is still dark, and no other cell in its lines can take a bulb. So {so}.
so(shaded(Dark)) :- lit_only_by(Dark, Dark).
see(shaded(Other)) :- dark_sees(Dark, Other).

% Only source of light (2): {Dark} is still dark, and only a bulb in {Cell} can light it. So {so}.
so(shaded(Cell)) :- lit_only_by(Cell, Dark), not lit_only_by(Cell, Cell), Dark <= Other : lit_only_by(Cell, Other).
see(shaded(Other)) :- dark_sees(Dark, Other).

ways_verb(Dark, "can be lit") :- wanting(Dark, _).
ways_aim(Dark, "light") :- wanting(Dark, _).
ways_rest(Dark, shaded(Cell)) :- dark_sees(Dark, Cell), not unsure(shaded(Cell)).
wanting_fails(Dark, words("leave", Dark, "dark")) :- wanting(Dark, _).

% Leaving a cell dark (4): {Dark} can be lit only from {Own...or}. A bulb in {Cell...or} would shine on all of those, and leave it dark. So {so}.
so_not(shaded(Cell)) :- all_ways_off(Dark, Cell), wanting(Dark, _).
see(shaded(Own)) :- wanting(Dark, Own).
see(Thing) :- ways_rest(Dark, Thing).
