set_noun(black, "black circles"; white, "white circles").

% The border of a plain grid, clockwise.
rim_next((1, Column), (1, Column+1); (Rows, Column+1), (Rows, Column)) :- has_rim(Rows, Columns), Column = 1..Columns-1.
rim_next((Row, Columns), (Row+1, Columns); (Row+1, 1), (Row, 1)) :- has_rim(Rows, Columns), Row = 1..Rows-1.
has_rim(Rows, Columns) :- plain_board, size(Rows, Columns), Rows > 1, Columns > 1.

#program technique.

% Given (0): {Clue} shows it.
so(shaded(Cell)) :- printed(Clue, black), Clue = cell(Cell).
so_not(shaded(Cell)) :- printed(Clue, white), Clue = cell(Cell).

rim_gap(Colour, From, Cell) :- rim_next(From, Cell), set_has(Colour, From), unsure(shaded(Cell)).
rim_gap(Colour, From, Next) :- rim_gap(Colour, From, Cell), rim_next(Cell, Next), unsure(shaded(Next)).
rim_closed(Colour, From, To, Far) :- rim_gap(Colour, From, Cell), rim_next(Cell, To), set_has(Colour, To),
    Far = #min { Own : rim_next(Own, _), not set_may(Colour, Own) }, Far != #sup.

% Along the border (4): {From} and {To} are {Colour}. If the border between them had the other colour too, joining that to {Far} would cut them apart. So {so}.
so(shaded(Cell)) :- rim_closed(Colour, From, To, Far), Colour = black, rim_gap(Colour, From, Cell).
so_not(shaded(Cell)) :- rim_closed(Colour, From, To, Far), Colour = white, rim_gap(Colour, From, Cell).
see(shaded(From; To; Far)).
