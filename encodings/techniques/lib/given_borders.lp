% For genres whose areas show a value, and never lie beside one with the same.

#program technique.

parted_by(Clue, Cell, Other; Clue, Other, Cell) :- printed(Clue, given_borders), Clue = mark(_, (Cell, Other)).

% Across a given border (1): {Clue} parts {Cell} from {Other}, and equal areas never share a side. So {so}.
so_not(value(Other, Value)) :- parted_by(Clue, Cell, Other), sure(value(Cell, Value)).
