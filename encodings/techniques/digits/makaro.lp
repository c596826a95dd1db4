#include "../lib/digit/full_regions.lp".

rivals(Cell, Other) :- adjacent(Cell, Other).

#program technique.

% Every white cell is filled (0): No white cell stays empty.
so_not(empty(Cell)) :- region(Cell, _).

outranks(cell(Cell), Target, Other) :- printed(cell(Cell), Sign), pointed_at(Cell, Sign, Target), adjacent(Cell, Other), Other != Target, region(Other, _).

% Greatest by an arrow (2): {Clue} points at {Target}, which is thus greater than {Other}. That is at least {Least}, so {so}.
so_not(value(Target, Number)) :- outranks(Clue, Target, Other), Least = #min { Each : may(value(Other, Each)) }, unsure(value(Target, Number)), Number <= Least.
see(value(Other, Number)) :- may_hold(Other, Number), Number < Least.

% Less by an arrow (2): {Clue} points at {Target}, which is at most {Most}. The other numbers beside the arrow are less, so {so}.
so_not(value(Other, Number)) :- outranks(Clue, Target, Other), Most = #max { Each : may(value(Target, Each)) }, unsure(value(Other, Number)), Number >= Most.
see(value(Target, Number)) :- may_hold(Target, Number), Number > Most.
