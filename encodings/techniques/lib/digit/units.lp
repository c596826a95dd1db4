% Sets of cells in which no symbol repeats: rows, boxes, cages, runs.
% In:  unit_cell(Unit, Cell); unit_needs(Unit, Symbol), if it must stand there; unit_repeats(Unit, Symbol), if it may do so twice;
%      unit_is_clue(Unit), if it can be switched off; rivals(Cell, Other) or rivals(Cell, Other, Symbol), in both orders,
%      for cells that another rule keeps from being equal; unit_explained(Unit, Symbol), while another technique gives its last place.
% Out: unit_spot(Unit, Symbol, Cell) and unit_spots(Unit, Symbol, Count), the places left for a symbol that is needed;
%      digit_options(Cell, Count), for a cell that must be filled; digit_clash(Cell, Other, Symbol), for two candidates.

#include "patterns.lp".

digit_place(Cell) :- possible(empty(Cell)), cell(Cell).
covers(Unit, Cell) :- unit_cell(Unit, Cell).
unit_shares(Unit, Other, Cell) :- unit_needs(Unit, _), unit_cell(Unit, Cell), unit_cell(Other, Cell), Unit != Other.
unit_meets(Unit, Cell, Other, Shared) :- unit_shares(Unit, Other, Cell), Shared = #count { Both : unit_shares(Unit, Other, Both) }, Shared > 1.

#program technique.

% Every cell is filled (0): No cell stays empty.
so_not(empty(Cell)) :- no_empty_cell, cell(Cell).

% Crossing out (0): {Symbol} at {Cell} does not repeat in its row, column or area.
so_not(value(Other, Symbol)) :- fresh(value(Cell, Symbol)), unit_cell(Unit, Cell), not unit_repeats(Unit, Symbol),
    not unit_is_clue(Unit), unit_cell(Unit, Other), Other != Cell.
so_not(value(Other, Symbol)) :- fresh(value(Cell, Symbol)), rivals(Cell, Other), Other != Cell.
so_not(value(Other, Symbol)) :- fresh(value(Cell, Symbol)), rivals(Cell, Other, Symbol), Other != Cell.
so_not(value(Other, Symbol)) :- unit_is_clue(Unit), printed(Unit, _), unit_cell(Unit, Cell), sure(value(Cell, Symbol)),
    unit_cell(Unit, Other), Other != Cell.

unit_off(Unit) :- unit_is_clue(Unit), not printed(Unit, _).
unit_spot(Unit, Symbol, Cell) :- unsure(value(Cell, Symbol)), unit_cell(Unit, Cell), unit_needs(Unit, Symbol), not unit_off(Unit).
unit_lacks(Unit, Symbol) :- unit_spot(Unit, Symbol, _).
unit_spots(Unit, Symbol, Count) :- unit_lacks(Unit, Symbol), Count = #count { Cell : unit_spot(Unit, Symbol, Cell) }.
unit_last(Unit, Symbol, Cell) :- unit_spots(Unit, Symbol, 1), unit_spot(Unit, Symbol, Cell),
    sure(value(Other, _)) : unit_cell(Unit, Other), Other != Cell.

% Last cell (1): {Unit} lacks only the {Symbol}, so {so}.
so(value(Cell, Symbol)) :- unit_last(Unit, Symbol, Cell).
see(value(Other, Symbol)) :- unit_cell(Unit, Other), not unit_spot(Unit, Symbol, Other).

% Hidden single (1): In {Unit}, the {Symbol} fits only in {Cell}.
so(value(Cell, Symbol)) :- unit_spots(Unit, Symbol, 1), unit_spot(Unit, Symbol, Cell), not unit_last(_, _, Cell), not unit_explained(Unit, Symbol).
see(value(Other, Symbol)) :- unit_cell(Unit, Other), Other != Cell.

% Where the symbol may stand once at most.
unit_candidate(Unit, Symbol, Cell) :- unsure(value(Cell, Symbol)), unit_cell(Unit, Cell), not unit_repeats(Unit, Symbol), not unit_off(Unit).
unit_first_spot(Unit, Symbol, First, Count) :- unit_spots(Unit, Symbol, Count), Count > 1, First = #min { Cell : unit_spot(Unit, Symbol, Cell) }.
unit_confined(Unit, Symbol, Other) :- unit_first_spot(Unit, Symbol, First, Count), unit_meets(Unit, First, Other, Shared), Count <= Shared,
    unit_cell(Other, Cell) : unit_spot(Unit, Symbol, Cell).

