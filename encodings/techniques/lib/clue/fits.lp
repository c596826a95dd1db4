% In: fits_words(Relation, Words), for a Key or for no_mark(Genre), the rule as a clause.

#include "../digit/pairs.lp".

fits_key(Key) :- uses(Key, fits), follows(Key, _, _).
pair_rule(Id, Value, Key, Cell, Other) :- fits_key(Key), claim(Key, Clue), clue_source(Clue, Id, Value), table_pair(Clue, Cell, Other).
pair_allows(Key, Digit, Next) :- fits_key(Key), follows(Key, Digit, Next).
pair_fills(Key) :- fits_key(Key).
pair_words(Key, rule_of(Key)) :- fits_key(Key), not fits_words(Key, _).

fits_denied(Genre, Key) :- fits_key(Key), bare_mark(Key, Genre), all_given(Genre), not optional_marks(Key).
pair_rule(mark(Genre, (Cell, Other)), none, no_mark(Genre), Cell, Other) :- fits_denied(Genre, _), clue(mark(Genre, (Cell, Other)), none), cell(Cell).
covers(Id, (Cell; Other)) :- pair_rule(Id, none, no_mark(_), Cell, Other).
pair_allows(no_mark(Genre), Digit, Next) :- fits_denied(Genre, _), digit(Digit), digit(Next), not follows(Key, Digit, Next) : fits_denied(Genre, Key).
pair_words(no_mark(Genre), "all marks are given, so digits with none between them fit no mark") :- fits_denied(Genre, _), not fits_words(no_mark(Genre), _).
pair_words(Relation, Words) :- fits_words(Relation, Words).
