% Few layouts can be filled with 1 to k in each region of k cells, so digits are tried while the regions are drawn.
% In:  patches(regions, Least, Most), as for patches.lp.
% Out: trial(Cell, Digit), on which the genre puts its own rule.

#include "patches.lp".

#program layout.

1 { trial(Cell, 1..Most) } 1 :- cell(Cell), patches(regions, _, Most).
trial_in(Seed, Digit) :- patch(regions, Seed, Cell), trial(Cell, Digit).
:- trial_in(Seed, Digit), Digit > 1, not trial_in(Seed, Digit-1).
together(Cell, Other) :- patch(regions, Seed, Cell), patch(regions, Seed, Other), Cell < Other.
:- together(Cell, Other), trial(Cell, Digit), trial(Other, Digit).

% A symmetric layout is found far sooner if its seeds are symmetric too.
#defined _turned/2.  #defined _wholly/1.
:- _wholly(turned), patch(regions, Seed, Cell), _turned(Seed, OtherSeed), _turned(Cell, Other), not patch(regions, OtherSeed, Other).
