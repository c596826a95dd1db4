% Patterns of shaded and unshaded cells that the rules forbid.
% In:  banned(Ban, Cell, shaded or unshaded); ban_words(Ban, Words), to follow "would"; the ways of ways.lp.
% Out: ban_last(Ban, Cell, Colour), where only that cell is missing from the pattern.

#program technique.

ban_avoided(Ban) :- banned(Ban, Cell, shaded), not may(shaded(Cell)).
ban_avoided(Ban) :- banned(Ban, Cell, unshaded), sure(shaded(Cell)).
ban_gap(Ban, Cell, Colour) :- banned(Ban, Cell, Colour), unsure(shaded(Cell)), not ban_avoided(Ban).
ban_last(Ban, Cell, Colour) :- ban_gap(Ban, Cell, Colour), #count { Other : ban_gap(Ban, Other, _) } = 1.

way_paints(Way, Cell, shaded) :- way_on(Way, Cell).
way_paints(Way, Cell, unshaded) :- way_off(Way, Cell).
ban_opens(Ban, Cell, Colour) :- ban_gap(Ban, Cell, Colour), Cell <= Other : ban_gap(Ban, Other, _).
way_nears(Way, Ban) :- way_paints(Way, Cell, Colour), ban_opens(Ban, Cell, Colour).
way_makes(Way, Ban) :- way_nears(Way, Ban), way_paints(Way, Cell, Colour) : ban_gap(Ban, Cell, Colour).
way_flaw(Way, Why) :- way_makes(Way, Ban), ban_words(Ban, Why).
flaw_rests(Way, Why, shaded(Cell)) :- way_makes(Way, Ban), ban_words(Ban, Why), banned(Ban, Cell, _).
