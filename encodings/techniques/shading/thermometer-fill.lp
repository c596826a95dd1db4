#include "../lib/brought.lp".

brings(Cell, Other) :- on_path(path(tubes, Tube), Index, Cell), on_path(path(tubes, Tube), Lower, Other), Lower < Index.
brings_because("a thermometer is filled from its bulb").
is_in_no_tube(Cell) :- cell(Cell), not on_path(path(tubes, _), _, Cell).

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

% A cell leans on the one level with it in a parallel line, if its thermometer passes that one first.
leans_on(row(Row), row(Other), (Row, Column), (Other, Column)) :- brings((Row, Column), (Other, Column)).
leans_on(column(Column), column(Other), (Row, Column), (Row, Other)) :- brings((Row, Column), (Row, Other)).
tube_ties(Unit, Rival, Cell, Lower) :- leans_on(Unit, Rival, Cell, Lower), quota_open(Unit, Cell), quota_open(Rival, Lower).
tubes_limit(Unit, Rival, Need, Few) :- tube_ties(Unit, Rival, _, _), quota_need(Unit, Need), quota_need(Rival, Few), Few > 0,
    Need - Few = #count { Cell : quota_open(Unit, Cell), not tube_ties(Unit, Rival, Cell, _) }.

% Two lines compared (4): {Unit} still needs {Amount}. The thermometers of {Tied...} pass {Rival} first, which allows only {Few} more. So {Unit} takes just so many there and all its other cells, and that uses up {Rival}: {so}.
so(shaded(Cell)) :- tubes_limit(Unit, Rival, Need, Few), quota_open(Unit, Cell), not tube_ties(Unit, Rival, Cell, _), Amount = so_many(Need).
so_not(shaded(Cell)) :- tubes_limit(Unit, Rival, Need, Few), quota_open(Rival, Cell), not tube_ties(Unit, Rival, _, Cell), Amount = so_many(Need).
see(shaded(Tied)) :- tube_ties(Unit, Rival, Tied, _).
see(Thing) :- quota_rests((Unit; Rival), Thing).

% One cell may settle the rest of its line, and through their thermometers another line.
settles_full(Unit, Cell) :- quota_open(Unit, Cell), quota_need(Unit, Need), Need = #count { Own : would_shade(Unit, Cell, Own) }.
settles_bare(Unit, Cell) :- quota_open(Unit, Cell), quota_need(Unit, Need), quota_room(Unit, Room), Room - Need = #count { Own : would_clear(Unit, Cell, Own) }.
then_drained(Unit, Cell, Rival, Lost) :- settles_full(Unit, Cell), quota_open(Unit, Own), not would_shade(Unit, Cell, Own), brings(Lost, Own), quota_open(Rival, Lost), Rival != Unit.
then_drained(Unit, Cell, Rival, Own) :- settles_full(Unit, Cell), quota_open(Unit, Own), not would_shade(Unit, Cell, Own), quota_open(Rival, Own), Rival != Unit.
then_filled(Unit, Cell, Rival, Won) :- settles_bare(Unit, Cell), quota_open(Unit, Own), not would_clear(Unit, Cell, Own), brings(Own, Won), quota_open(Rival, Won), Rival != Unit.
then_filled(Unit, Cell, Rival, Own) :- settles_bare(Unit, Cell), quota_open(Unit, Own), not would_clear(Unit, Cell, Own), quota_open(Rival, Own), Rival != Unit.

% A full line drains another (4): Shading {Cell} and its thermometer down to the bulb would complete {Unit}. Its other cells would stay unshaded, with all that comes after them. {Rival} would lose {Lost...}, and have too few. So {so}.
so_not(shaded(Cell)) :- then_drained(Unit, Cell, Rival, Lost), quota_need(Rival, Need), quota_room(Rival, Room), #count { Own : then_drained(Unit, Cell, Rival, Own) } > Room - Need.
see(Thing) :- quota_rests((Unit; Rival), Thing).

% A tight line floods another (4): Without {Cell} and what comes after it, {Unit} would need all its other cells, each filled from its bulb. {Rival} would get {Won...}, which is too many. So {so}.
so(shaded(Cell)) :- then_filled(Unit, Cell, Rival, Won), quota_need(Rival, Need), #count { Own : then_filled(Unit, Cell, Rival, Own) } > Need.
see(Thing) :- quota_rests((Unit; Rival), Thing).
