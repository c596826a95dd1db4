#include "../lib/digit/units.lp".

shaken_cell(Clones, shaken(Clones, Area), Cell) :- claim(shaken_clones, Clones), in_figure(Clones, Area, _, Cell).
covers(Area, Cell) :- shaken_cell(_, Area, Cell).
called(shaken(Clones, Area), words("the clone at", First)) :- claim(shaken_clones, Clones), in_figure(Clones, Area, 1, First).

#program technique.

shaken_counts(Clones, Area, Digit, Sure, Open) :- printed(Clones, _), shaken_cell(Clones, Area, _), digit(Digit),
    Sure = #count { Cell : shaken_cell(Clones, Area, Cell), sure(value(Cell, Digit)) }, Open = #count { Cell : shaken_cell(Clones, Area, Cell), unsure(value(Cell, Digit)) }.

% Digit of a clone (2): {~Clones}Shaken clones hold the same digits. {Area} needs a {Digit} to match {Other}, and it fits only in {Cell...}.
so(value(Cell, Digit)) :- shaken_counts(Clones, Area, Digit, Sure, Open), shaken_counts(Clones, Other, Digit, Sure + Open, _), shaken_cell(Clones, Area, Cell).
see(value(Own, Digit)) :- shaken_cell(Clones, (Area; Other), Own).

% Digits that a clone lacks (2): {~Clones}{~Area}Shaken clones hold the same digits. {Other} has no room for another {Digit...or}, so {so}.
so_not(value(Cell, Digit)) :- shaken_counts(Clones, Area, Digit, Sure, _), shaken_counts(Clones, Other, Digit, Own, Sure - Own), shaken_cell(Clones, Area, Cell).
see(value(Own, Digit)) :- shaken_counts(Clones, Area, Digit, Sure, Open), Open > 0, shaken_counts(Clones, Other, Digit, Had, Sure - Had), shaken_cell(Clones, (Area; Other), Own).
