#include "../lib/digit/parities.lp".

game_cell(game(Box, Middle, (Down, Right)), (Row + Step*Down, Column + Step*Right)) :- game_line(Middle, (Down, Right)), Middle = (Row, Column), box(Middle, Box), Step = -1..1.
game_band(path(wins, Number), Line) :- on_path(path(wins, Number), 2, Middle), game_cell(Line, Middle), game_cell(Line, Cell) : on_path(path(wins, Number), _, Cell).
game_rival(game(Box, Middle, Way), game(Box, Other, Next)) :- game_cell(game(Box, Middle, Way), _), game_cell(game(Box, Other, Next), _), (Middle, Way) != (Other, Next).
covers(Line, Cell) :- game_cell(Line, Cell).
game_ends(Line, First, Last) :- game_cell(Line, _), First = #min { Cell : game_cell(Line, Cell) }, Last = #max { Cell : game_cell(Line, Cell) }.
called(Line, words("the line from", First, "to", Last)) :- game_ends(Line, First, Last).
called(Band, words("the band from", First, "to", Last)) :- game_band(Band, Line), game_ends(Line, First, Last).

#program technique.

% Winning band (2): {Band} is all odd or all even. {Other} {State}, so {Cell} is {Word} too.
so_not(value(Cell, Digit); empty(Cell)) :- game_band(Band, Line), printed(Band, _), game_cell(Line, Other), parity_of(Other, Rest), game_cell(Line, Cell),
    parity_state(Other, State), parity_word(Rest, Word), digit(Digit), Digit \ 2 != Rest.
see(Atom) :- parity_rests(Other, Atom).

game_banded(Line) :- game_band(Band, Line), printed(Band, _).
game_winner(Line, Band) :- game_band(Band, Line), printed(Band, _).
game_winner(Line, Line) :- game_ends(Line, First, _), not game_banded(Line), parity_of(First, Rest), parity_of(Cell, Rest) : game_cell(Line, Cell).
game_threat(Line, Cell, Rest) :- game_cell(Line, Cell), digit_due(Cell), parity_word(Rest, _), parity_of(Other, Rest) : game_cell(Line, Other), Other != Cell.

% No second win (3): {Winner} wins its box, so no other line there does. {Other...} are both {Same}, so {Cell} is {Word}.{~Line}
so_not(value(Cell, Digit)) :- game_threat(Line, Cell, Rest), game_rival(Line, Won), game_winner(Won, Winner), parity_word(Rest, Same), parity_word(1 - Rest, Word),
    digit(Digit), Digit \ 2 = Rest.
see(Atom) :- game_cell(Line, Other), Other != Cell, parity_rests(Other, Atom).
see(Atom) :- game_cell(Winner, Own), parity_rests(Own, Atom).
