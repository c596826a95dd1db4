#include "../lib/brought.lp".

brings(Cell, Other) :- on_path(Tube, Index, Cell), on_path(Tube, Lower, Other), Lower < Index.
is_in_no_tube(Cell) :- cell(Cell), not on_path(_, _, Cell).

#program technique.

% No thermometer (0): A cell in no thermometer is not shaded.
so_not(shaded(Cell)) :- is_in_no_tube(Cell).

% Down to the bulb (1): {Cell} is shaded, and a thermometer is filled from its bulb. So {so}.
so(shaded(Other)) :- sure(shaded(Cell)), brings(Cell, Other).

% Up to the tip (1): {Cell} is not shaded, so its thermometer is empty from there on: {so}.
so_not(shaded(Other)) :- brings(Other, Cell), unsure(shaded(Other)), not may(shaded(Cell)).
see(shaded(Cell)).

% Shading a cell, or leaving it, also tells on the lines through the rest of its thermometer.
tube_fills(Unit, Cell, Other) :- quota_open(Unit, Other), brings(Cell, Other), unsure(shaded(Cell)), not quota_open(Unit, Cell).
tube_drains(Unit, Cell, Other) :- quota_open(Unit, Other), brings(Other, Cell), unsure(shaded(Cell)), not quota_open(Unit, Cell).

% Too many round the bend (3): {Unit} still needs only {Amount}. Shading {Cell} would fill {Own...} on the way from the bulb, so {so}.
so_not(shaded(Cell)) :- tube_fills(Unit, Cell, Own), quota_need(Unit, Need), Need > 0, #count { Other : tube_fills(Unit, Cell, Other) } > Need, Amount = so_many(Need).
see(Thing) :- quota_rests(Unit, Thing).

% Too few round the bend (3): {Unit} still needs {Amount}, and cannot do without all of {Own...}. They come after {Cell} in their thermometer, so {so}.
so(shaded(Cell)) :- tube_drains(Unit, Cell, Own), quota_need(Unit, Need), quota_room(Unit, Room), Room > Need,
    #count { Other : tube_drains(Unit, Cell, Other) } > Room - Need, Amount = so_many(Need).
see(Thing) :- quota_rests(Unit, Thing).
