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

% The places of a word that has few may cost another word all of its own, at once or by pushing a third aside.
tried_place(Word, Spot) :- search_places(Word, 2..8), word_of(Spot, Word), word_live(Spot).
places_clash(Spot, Word, Other) :- tried_place(Own, Spot), word_at(Spot, Cell, Letter), unsure(value(Cell, Letter)),
    word_at(Other, Cell, Different), Different != Letter, tried_place(Word, Other), Word != Own.
place_spares(Spot, Word, Other) :- places_clash(Spot, Word, _), tried_place(Word, Other), not places_clash(Spot, Word, Other).
place_ousts(Spot, Word) :- places_clash(Spot, Word, _), not place_spares(Spot, Word, _).
place_pushes(Spot, Word, Other) :- place_spares(Spot, Word, Other), #count { Each : place_spares(Spot, Word, Each) } = 1, not place_ousts(Spot, _).
push_ousts(Spot, Other, Third) :- place_pushes(Spot, _, Other), places_clash(Other, Third, _), not word_of(Spot, Third),
    places_clash(Other, Third, Each) : tried_place(Third, Each), not places_clash(Spot, Third, Each).

% A place is told by its first fault. Those of depth 1 need no push.
place_fault((1; 2), Spot, words("leave no place for", First), First) :- place_ousts(Spot, _), First = #min { Word : place_ousts(Spot, Word) }.
place_fault(2, Spot, words("send", Word, way(Way), "from", Start, "and so leave no place for", Third), (Word; Third)) :-
    push_ousts(Spot, spot(Word, Start, Way), Third), (spot(Word, Start, Way), Third) = #min { (Other, Each) : push_ousts(Spot, Other, Each) }.
fault_told(Depth, Word, words(way(Way), "from", Start, "it would", Why)) :- place_fault(Depth, spot(Word, Start, Way), Why, _).
place_stays(Depth, Word, Spot) :- fault_told(Depth, Word, _), tried_place(Word, Spot), not place_fault(Depth, Spot, _, _).
stay_told(Depth, Word, words(way(Way), "from", Start)) :- place_stays(Depth, Word, spot(Word, Start, Way)).
stay_gives(Depth, Word, value(Cell, Letter)) :- place_stays(Depth, Word, Spot), word_at(Spot, Cell, Letter),
    word_at(Other, Cell, Letter) : place_stays(Depth, Word, Other).
word_at_stake(Depth, Word, (Word; Other)) :- place_fault(Depth, spot(Word, _, _), _, Other).
stake_rests(Depth, Word, Atom) :- stay_gives(Depth, Word, _), word_at_stake(Depth, Word, Other), word_of(Spot, Other), word_why(Spot, Atom).

% In another word's way (4): {Word} has {Count} places left, but {Told...}. So it runs {Stay...or}, and {so}.
so(Atom) :- stay_gives(1, Word, Atom), search_places(Word, Count).
see(nothing) :- fault_told(1, Word, Told).
see(nothing) :- stay_told(1, Word, Stay).
see(Atom) :- stake_rests(1, Word, Atom).

% Pushing a word aside (5): {Word} has {Count} places left, but {Told...}. So it runs {Stay...or}, and {so}.
so(Atom) :- stay_gives(2, Word, Atom), search_places(Word, Count).
see(nothing) :- fault_told(2, Word, Told).
see(nothing) :- stay_told(2, Word, Stay).
see(Atom) :- stake_rests(2, Word, Atom).
