#program technique.

% Printed letter (0): The page shows it.
so(value(Cell, Letter)) :- marked(Cell, Letter).

search_places(Word, Count) :- word(Word, _), Count = #count { Spot : word_live(Spot), word_of(Spot, Word) }.

% Only place for a word (1): {Word} fits only if it starts in {Start} and runs {Direction}. So {so}.
so(value(Cell, Letter)) :- search_places(Word, 1), word_live(Spot), Spot = spot(Word, Start, Way), Direction = way(Way), word_at(Spot, Cell, Letter).
see(Atom) :- word_of(Spot, Word), word_why(Spot, Atom).

% Common letter (3): {Word} fits only from {Start...or}. Either way, {so}.
so(value(Cell, Letter)) :- search_places(Word, Count), Count > 1, word_of(Spot, Word), word_live(Spot), word_at(Spot, Cell, Letter),
    word_at(Other, Cell, Letter) : word_of(Other, Word), word_live(Other).
see(Start) :- word_live(spot(Word, Start, _)).
see(Atom) :- word_of(Spot, Word), word_why(Spot, Atom).
