#include "../lib/clue/sources.lp".
#include "../lib/digit/units.lp".

% With this digit, the indexer puts its own number in the other place.
indexer(Id, Value, Kind, (Row, Column), Digit, Place, Number) :- claim(Key, at(Key, (Row, Column))), clue_source(at(Key, (Row, Column)), Id, Value), digit(Digit),
    (Key, Kind, Place, Number) = (column_indexers, "column of its row", (Row, Digit), Column; row_indexers, "row of its column", (Digit, Column), Row).

#program technique.

% Digit of an indexer (1): {~Id}{Cell} says in which {Kind} the {Number} stands. It is {Digit}, so {so}.
so(value(Place, Number)) :- indexer(Id, Value, Kind, Cell, Digit, Place, Number), printed(Id, Value), sure(value(Cell, Digit)).

% No place for an index (2): {~Id}{Cell} says in which {Kind} the {Number} stands. It cannot stand in {Place...or}, so {so}.
so_not(value(Cell, Digit)) :- indexer(Id, Value, Kind, Cell, Digit, Place, Number), printed(Id, Value), not may(value(Place, Number)).

% Place that nothing indexes (3): {~Id}{Cell} says in which {Kind} the {Number} stands. {Cell} cannot be {Digit...or}, so {so}.
so_not(value(Place, Number)) :- latin_digits, indexer(Id, Value, Kind, Cell, Digit, Place, Number), printed(Id, Value), not may(value(Cell, Digit)).
