#include "../../lib/steps.lp".
#include "../lib/spaced_counts.lp".

keeping_away("diagonally touch").
keeps_away(Cell, Other; Other, Cell) :- across(_, Cell, Other).
stepping(Way) :- straight(Way).
ship_step(Cell, Way, Next) :- next(Cell, Way, Next), straight(Way).
fleet_has(Length, Ships) :- setting(fleet, Fleet), list_entry(Fleet, _, Length), Ships = #count { Ship : list_entry(Fleet, Ship, Length) }.
called(ships(Length), words("a ship of length", Length)) :- fleet_has(Length, _).
called(hull(Cell), words("the ship at", Cell)) :- cell(Cell).
covers(hull(Cell), Cell) :- cell(Cell).

#program technique.

% Given (0): {Clue} shows it.
so_not(shaded(Cell)) :- printed(Clue, water), Clue = cell(Cell).
so(shaded(Cell)) :- printed(Clue, Part), Clue = cell(Cell), Part != water.

% Water at the corners (1): Ships are straight and do not touch, so nothing meets {Cell} at a corner: {so}.
so_not(shaded(Other)) :- sure(shaded(Cell)), keeps_away(Cell, Other).

% Ship of one cell (1): {Clue} is a whole ship, so {so}.
so_not(shaded(Next)) :- printed(Clue, single), Clue = cell(Cell), ship_step(Cell, _, Next).

% End of a ship (1): From {Clue}, the ship goes on only {Towards}. So {so}.
so(shaded(Next)) :- printed(Clue, End), Clue = cell(Cell), end_faces(End, Way), ship_step(Cell, Way, Next), Towards = way(Way).
so_not(shaded(Next)) :- printed(Clue, End), Clue = cell(Cell), end_faces(End, Way), ship_step(Cell, Other, Next), Other != Way, Towards = way(Way).

ship_may_go(Cell, Way) :- sure(shaded(Cell)), ship_step(Cell, Way, Next), may(shaded(Next)).
middle_lies(Cell, (Right, Down); Cell, (-Right, -Down)) :- printed(cell(Cell), middle), straight((Down, Right)), sure(shaded(Cell)), not ship_may_go(Cell, (Down, Right)).

% Middle of a ship (2): {Clue} needs ship cells on two opposite sides, and only one such pair is left. So {so}.
so(shaded(Next)) :- middle_lies(Cell, Way), ship_step(Cell, Way, Next), Clue = cell(Cell).
see(shaded(Next)) :- Clue = cell(Cell), ship_step(Cell, _, Next), not may(shaded(Next)).

% A hull is a straight run of ship cells, as far as it is known. A single cell counts as lying along its row.
ship_joins(Cell, Way, Next) :- sure(shaded(Cell)), ship_step(Cell, Way, Next), sure(shaded(Next)).
hull_at(First, Way, 1, First) :- ship_joins(First, Way, _), Way > (0,0), not ship_joins(_, Way, First).
hull_at(Cell, (0,1), 1, Cell) :- sure(shaded(Cell)), not ship_joins(Cell, _, _).
hull_at(First, Way, Length+1, Next) :- hull_at(First, Way, Length, Cell), ship_joins(Cell, Way, Next).
hull(First, Length) :- hull_at(First, Way, Length, Cell), not ship_joins(Cell, Way, _).
in_hull(First, Cell) :- hull_at(First, _, _, Cell).
hull_end(First, Next) :- hull(First, 1), ship_step(First, _, Next).
hull_end(First, Next) :- hull_at(First, (Down, Right), _, Cell), ship_step(Cell, (Down, Right; -Down, -Right), Next), not in_hull(First, Next).
hull_exit(First, Next) :- hull_end(First, Next), unsure(shaded(Next)).
ship_found(First, Length) :- hull(First, Length), not hull_exit(First, _).
ships_missing(Length, Ships - Found) :- fleet_has(Length, Ships), Found = #count { First : ship_found(First, Length) }, Found < Ships.
hull_rests(First, Cell) :- in_hull(First, Cell).
hull_rests(First, shaded(Cell)) :- hull_end(First, Cell).
fleet_rests(Length, Thing) :- ship_found(First, Length), not ships_missing(Length, _), hull_rests(First, Thing).

% Longest ship (2): The ship at {First} has {Length} [cell|cells], and no missing ship is longer. So it ends there: {so}.
so_not(shaded(Next)) :- hull(First, Length), hull_exit(First, Next), Other <= Length : ships_missing(Other, _).
see(Cell) :- in_hull(First, Cell).
see(Thing) :- fleet_rests(Other, Thing), Other > Length.

% Ship goes on (3): The ship at {First} has {Length} [cell|cells], but the fleet has no ship of that length left. It can go on only one way, so {so}.
so(shaded(Next)) :- hull(First, Length), not ships_missing(Length, _), hull_exit(First, Next), #count { Other : hull_exit(First, Other) } = 1.
see(Thing) :- hull_rests(First, Thing).
see(Thing) :- fleet_rests(Length, Thing).

% A berth is a place where a missing ship could lie.
berth_at(First, Way, 1, First) :- may(shaded(First)), axis(Way), not ship_behind(First, Way), not found_along(First, Way).
found_along(First, Way) :- ship_found(First, Length), hull_at(First, Way, Length, _).
berth_at(First, Way, Length+1, Next) :- berth_at(First, Way, Length, Cell), ships_missing(Most, _), Length < Most, ship_step(Cell, Way, Next), may(shaded(Next)), Next != First.
ship_behind(Cell, Way) :- sure(shaded(Before)), ship_step(Before, Way, Cell).
berth_tried(berth(First, Way, Length), Length) :- berth_at(First, Way, Length, Last), Length > 1, ships_missing(Length, _), Way = (Down, Right),
    not ship_behind(Last, (-Down, -Right)), not printed(cell(First), middle), not printed(cell(Last), middle).
