#include "../lib/bans.lp".
#include "../lib/region_quotas.lp".
#include "../lib/spaced_counts.lp".

banned(four(First, Fourth, Colour), (First; Second; Third; Fourth), Colour) :- four_in_line(First, Second, Third, Fourth), Colour = (shaded; unshaded).
ban_words(four(First, Last, Colour), words("make four", Colour, "cells from", First, "to", Last)) :- banned(four(First, Last, Colour), First, _).

#program technique.

% No run of four (1): The four cells from {First} to {Last} may not all be {Colour}, and three of them are. So {so}.
so_not(shaded(Cell)) :- ban_last(four(First, Last, Colour), Cell, shaded).
so(shaded(Cell)) :- ban_last(four(First, Last, Colour), Cell, unshaded).
see(shaded(Own)) :- banned(four(First, Last, Colour), Own, _).
