#include "../lib/digit/corners.lp".
#include "../lib/digit/parities.lp".

#program technique.

% The cell that shows which way round a mark alternates: a filled one if there is any.
chequer_known(Corner, (Open, Index, Cell)) :- printed(mark(battenburg, Corner), battenburgs), corner_cell(Corner, Index, Cell), parity_of(Cell, _),
    Open = #count { 1 : digit_due(Cell) }.
chequer_lead(Corner, Index, Cell) :- chequer_known(Corner, _), (_, Index, Cell) = #min { Known : chequer_known(Corner, Known) }.
chequer_needs(Corner, Other, Cell, (Rest + Index + Own) \ 2) :- chequer_lead(Corner, Index, Other), parity_of(Other, Rest), corner_cell(Corner, Own, Cell).

% Chequered mark (2): Odd and even alternate round the mark at {At}. {Other} {State}, so {Cell} is {Word}.
so_not(value(Cell, Digit); empty(Cell)) :- chequer_needs(Corner, Other, Cell, Rest), printed(mark(battenburg, Corner), battenburgs), At = corner(Corner),
    parity_state(Other, State), parity_word(Rest, Word), digit(Digit), Digit \ 2 != Rest.
see(Atom) :- parity_rests(Other, Atom).

chequer_nearly(Corner, Cell, Rest) :- printed(mark(battenburg, Corner), none), not optional_marks(battenburgs), corner_cell(Corner, Index, Cell), digit_due(Cell),
    corner_cell(Corner, (Index+2) \ 4, Far), parity_of(Far, Rest), parity_of(Near, 1 - Rest) : corner_cell(Corner, Own, Near), (Index + Own) \ 2 = 1.

% No chequered mark (3): There is no mark at {At}, so odd and even do not alternate all round it. They do in {Other...}, so {Cell} is {Word}.
so_not(value(Cell, Digit)) :- chequer_nearly(Corner, Cell, Rest), printed(mark(battenburg, Corner), none), At = corner(Corner), parity_word(1 - Rest, Word),
    digit(Digit), Digit \ 2 = Rest.
see(Atom) :- At = corner(Corner), corner_cell(Corner, _, Other), Other != Cell, parity_rests(Other, Atom).
