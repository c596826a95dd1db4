#include "../lib/brought.lp".
#include "../lib/subset_sums.lp".

ledge_of(Ledge, Ledge) :- ledge(Ledge).
ledge_of((Row, Column+1), Ledge) :- ledge_of((Row, Column), Ledge), within_region((Row, Column), (Row, Column+1)).
brings(Cell, Other) :- ledge_of(Cell, Ledge), basin(Ledge, Other), Other != Cell.
brings_because("water flows sideways and down in its tank").

#program technique.

% Water spreads (1): {Cell} holds water, which fills its tank up to that level. So {so}.
so(shaded(Other)) :- sure(shaded(Cell)), brings(Cell, Other).

% Dry above (1): {Cell} is dry, and water in {Other...or} would reach it. So {so}.
so_not(shaded(Other)) :- brings(Other, Cell), unsure(shaded(Other)), not may(shaded(Cell)).
see(shaded(Cell)).

% In a row, the cells that fill together are one weight.
level_of(row(Row), (Row, Column), First) :- quota_open(row(Row), (Row, Column)),
    First = #min { (Row, Column); (Row, Other) : brings((Row, Column), (Row, Other)) }.
weight(Unit, First, Cells) :- level_of(Unit, _, First), Cells = #count { Cell : level_of(Unit, Cell, First) }.
weight_wanted(Unit, Need) :- weight(Unit, _, _), quota_need(Unit, Need).

% Widths of a row (4): {Unit} still needs {Amount}, and water fills the whole width of a tank. In every choice of widths that adds up to so many, {so}.
so(shaded(Cell)) :- weight_needed(Unit, First), level_of(Unit, Cell, First), quota_need(Unit, Need), Amount = so_many(Need).
so_not(shaded(Cell)) :- weight_useless(Unit, First), level_of(Unit, Cell, First), quota_need(Unit, Need), Amount = so_many(Need).
see(Thing) :- quota_rests(Unit, Thing).
