set_noun(letters, "letters").
scrabble_mapped :- possible(empty(Cell)) : cell(Cell).

#program technique.

set_sign(letters, Cell, empty(Cell), false) :- scrabble_mapped, cell(Cell).

% A second look at each place where a word fits: at the letters on either side, and at the words that could cross it.
word_across(Cell, Letter, Way, Word) :- word_live(Spot), Spot = spot(Word, _, Way), word_at(Spot, Cell, Letter).
word_links(Near, Cell, Letter, Word) :- word_offers(Near, Cell, spot(Word, _, _), Letter).
word_jars(Spot) :- word_live(Spot), Spot = spot(Word, _, _), word_at(Spot, Cell, Letter), word_beside(Near, Cell), word_due(Near),
    not word_at(Spot, Near, _), Other = Word : word_links(Near, Cell, Letter, Other); word(Word, 1).
word_crosses(Spot) :- word_live(Spot), Spot = spot(Word, _, (Down, Right)), word_at(Spot, Cell, Letter), word_across(Cell, Letter, (Right, Down), Other), Other != Word.
word_crosses(Spot) :- word_live(Spot), word_of(Spot, Word), not word(Word, 1).
word_joins(Spot) :- word_live(Spot), not word_jars(Spot), word_crosses(Spot) : several_words.
word_places(Word, Count) :- word(Word, _), not word_used(Word), Count = #count { Spot : word_joins(Spot), word_of(Spot, Word) }.
word_brings(Cell, Letter) :- word_joins(Spot), word_at(Spot, Cell, Letter).

% Only place that joins (4): {Word} must cross another word, and each letter that it puts beside a known one must start or continue a word.
% That leaves it one place, {Direction} from {Start}.
so(value(Own, Letter)) :- word_places(Word, 1), word_joins(Spot), Spot = spot(Word, Start, Way), Direction = way(Way), word_at(Spot, Own, Letter).
so(empty(Own)) :- word_places(Word, 1), word_joins(Spot), Spot = spot(Word, Start, Way), Direction = way(Way), word_edge(Spot, Own).
see(grid).

% Places that are left (4): Each word must cross another, and each letter that it puts beside a known one must start or continue a word.
% Cross out the letters that no word can then bring to a cell. {Word...} [is|are] still to be placed.
so_not(value(Cell, Letter)) :- unsure(value(Cell, Letter)), not word_brings(Cell, Letter), not words_all_used.
see(grid) :- word_places(Word, _).
