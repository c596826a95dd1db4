% The rule of 45: whole rows, columns and boxes have a known sum, to compare with that of their cages.
% In: zone_cage(Cage, Total), for printed sums of adding.lp that share no cell.

#include "../../../lib/adjacent.lp".
#include "adding.lp".
#include "bands.lp".

zone_boxes_meet(box(Box), box(Other)) :- latin_cell(box(Box), Cell), adjacent(Cell, Near), latin_cell(box(Other), Near), Box != Other, one_grid.
zone_units(Unit, 1) :- latin_cell(Unit, _).
zone_units(Band, Count) :- band_lines(Band, Count).
zone_units(boxes(Box, Other), 2) :- zone_boxes_meet(Box, Other), Box < Other.
zone_units(boxes(Box, Middle, Other), 3) :- zone_boxes_meet(Box, Middle), zone_boxes_meet(Middle, Other), Box < Other,
    Box = box((Row, Column)), Other = box((Down, Right)), Row != Down, Column != Right.
zone_cell(Unit, Cell) :- latin_cell(Unit, Cell).
zone_cell(Band, Cell) :- band_cell(Band, Cell).
zone_cell(boxes(Box, Other), Cell) :- zone_units(boxes(Box, Other), _), latin_cell((Box; Other), Cell).
zone_cell(boxes(Box, Middle, Other), Cell) :- zone_units(boxes(Box, Middle, Other), _), latin_cell((Box; Middle; Other), Cell).
zone_whole(Zone, Count * Each) :- zone_units(Zone, Count), Each = #sum { Copies * Digit, Digit : copies(Digit, Copies), digit(Digit) }.

covers(Zone, Cell) :- zone_cell(Zone, Cell).
called(boxes(Box, Other), words("the two boxes at", First, "and", Second)) :- zone_units(boxes(Box, Other), _),
    latin_ends(Box, First, _), latin_ends(Other, Second, _).
called(boxes(Box, Middle, Other), words("the three boxes at", First, "and", Second, "and", Third)) :- zone_units(boxes(Box, Middle, Other), _),
    latin_ends(Box, First, _), latin_ends(Middle, Second, _), latin_ends(Other, Third, _).

% A zone is compared with the cages within it, with those that reach into it, or with those that lie mostly in it.
zone_touches(Zone, Cage) :- zone_cell(Zone, Cell), sum_cell(Cage, Cell), zone_cage(Cage, _).
zone_share(Zone, Cage, Inside, Outside) :- zone_touches(Zone, Cage),
    Inside = #count { Cell : sum_cell(Cage, Cell), zone_cell(Zone, Cell) }, Outside = #count { Cell : sum_cell(Cage, Cell), not zone_cell(Zone, Cell) }.
zone_takes(zone(Zone, within), Cage) :- zone_share(Zone, Cage, _, 0).
zone_takes(zone(Zone, round), Cage) :- zone_touches(Zone, Cage).
zone_takes(zone(Zone, mostly), Cage) :- zone_share(Zone, Cage, Inside, Outside), Inside > Outside.
zone_caged(Choice, Cell) :- zone_takes(Choice, Cage), sum_cell(Cage, Cell).
zone_innie(zone(Zone, Kind), Cell) :- zone_takes(zone(Zone, Kind), _), zone_cell(Zone, Cell), not zone_caged(zone(Zone, Kind), Cell).
zone_outie(zone(Zone, Kind), Cell) :- zone_caged(zone(Zone, Kind), Cell), not zone_cell(Zone, Cell).
zone_limit(1, (within; round), 6; 2, (within; round), 4; 3..4, (within; round), 3; 1, mostly, 4; 2..4, mostly, 3).
zone_small(Choice, Caged) :- zone_takes(Choice, _), Choice = zone(Zone, Kind), zone_units(Zone, Count), zone_limit(Count, Kind, Limit),
    1 #count { Cell : zone_innie(Choice, Cell); Cell : zone_outie(Choice, Cell) } Limit,
    Caged = #sum { Total, Cage : zone_takes(Choice, Cage), zone_cage(Cage, Total) }.

% zone_sum(Choice, Zone, Whole, Which, Caged, Total): the cells in which the two differ make Total.
zone_sum(Choice, Zone, Whole, "the cages within", Caged, Whole - Caged) :- zone_small(Choice, Caged), Choice = zone(Zone, within), zone_whole(Zone, Whole).
zone_sum(Choice, Zone, Whole, "the cages that lie wholly or partly there", Caged, Caged - Whole) :-
    zone_small(Choice, Caged), Choice = zone(Zone, round), zone_whole(Zone, Whole), not zone_innie(Choice, _).
zone_rest("the cages within", "what those leave out"; "the cages that lie wholly or partly there", "what sticks out").
zone_mix(Choice, Zone, Whole, Caged) :- zone_small(Choice, Caged), Choice = zone(Zone, mostly), zone_whole(Zone, Whole),
    zone_innie(Choice, _), zone_outie(Choice, _).

