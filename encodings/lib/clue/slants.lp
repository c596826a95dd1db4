% A mark between two cells that share only a corner.

#include "../neighbours.lp".
#include "pairs.lp".

mark_site(Key, (Cell, Other)) :- key_is(Key, slanted), across(_, Cell, Other).
