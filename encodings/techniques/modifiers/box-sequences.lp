#include "../lib/digit/pairs.lp".

sequence_pair(Id, Value, Cell, Other; Id, Value, Other, Cell) :- clue(Id, Value), Id = mark(box_sequences_sudoku, (Cell, Other)).
pair_rule(Id, sequences, sequence, Cell, Other) :- sequence_pair(Id, sequences, Cell, Other), Cell < Other.
pair_allows(sequence, Digit, Partner) :- digit(Digit), digit(Partner), |Digit - Partner| = 1.
pair_fills(sequence).
pair_words(sequence, "cells joined by a thin line hold consecutive digits").

#program technique.

% Each line is followed from both its ends, and read from the first.
sequence_join(Id, Cell, Other) :- sequence_pair(Id, sequences, Cell, Other), printed(Id, sequences).
sequence_at(End, 0, End, End) :- sequence_join(_, End, Next), Other = Next : sequence_join(_, End, Other).
sequence_at(End, Index+1, Cell, Next) :- sequence_at(End, Index, Before, Cell), sequence_join(_, Cell, Next), Next != Before, Index < 30.
sequence_line(First, Last, Steps) :- sequence_at(First, Steps, _, Last), Steps > 1, not sequence_at(First, Steps+1, _, _), First < Last.
sequence_run(First, Start, Way) :- sequence_line(First, _, _), may(value(First, Start)), Way = (1; -1), may(value(Cell, Start + Way * Index)) : sequence_at(First, Index, _, Cell).
sequence_fits(First, Cell, Start + Way * Index) :- sequence_run(First, Start, Way), sequence_at(First, Index, _, Cell).
% One cell is enough to stop a run: a filled one, or else the first.
sequence_stop(First, Start, Way, (Open, Index, value(Cell, Start + Way * Index))) :- sequence_line(First, _, Steps), digit(Start), Way = (1; -1), digit(Start + Way * Steps),
    sequence_at(First, Index, _, Cell), not may(value(Cell, Start + Way * Index)), Open = #count { 1 : unsure(value(Cell, _)) }.

% Run along a line (3): {~Id...}No digit repeats in a box, so the thin line from {First} to {Last} counts up or down. Its candidates let it run only
% {Run...or}, so {so}.
so_not(value(Cell, Digit)) :- sequence_line(First, Last, _), sequence_at(First, _, _, Cell), unsure(value(Cell, Digit)), not sequence_fits(First, Cell, Digit).
see(run) :- sequence_line(First, Last, Steps), sequence_run(First, Start, Way), Run = words("from", Start, "to", Start + Way * Steps).
see(joined) :- sequence_at(First, _, Before, Cell), sequence_join(Id, Before, Cell).
see(Atom) :- sequence_stop(First, Start, Way, _), (_, _, Atom) = #min { Stop : sequence_stop(First, Start, Way, Stop) }.

% No longer line (3): {~Id}{Other} is {Partner}. With {Digit...or} in {Cell}, the thin line through {End} would go on between these two, but it does not. So {so}.
so_not(value(Cell, Digit)) :- sure(value(Other, Partner)), sequence_pair(Bare, none, Cell, Other), printed(Bare, none), End = (Cell; Other), sequence_join(Id, End, _),
    pair_allows(sequence, Digit, Partner).