berth_tried(berth(Cell, (0,1), 1), 1) :- berth_at(Cell, (0,1), 1, _), ships_missing(1, _), not ship_behind(Cell, _), not printed(cell(Cell), middle).
in_berth(Berth, Cell) :- berth_tried(Berth, _), Berth = berth(First, Way, Length), berth_at(First, Way, 1..Length, Cell).
berth_line(Berth, row(Row)) :- berth_tried(Berth, _), Berth = berth((Row, _), (0,1), _).
berth_line(Berth, column(Column)) :- berth_tried(Berth, _), Berth = berth((_, Column), (1,0), _).
berth_overfills(Berth) :- berth_line(Berth, Line), quota_need(Line, Need), #count { Cell : in_berth(Berth, Cell), unsure(shaded(Cell)) } > Need.
berth(Berth, Length) :- berth_tried(Berth, Length), not berth_overfills(Berth).
berth_over(Cell, Berth) :- berth(Berth, _), in_berth(Berth, Cell).

% Which berths lie over a cell rests on its row and column, and on the ships that are found.
cross_of((Row, Column), (row(Row); column(Column))) :- may(shaded((Row, Column))).

% No ship fits (3): The ships that are still missing have length {Length...or}. None of them fits over {Cell...or}, given the water and the numbers. So {so}.
so_not(shaded(Cell)) :- unsure(shaded(Cell)), not berth_over(Cell, _), ships_missing(Length, _).
see(Thing) :- berthless_line(Line), line_rests(Line, Thing).
see(Thing) :- fleet_rests(_, Thing).

berthless_line(Line) :- unsure(shaded(Cell)), not berth_over(Cell, _), cross_of(Cell, Line).
line_rests(Line, Clue) :- quota_clue(Line, Clue).
line_rests(Line, shaded(Cell)) :- cell(Cell), Cell = (Row, Column), Line = (row(Row); column(Column)), not unsure(shaded(Cell)).
line_rests(Line, cell(Cell)) :- printed(cell(Cell), middle), cross_of(Cell, Line).

berth_count(Length, Berths) :- ships_missing(Length, _), Berths = #count { Berth : berth(Berth, Length) }.
berth_words(berth(Cell, Way, 1), words("in", Cell)) :- berth(berth(Cell, Way, 1), 1).
berth_words(berth(First, Way, Length), words("from", First, "to", Last)) :- berth(berth(First, Way, Length), Length), berth_at(First, Way, Length, Last), Length > 1.

% Only berth (3): {Ships} [ship|ships] of length {Length} {~Ships}[is|are] still missing, and the water and the numbers leave room only {Spot...}. So {so}.{~Mark...}
so(shaded(Cell)) :- ships_missing(Length, Ships), berth_count(Length, Ships), berth(Berth, Length), in_berth(Berth, Cell).
see(grid) :- berth(Berth, Length), berth_words(Berth, Spot), in_berth(Berth, Mark).

way(ships(Length), (ships(Length), Berth)) :- berth_count(Length, 2..12), berth(Berth, Length).
way(hull(First), (hull(First), Berth)) :- hull_exit(First, _), berth_over(First, Berth).
berth_way((Unit, Berth), Berth) :- way(Unit, (Unit, Berth)).
berth_end(Berth, Next) :- berth_way(_, Berth), in_berth(Berth, Cell), ship_step(Cell, _, Next), not in_berth(Berth, Next).
berth_end(Berth, Next) :- berth_way(_, Berth), in_berth(Berth, Cell), keeps_away(Cell, Next).
way_on(Way, Cell) :- berth_way(Way, Berth), in_berth(Berth, Cell), unsure(shaded(Cell)).
way_off(Way, Cell) :- berth_way(Way, Berth), berth_end(Berth, Cell), unsure(shaded(Cell)).
way_picks(Way, Cell) :- few_ways(_, Way), berth_way(Way, Berth), in_berth(Berth, Cell).
way_called(Way, words("lying from", First, "to", Last)) :- berth_way(Way, berth(First, Axis, Length)), berth_at(First, Axis, Length, Last), Length > 1.
way_called(Way, words("lying in", Cell)) :- berth_way(Way, berth(Cell, _, 1)).
ways_verb(ships(Length), "is still missing, and fits") :- ships_missing(Length, _).
ways_aim(ships(Length), "place") :- ships_missing(Length, _).
ways_rest(ships(Length), grid) :- ships_missing(Length, _).
ways_rest(hull(First), Thing) :- hull_exit(First, _), cross_of(First, Line), line_rests(Line, Thing).
ways_rest(hull(First), Thing) :- hull_exit(First, _), fleet_rests(_, Thing).

% Completing a ship (3): {Hull} can become one of the missing ships in {Ways} [way, where|ways, and in each] {so}.
so(shaded(Cell)) :- Hull = hull(_), way_count(Hull, Ways), all_ways_on(Hull, Cell).
so_not(shaded(Cell)) :- Hull = hull(_), way_count(Hull, Ways), all_ways_off(Hull, Cell).
see(Thing) :- ways_rest(Hull, Thing).

% Common part of the berths (4): {Ship} is still missing, and the water and the numbers leave it {Ways} places. With each of them, {so}.{~Mark...}
so(shaded(Cell)) :- Ship = ships(_), way_count(Ship, Ways), all_ways_on(Ship, Cell).
so_not(shaded(Cell)) :- Ship = ships(_), way_count(Ship, Ways), all_ways_off(Ship, Cell).
see(grid) :- some_way_on(Ship, Mark).
