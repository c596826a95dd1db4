%* genre
generate: {max: 9, always: [compared_cages, greater_cages, equal_cages], never: [grid]}
*%
#include "cages.lp".

#program layout.

caged(compared_cages).

#program generate.

% Sums are slow to thin out. So about a sixth of the cages have none from the start, and those lie apart.
Count { blank_cage(Cage) : claim(compared_cages, Cage) } Count :- Cages = { claim(compared_cages, _) }, Count = 1 + Cages/7, not _wholly(turned).
cage_border(Pair, area(compared_cages, One), area(compared_cages, Two)) :- mark_site(equal_cages, Pair), areas_meet(equal_cages, (One, Two), Pair).
:- blank_cage(Cage), cage_border(_, Cage, Other), blank_cage(Other).

% Each of them has two or three signs.
2 { cage_sign(Pair) : cage_border(Pair, Cage, _) } 3 :- blank_cage(Cage).

unprinted_clue(Cage) :- blank_cage(Cage).
unprinted_clue(mark(greater_than_killer, ((Cell, Other); (Other, Cell)))) :- cage_border((Cell, Other), _, _), not cage_sign((Cell, Other)).

% In a symmetric puzzle they come in pairs, and so do the signs.
#defined _turned/2.  #defined _wholly/1.
Count { blank_cage(Cage) : claim(compared_cages, Cage) } Count+1 :- Cages = { claim(compared_cages, _) }, Count = Cages/7, _wholly(turned).
:- _wholly(turned), blank_cage(Cage), in_area(Cage, Cell), _turned(Cell, Other), in_area(Twin, Other), not blank_cage(Twin).
:- _wholly(turned), cage_sign((A, B)), _turned(A, C), _turned(B, D), not cage_sign((D, C)).
