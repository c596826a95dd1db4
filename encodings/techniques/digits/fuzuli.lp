set_noun(digits, "digits").

#program technique.

set_sign(digits, Cell, empty(Cell), false) :- cell(Cell), not gapped_single.
set_sign(digits, Cell, value(Cell, 1), true) :- cell(Cell), gapped_single.
