#include "../../lib/quads.lp".

crossing(Cell, Across, One, Two) :- plain_board, quad(A, B, C, D), (Cell, Across, One, Two) = (A, C, B, D; C, A, B, D; B, D, A, C; D, B, A, C).

#program technique.

% No chessboard (3): If {Cell} were like {Across}, they would make a chessboard with {One} and {Two}.
% Whatever joins the two cells of one colour would then shut in a cell of the other. So {so}.
so(shaded(Cell)) :- unsure(shaded(Cell)), crossing(Cell, Across, One, Two), sure(shaded(One)), sure(shaded(Two)), not may(shaded(Across)).
so_not(shaded(Cell)) :- unsure(shaded(Cell)), crossing(Cell, Across, One, Two), sure(shaded(Across)), not may(shaded(One)), not may(shaded(Two)).
