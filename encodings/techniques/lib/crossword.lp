#include "word_spots.lp".

word_edge(spot(Word, Start, Way), Cell) :- word_spot(Word, Start, Way), word_length(Word, Length), word_rim(Start, Way, Length, Cell).
word_beside((Row, Column), (Row+Down, Column+Right); (Row+Down, Column+Right), (Row, Column)) :-
    cell((Row, Column)), word_way((Down, Right)), cell((Row+Down, Column+Right)).

#program technique.

% Given (0): The page shows it.
so(value(Cell, Letter)) :- printed(cell(Cell), Letter).
so(empty(Cell)) :- printed(cell(Cell), empty).
so_not(value(Cell, Letter)) :- printed(cell(Cell), empty), word_only_letter(Cell, Letter).

% White cells are filled (0): Each white cell holds a letter.
so_not(empty(Cell)) :- due_letter(Cell).

word_done(Spot) :- word_fits(Spot), sure(value(Cell, Letter)) : word_at(Spot, Cell, Letter); word_blank(Cell) : word_edge(Spot, Cell).
word_used(Word) :- word(Word, Copies), #count { Spot : word_done(Spot), word_of(Spot, Word) } = Copies.
word_spent(Spot) :- word_used(Word), word_of(Spot, Word), word_fits(Spot), not word_done(Spot).
word_shown(Word, empty(Cell)) :- word_done(Spot), word_of(Spot, Word), word_at(Spot, Cell, _).
word_shown(Word, empty(Cell)) :- word_done(Spot), word_of(Spot, Word), word_edge(Spot, Cell).
word_why(Spot, Atom) :- word_spent(Spot), word_of(Spot, Word), word_shown(Word, Atom).
words_all_used :- word_used(Word) : word(Word, _).

% All words placed (1): Every word is in the grid, so {so}.
so(empty(Cell)) :- words_all_used, unsure(value(Cell, _)).
so_not(value(Cell, Letter)) :- words_all_used, word_only_letter(Cell, Letter).
see(Atom) :- word_shown(_, Atom).

% The letters that the words through a filled cell give to one beside it.
word_offers(Near, Cell, Spot, Letter) :- word_due(Near), word_at(Spot, Near, _), word_live(Spot), word_beside(Near, Cell), word_at(Spot, Cell, Letter).
word_pair(Near, Cell) :- word_due(Near), word_beside(Near, Cell), word_due(Cell).
word_pair_why(Near, Cell, Atom) :- word_due(Near), word_beside(Near, Cell), word_asks(Near, Cell), word_at(Spot, Near, _), word_at(Spot, Cell, _), word_why(Spot, Atom).
word_first_pair((Row, Column), (Below, After)) :- word_pair((Row, Column), (Below, After)), (Row, Column) < (Below, After),
    not word_due((2*Row - Below, 2*Column - After)).
word_only(Near, Cell, Spot) :- word_first_pair(Near, Cell), word_offers(Near, Cell, Spot, _), not word_done(Spot),
    #count { Other : word_offers(Near, Cell, Other, _) } = 1.
word_asks(Near, Cell) :- word_only(Near, Cell, _).
word_asks(Near, Cell) :- word_beside(Near, Cell), unsure(value(Cell, _)).

% Only word for a run (1): {Near} and {Cell} are side by side, so they lie in one word. Of the words that are left, only {Word} fits there. It starts in {Start}, with no letter right before or after it.
so(value(Own, Letter)) :- word_only(Near, Cell, Spot), Spot = spot(Word, Start, Way), word_at(Spot, Own, Letter).
so(empty(Own)) :- word_only(Near, Cell, Spot), Spot = spot(Word, Start, Way), word_edge(Spot, Own).
so_not(value(Own, Letter)) :- word_only(Near, Cell, Spot), Spot = spot(Word, Start, Way), word_edge(Spot, Own), word_only_letter(Own, Letter).
see(Atom) :- word_pair_why(Near, Cell, Atom).
see(empty(Near); empty(Cell)).

word_last(Word, Spot) :- word(Word, Copies), not word_used(Word), #count { Other : word_live(Other), word_of(Other, Word) } = Copies,
    word_of(Spot, Word), word_live(Spot).

% Only place for a word (2): {Word} has no other place left, so it runs {Direction} from {Start}.
so(value(Own, Letter)) :- word_last(Word, Spot), Spot = spot(Word, Start, Way), Direction = way(Way), word_at(Spot, Own, Letter).
so(empty(Own)) :- word_last(Word, Spot), Spot = spot(Word, Start, Way), Direction = way(Way), word_edge(Spot, Own).
so_not(value(Own, Letter)) :- word_last(Word, Spot), Spot = spot(Word, Start, Way), Direction = way(Way), word_edge(Spot, Own), word_only_letter(Own, Letter).
see(Atom) :- word_of(Spot, Word), word_why(Spot, Atom).

word_through(Cell, Spot) :- word_due(Cell), #count { Other : word_at(Other, Cell, _), word_live(Other) } = 1, word_at(Spot, Cell, _), word_live(Spot).

% Only word for a letter (2): {Cell} must lie in some word, and only {Word} fits over it, {Direction} from {Start}.
so(value(Own, Letter)) :- word_through(Cell, Spot), Spot = spot(Word, Start, Way), Direction = way(Way), word_at(Spot, Own, Letter).
so(empty(Own)) :- word_through(Cell, Spot), Spot = spot(Word, Start, Way), Direction = way(Way), word_edge(Spot, Own).
so_not(value(Own, Letter)) :- word_through(Cell, Spot), Spot = spot(Word, Start, Way), Direction = way(Way), word_edge(Spot, Own), word_only_letter(Own, Letter).
see(Atom) :- word_at(Spot, Cell, _), word_why(Spot, Atom).
see(empty(Cell)).

word_stops(Near, Cell) :- word_due(Near), word_beside(Near, Cell), unsure(value(Cell, _)), not word_offers(Near, Cell, _, _).

% No word goes on (3): A letter in {Cell...or} would make a word with one beside it, but none of the words fits there. So {so}.
so(empty(Cell)) :- word_stops(Near, Cell).
so_not(value(Cell, Letter)) :- word_stops(Near, Cell), word_only_letter(Cell, Letter).
see(Atom) :- word_stops(Near, Own), word_pair_why(Near, Own, Atom).
see(empty(Near)) :- word_stops(Near, _).

word_agreed(Near, Cell, Letter) :- word_pair(Near, Cell), unsure(value(Cell, Letter)), word_offers(Near, Cell, _, Letter),
    #count { Other : word_offers(Near, Cell, _, Other) } = 1.

% Common letter (2): Only {Word...or} fits through {Near} and {Cell}. Either way, {so}.
so(value(Cell, Letter)) :- word_agreed(Near, Cell, Letter).
see(empty(Cell)) :- word_offers(Near, Cell, spot(Word, _, _), _).
see(Atom) :- word_pair_why(Near, Cell, Atom).
see(empty(Near)).

% Letters for a cell (4): Of the words that are left, only {Word...or} could run through {Near} and {Cell}. So {Cell} has no letter but {Letter...or}.
so_not(value(Cell, Other)) :- word_offers(Near, Cell, _, _), unsure(value(Cell, Other)), not word_offers(Near, Cell, _, Other).
see(empty(Near)) :- word_offers(Near, Cell, spot(Word, Start, Way), Letter).
see(Atom) :- word_pair_why(Near, Cell, Atom).