equation_term(Choice, Cell, 1) :- zone_sum(Choice, _, _, _, _, _), zone_innie(Choice, Cell).
equation_term(Choice, Cell, 1) :- zone_sum(Choice, _, _, _, _, _), zone_outie(Choice, Cell).
equation_term(Choice, Cell, 1) :- zone_mix(Choice, _, _, _), zone_innie(Choice, Cell).
equation_term(Choice, Cell, -1) :- zone_mix(Choice, _, _, _), zone_outie(Choice, Cell).
zone_total(Choice, Total) :- zone_sum(Choice, _, _, _, _, Total).
zone_total(Choice, Whole - Caged) :- zone_mix(Choice, _, Whole, Caged).
zone_uses(Choice, Cage) :- zone_total(Choice, _), zone_takes(Choice, Cage).
zone_single(zone(Zone, Kind)) :- zone_total(zone(Zone, Kind), _), zone_units(Zone, 1).

#program technique.

equation_on(Choice, Total) :- zone_total(Choice, Total), printed(Cage, _) : zone_uses(Choice, Cage).

% Rule of 45 (3): {~Choice}The digits of {Zone} add up to {Whole}, and {Which} to {Caged}. The difference,
% {Total}, is the sum of {Where}: {Part...}. So {so}.
so(value(Cell, Digit)) :- equation_last(Choice, Cell, Digit), zone_single(Choice), zone_sum(Choice, Zone, Whole, Which, Caged, Total), zone_rest(Which, Where).
see(empty(Part)) :- equation_term(Choice, Part, _).
see(caged) :- zone_uses(Choice, Cage), printed(Cage, _).

% Rule of 45, on several units (4): {~Choice}The digits of {Zone} add up to {Whole}, and {Which} to {Caged}. The difference,
% {Total}, is the sum of {Where}: {Part...}. So {so}.
so(value(Cell, Digit)) :- equation_last(Choice, Cell, Digit), not zone_single(Choice), zone_sum(Choice, Zone, Whole, Which, Caged, Total), zone_rest(Which, Where).
see(empty(Part)) :- equation_term(Choice, Part, _).
see(caged) :- zone_uses(Choice, Cage), printed(Cage, _).

zone_misfit(Choice, Cell, Digit) :- misfit_of_two(Choice, Cell, Digit), zone_total(Choice, _).
zone_misfit(Choice, Cell, Digit) :- misfit_of_three(Choice, Cell, Digit), zone_total(Choice, _).

% Innies and outies (4): {~Choice}{~Cell}The digits of {Zone} add up to {Whole}, and {Which} to {Caged}. The difference,
% {Total}, is the sum of {Where}: {Part...}. Given what {Other...} can still be, {so}.
so_not(value(Cell, Digit)) :- zone_misfit(Choice, Cell, Digit), zone_sum(Choice, Zone, Whole, Which, Caged, Total), zone_rest(Which, Where).
see(empty(Part)) :- equation_term(Choice, Part, _).
see(empty(Other)) :- equation_open(Choice, Other, _), Other != Cell.
see(value(Open, Missed)) :- equation_missed(Choice, Open, Missed), Open != Cell.
see(caged) :- zone_uses(Choice, Cage), printed(Cage, _).

zone_far_misfit(Choice, Cell, Digit) :- misfit_of_four(Choice, Cell, Digit), zone_total(Choice, _).
zone_far_misfit(Choice, Cell, Digit) :- equation_beyond(Choice, Cell, _, Digit), zone_total(Choice, _).

% Many innies or outies (5): {~Choice}{~Cell}The digits of {Zone} add up to {Whole}, and {Which} to {Caged}. The difference,
% {Total}, is the sum of {Where}: {Part...}. Given what {Other...} can still be, {so}.
so_not(value(Cell, Digit)) :- zone_far_misfit(Choice, Cell, Digit), zone_sum(Choice, Zone, Whole, Which, Caged, Total), zone_rest(Which, Where).
see(empty(Part)) :- equation_term(Choice, Part, _).
see(empty(Other)) :- equation_open(Choice, Other, _), Other != Cell.
see(value(Open, Missed)) :- equation_missed(Choice, Open, Missed), Open != Cell.
see(caged) :- zone_uses(Choice, Cage), printed(Cage, _).

zone_gap(Choice, words(Total, "more than")) :- zone_total(Choice, Total), Total > 0.
zone_gap(Choice, words(-Total, "less than")) :- zone_total(Choice, Total), Total < 0.
zone_gap(Choice, "as much as") :- zone_total(Choice, 0).

% Innies against outies (5): {~Choice}{~Cell}The digits of {Zone} add up to {Whole}, and the cages that lie mostly there to {Caged}. Those leave out
% {Innie...}, and stick out at {Outie...}. So what is left out makes {Gap} what sticks out. Given what the other cells can be, {so}.
so(value(Cell, Digit)) :- equation_last(Choice, Cell, Digit), zone_mix(Choice, Zone, Whole, Caged), zone_gap(Choice, Gap).
so_not(value(Cell, Digit)) :- zone_misfit(Choice, Cell, Digit), zone_mix(Choice, Zone, Whole, Caged), zone_gap(Choice, Gap).
so_not(value(Cell, Digit)) :- zone_far_misfit(Choice, Cell, Digit), zone_mix(Choice, Zone, Whole, Caged), zone_gap(Choice, Gap).
see(empty(Innie)) :- equation_term(Choice, Innie, 1).
see(empty(Outie)) :- equation_term(Choice, Outie, -1).
see(value(Open, Missed)) :- equation_missed(Choice, Open, Missed), Open != Cell.
see(caged) :- zone_uses(Choice, Cage), printed(Cage, _).