% Box and line (4): In {Unit}, the {Symbol} fits only in {Cell...or}. So that is also the {Symbol} of {Other}, and {so}.
so_not(value(Rest, Symbol)) :- unit_confined(Unit, Symbol, Other), unit_candidate(Other, Symbol, Rest), not unit_cell(Unit, Rest).
see(value(Cell, Symbol)) :- unit_spot(Unit, Symbol, Cell).
see(value(Rest, Symbol)) :- unit_cell(Unit, Rest), not unit_spot(Unit, Symbol, Rest).

digit_clash(Cell, Other, Symbol) :- unit_candidate(Unit, Symbol, Cell), not unit_is_clue(Unit), unit_candidate(Unit, Symbol, Other), Cell != Other.
digit_clash(Cell, Other, Symbol) :- rivals(Cell, Other), Cell != Other, unsure(value(Cell, Symbol)), unsure(value(Other, Symbol)).
digit_clash(Cell, Other, Symbol) :- rivals(Cell, Other, Symbol), Cell != Other, unsure(value(Cell, Symbol)), unsure(value(Other, Symbol)).
unit_outer_spots(Unit, Symbol, First, Last) :- unit_first_spot(Unit, Symbol, First, Count), Count <= 5, Last = #max { Cell : unit_spot(Unit, Symbol, Cell) }.
unit_first_aims(Unit, Symbol, Last, Rest) :- unit_outer_spots(Unit, Symbol, First, Last), digit_clash(First, Rest, Symbol), not unit_cell(Unit, Rest).
unit_both_aim(Unit, Symbol, Rest) :- unit_first_aims(Unit, Symbol, Last, Rest), digit_clash(Last, Rest, Symbol).
unit_aims_at(Unit, Symbol, Rest) :- unit_both_aim(Unit, Symbol, Rest), digit_clash(Cell, Rest, Symbol) : unit_spot(Unit, Symbol, Cell).

% Common target (4): In {Unit}, the {Symbol} fits only in {Cell...or}. A {Symbol} in {Rest...or} would clash with each of these, so {so}.
so_not(value(Rest, Symbol)) :- unit_aims_at(Unit, Symbol, Rest), not unit_cell(Other, Rest) : unit_confined(Unit, Symbol, Other).
see(value(Cell, Symbol)) :- unit_spot(Unit, Symbol, Cell).
see(value(Other, Symbol)) :- unit_cell(Unit, Other), not unit_spot(Unit, Symbol, Other).

digit_open(Cell) :- unsure(value(Cell, _)), digit_place(Cell), not unsure(empty(Cell)), not may(shaded(Cell)).
digit_options(Cell, Count) :- digit_open(Cell), Count = #count { Symbol : unsure(value(Cell, Symbol)) }.
two_options(Cell, Low, High) :- digit_options(Cell, 2), unsure(value(Cell, Low)), unsure(value(Cell, High)), Low < High.
naked_pair(Unit, Low, High, Cell, Partner) :- two_options(Cell, Low, High), two_options(Partner, Low, High), Cell < Partner,
    unit_candidate(Unit, Low, Cell), unit_candidate(Unit, High, Partner).

% Naked pair (4): {Cell} and {Partner} can each only be {Low} or {High}, so they use up both in {Unit}. Then {so}.
so_not(value(Rest, (Low; High))) :- naked_pair(Unit, Low, High, Cell, Partner), unit_cell(Unit, Rest), Rest != Cell, Rest != Partner.
see(Cell; Partner).

two_spots(Unit, Symbol, Cell, Partner) :- unit_spots(Unit, Symbol, 2), unit_spot(Unit, Symbol, Cell), unit_spot(Unit, Symbol, Partner), Cell < Partner.
hidden_pair(Unit, Low, High, Cell, Partner) :- two_spots(Unit, Low, Cell, Partner), two_spots(Unit, High, Cell, Partner), Low < High.

% Hidden pair (4): In {Unit}, the {Low} and the {High} both fit only in {Cell} and {Partner}, so they fill those two. Then {so}.
so_not(value(Own, Symbol)) :- hidden_pair(Unit, Low, High, Cell, Partner), Own = (Cell; Partner), unsure(value(Own, Symbol)), Symbol != Low, Symbol != High.
so_not(empty(Own)) :- hidden_pair(Unit, Low, High, Cell, Partner), Own = (Cell; Partner).
see(value(Rest, (Low; High))) :- unit_cell(Unit, Rest), Rest != Cell, Rest != Partner.
