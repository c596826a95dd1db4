#program technique.

% Given piece (1): {Clue} shows all the lines of its cell, so {so}.
so(Link) :- printed(Clue, Pipe), Clue = cell(Cell), line_way(Cell, Direction, _, Link), pipe_opens(Pipe, Direction).
so_not(Link) :- printed(Clue, Pipe), Clue = cell(Cell), line_way(Cell, Direction, _, Link), not pipe_opens(Pipe, Direction).
