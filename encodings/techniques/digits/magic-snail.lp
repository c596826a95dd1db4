#include "../lib/digit/ways.lp".

snail_cell(Index, Cell) :- snail_step(Step, Cell), cell(Cell), Index = #count { Earlier : snail_step(Earlier, Other), cell(Other), Earlier <= Step }.
snail_end(Last + 1) :- Last = #count { Cell : cell(Cell) }.
snail_follows(Digit, Digit \ Greatest + 1) :- digit(Digit), setting(digits, Greatest).
% Way is 1 inwards, and -1 outwards.
snail_turn(1, Digit, Next; -1, Next, Digit) :- snail_follows(Digit, Next).
snail_words(1, "after"; -1, "before").
called(snail(0), "the entrance").
called(snail(End), "the end") :- snail_end(End).
called(snail(Index), Cell) :- snail_cell(Index, Cell).
covers(snail(Index), Cell) :- snail_cell(Index, Cell).
called(spiral, "the spiral").
snail_line(row(1), Step, (1, Step); column(Size), Step, (Step, Size); row(Size), Step, (Size, Size + 1 - Step)) :-
    plain_board, size(Size, _), Step = 1..Size, Size > 1, not gapped_single.

#program technique.

% The spiral starts as if after the greatest digit, and ends as if before a 1.
snail_known(0, Greatest) :- setting(digits, Greatest).
snail_known(End, 1) :- snail_end(End).
snail_known(Index, Digit) :- snail_cell(Index, Cell), sure(value(Cell, Digit)).

snail_clear(From, Way, From + Way) :- snail_known(From, _), snail_words(Way, _).
snail_clear(From, Way, Index + Way) :- snail_clear(From, Way, Index), snail_cell(Index, Cell), gapped_blank(Cell).
snail_next(From, Way, Cell, Next) :- snail_clear(From, Way, Index), snail_cell(Index, Cell), unsure(value(Cell, _)), snail_known(From, Digit), snail_turn(Way, Digit, Next).

% Next on the spiral (2): On the spiral, the digit {When} {Known} is a {Next}. So {Cell} is {Next} or empty.
so_not(value(Cell, Other)) :- snail_next(From, Way, Cell, Next), snail_words(Way, When), Known = snail(From), digit(Other), Other != Next.
see(empty(Own)) :- Known = snail(From), snail_words(Way, When), snail_clear(From, Way, Index), snail_cell((From; Index), Own), Own != Cell.

% Each stretch between two known digits is followed from both its ends, by the digit that has come last.
snail_stretch(From, From + 1) :- snail_known(From, _), snail_cell(From + 1, _), not snail_known(From + 1, _).
snail_stretch(From, Index + 1) :- snail_stretch(From, Index), not snail_known(Index + 1, _).
snail_to(From, Index + 1) :- snail_stretch(From, Index), snail_known(Index + 1, _).
snail_move(Index, Digit, empty(Cell), Digit) :- snail_stretch(_, Index), snail_cell(Index, Cell), digit(Digit), not gapped_due(Cell).
snail_move(Index, Digit, value(Cell, Next), Next) :- snail_stretch(_, Index), snail_cell(Index, Cell), snail_follows(Digit, Next), may(value(Cell, Next)).
snail_after(Index, Digit) :- snail_known(Index, Digit).
snail_after(Index, Next) :- snail_after(Index - 1, Digit), snail_move(Index, Digit, _, Next).
snail_leads_on(Index - 1, Digit) :- snail_known(Index, Next), snail_follows(Digit, Next).
snail_leads_on(Index - 1, Digit) :- snail_leads_on(Index, Next), snail_move(Index, Digit, _, Next).
snail_fits(Atom) :- snail_after(Index - 1, Digit), snail_move(Index, Digit, Atom, Next), snail_leads_on(Index, Next).
snail_misfit(From, Atom) :- snail_stretch(From, Index), snail_move(Index, _, Atom, _), not snail_fits(Atom).

% Along the spiral (3): Between {Start} and {End}, the spiral must count on through the digits that its cells can still take. So {so}.
so_not(Atom) :- snail_misfit(From, Atom), snail_to(From, To), Start = snail(From), End = snail(To).
see(Cell) :- Start = snail(From), End = snail(To), snail_cell(Index, Cell), From <= Index <= To.

% The spiral runs through the whole of three lines. A state is the last digit so far, and how many there were.
way_cell(Line, Step, Cell) :- snail_line(Line, Step, Cell), snail_line(Line, _, Open), unsure(value(Open, _)).
way_clue(Line, spiral) :- way_cell(Line, 1, _).
way_state(row(1), 1, (Greatest, 0)) :- way_cell(row(1), 1, _), setting(digits, Greatest).
way_state(Line, 1, (any, 0)) :- way_cell(Line, 1, _), Line != row(1).
way_end(Line, (Digit, Greatest)) :- way_cell(Line, 1, _), digit(Digit), setting(digits, Greatest).
way_move(Line, Step, State, empty(Cell), State) :- way_state(Line, Step, State), way_cell(Line, Step, Cell), may(empty(Cell)).
way_move(Line, Step, (Last, Count), value(Cell, Digit), (Digit, Count + 1)) :- way_state(Line, Step, (Last, Count)), way_cell(Line, Step, Cell),
    may(value(Cell, Digit)), snail_follows(Before, Digit), Last = (any; Before).
