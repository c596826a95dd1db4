% Where words still fit. A Spot is spot(Word, Start, Direction).
% In:  word_edge(Spot, Cell), for a cell that it leaves empty; word_spent(Spot), if its word is used up elsewhere.
% Out: word_at(Spot, Cell, Letter); word_live(Spot), while it fits, and else word_why(Spot, Atom), to cite;
%      word_due(Cell), if it must hold a letter, and word_blank(Cell), if it holds none.

word_of(spot(Word, Start, Way), Word) :- word_spot(Word, Start, Way).
word_at(spot(Word, Start, Way), Cell, Letter) :- word_spot(Word, Start, Way), word_letter(Word, Index, Letter), word_string(Start, Way, Index, Cell).
% A cell that can take only one letter has no `empty`.
word_only_letter(Cell, Letter) :- possible(value(Cell, Letter)), not possible(empty(Cell)).

#program technique.

word_due(Cell) :- due_letter(Cell).
word_due(Cell) :- sure(value(Cell, _)).
word_due(Cell) :- never(empty(Cell)).
word_blank(Cell) :- cell(Cell), not may(value(Cell, _)), not unsure(empty(Cell)).
word_written(Cell) :- word_blank(Cell).
word_written(Cell) :- sure(value(Cell, _)).

% What is written goes before pencil marks.
word_blocked(Spot, empty(Cell)) :- word_written(Cell), word_at(Spot, Cell, Letter), not sure(value(Cell, Letter)).
word_blocked(Spot, empty(Cell)) :- sure(value(Cell, _)), word_edge(Spot, Cell).
word_unblocked(Spot) :- word_of(Spot, _), not word_blocked(Spot, _).
word_why(Spot, Atom) :- word_blocked(Spot, Atom).
word_misfit(Spot, value(Cell, Letter)) :- word_unblocked(Spot), word_at(Spot, Cell, Letter), not may(value(Cell, Letter)).
word_misfit(Spot, empty(Cell)) :- word_unblocked(Spot), word_edge(Spot, Cell), word_due(Cell).
word_why(Spot, Atom) :- word_misfit(Spot, Atom).
word_fits(Spot) :- word_unblocked(Spot), not word_misfit(Spot, _).
word_live(Spot) :- word_fits(Spot), not word_spent(Spot).
word_reaches(Cell) :- word_live(Spot), word_at(Spot, Cell, _).
word_out_of_reach(Cell) :- unsure(value(Cell, _)), not word_reaches(Cell), not marked(Cell, _).

% Out of reach (3): None of the words can still be laid over {Cell...}, so {so}.
so(empty(Cell)) :- word_out_of_reach(Cell).
so_not(value(Cell, Letter)) :- word_out_of_reach(Cell), word_only_letter(Cell, Letter).
see(Atom) :- word_out_of_reach(Own), word_at(Spot, Own, _), word_why(Spot, Atom).
