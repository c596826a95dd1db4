fits_words(modular_lines, words("any", Modulus, "cells in a row on a modular line leave different remainders when divided by", Modulus)) :- setting(modulus, Modulus).

% So many cells in a row use up the remainders.
pair_rule(Id, Value, same_remainder, Cell, Other) :- claim(modular_lines, Line), clue_source(Line, Id, Value), setting(modulus, Modulus),
    cell_of(Line, Index, Cell), cell_of(Line, Far, Other), Far > Index, (Far - Index) \ Modulus = 0.
pair_allows(same_remainder, Digit, Partner) :- digit(Digit), digit(Partner), setting(modulus, Modulus), (Digit - Partner) \ Modulus = 0.
pair_fills(same_remainder).
pair_words(same_remainder, words("the remainders of a division by", Modulus, "take turns on a modular line, so each comes back every", Modulus, "cells")) :- setting(modulus, Modulus).
