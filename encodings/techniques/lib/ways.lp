% Units that can be completed in a few ways, of which some break another rule.
% In:  way(Unit, Way), where one of a unit's ways is sure to be true, and no two units share a Way;
%      way_on(Way, Cell) and way_off(Way, Cell), for the unsure cells that it shades and leaves;
%      ways_rest(Unit, Thing), for `see`; optionally ways_verb(Unit, Words), in place of "can be completed",
%      and ways_aim(Unit, Verb), in place of "complete".
%      What rules a way out, from the plainest, each with words that follow "would" and with things to see:
%      way_flaw(Way, Why) and flaw_rests(Way, Why, Thing); then way_fault/2 and fault_rests/3.
%      Optionally way_clash(Way, Other), in both orders, for further ways that exclude each other.
%      way_called(Way, Words), if its cells do not name it well;
%      ways_pick_unshaded, if a way is known by the cells that it leaves. That it fills a square is then no flaw.
% Out: way_count(Unit, Ways); all_ways_on(Unit, Cell) and all_ways_off(Unit, Cell).

#include "shaded_words.lp".
#include "way_cuts.lp".

picking("taking") :- ways_pick_unshaded.
picking("taking") :- has_look_nouns.
picking("shading") :- not ways_pick_unshaded, not has_look_nouns.

#program technique.

way_count(Unit, Ways) :- way(Unit, _), Ways = #count { Way : way(Unit, Way) }.
some_way_on(Unit, Cell) :- way(Unit, Way), way_on(Way, Cell).
some_way_off(Unit, Cell) :- way(Unit, Way), way_off(Way, Cell).
all_ways_on(Unit, Cell) :- some_way_on(Unit, Cell), way_on(Way, Cell) : way(Unit, Way).
all_ways_off(Unit, Cell) :- some_way_off(Unit, Cell), way_off(Way, Cell) : way(Unit, Way).

ways_intro(Unit, Verb, Ways) :- way_count(Unit, Ways), ways_verb(Unit, Verb).
ways_intro(Unit, "can be completed", Ways) :- way_count(Unit, Ways), not ways_verb(Unit, _).

% No more than a player can go through.
has_few_ways(Unit) :- way_count(Unit, Ways), Ways > 1, #count { Way : way(Unit, Way), not way_flaw(Way, _) } <= 14.
few_ways(Unit, Way) :- has_few_ways(Unit), way(Unit, Way).

% A way is named by the cells that it takes, and several that fail alike by a cell that no sound one takes.
way_picks(Way, Cell) :- few_ways(_, Way), way_on(Way, Cell), not ways_pick_unshaded.
way_picks(Way, Cell) :- few_ways(_, Way), way_off(Way, Cell), ways_pick_unshaded.
way_picks_nth(Way, Place, Cell) :- way_picks(Way, Cell), Place = #count { Other : way_picks(Way, Other), Other < Cell }.
way_spelled(Way, 0, Cell) :- way_picks_nth(Way, 0, Cell).
way_spelled(Way, Place, words(Before, "+", Cell)) :- way_spelled(Way, Place-1, Before), way_picks_nth(Way, Place, Cell).
way_name(Way, Words) :- way_called(Way, Words).
way_name(Way, words(Verb, Cells)) :- way_spelled(Way, Place, Cells), not way_picks_nth(Way, Place+1, _), not way_called(Way, _), picking(Verb).
way_name(Way, "one") :- way(Unit, Way), not few_ways(Unit, Way), not way_called(Way, _).
way_name(Way, words(Verb, "no more")) :- few_ways(_, Way), not way_picks(Way, _), not way_called(Way, _), picking(Verb).

% A way may fill a square.
way_gap(Way, Set, Square) :- no_square(Set), set_colour(Set, shaded), way_on(Way, Cell), square_gap(Set, Square, Cell).
way_fills(Way, Square) :- way_gap(Way, Set, Square), way_on(Way, Cell) : square_gap(Set, Square, Cell).
way_flaw(Way, words("fill", Square)) :- way_fills(Way, Square), not ways_pick_unshaded.
flaw_rests(Way, words("fill", Square), shaded(Cell)) :- way_fills(Way, Square), in_square(Square, Cell).

told_flaw(Unit, Way, Why) :- way(Unit, Way), way_flaw(Way, _), Why = #min { Own : way_flaw(Way, Own) }.
flawless(Unit, Way) :- told_flaw(Unit, _, _), way(Unit, Way), not way_flaw(Way, _).
flawless_count(Unit, Verb, Ways, Left) :- flawless(Unit, _), ways_intro(Unit, Verb, Ways), Left = #count { Way : flawless(Unit, Way) }.
told_flaw_times(Unit, Why, Times) :- told_flaw(Unit, _, Why), Times = #count { Way : told_flaw(Unit, Way, Why) }.
told_flaw_as(Unit, words(Name, "would", Why)) :- told_flaw_times(Unit, Why, 1), told_flaw(Unit, Way, Why), way_name(Way, Name).
told_flaw_with(Unit, Why, Cell) :- told_flaw_times(Unit, Why, Times), Times > 1, told_flaw(Unit, First, Why), way_picks(First, Cell),
    way_picks(Way, Cell) : told_flaw(Unit, Way, Why); not way_picks(Way, Cell) : flawless(Unit, Way).
told_flaw_as(Unit, words(Times, "ways", Verb, Cell, "would", Why)) :- picking(Verb), told_flaw_times(Unit, Why, Times), told_flaw_with(Unit, Why, Cell),
    Cell <= Other : told_flaw_with(Unit, Why, Other).
told_flaw_as(Unit, words(Times, "of the ways would", Why)) :- told_flaw_times(Unit, Why, Times), Times > 1, not told_flaw_with(Unit, Why, _).

% Ways that break a rule (3): {Unit} {Verb} in {Ways} ways, but {Told...}. In {~Left}[the one that is left|all the others], {so}.{~Mark...}
so(shaded(Cell)) :- flawless_count(Unit, Verb, Ways, Left), some_way_on(Unit, Cell), way_on(Way, Cell) : flawless(Unit, Way).
so_not(shaded(Cell)) :- flawless_count(Unit, Verb, Ways, Left), some_way_off(Unit, Cell), way_off(Way, Cell) : flawless(Unit, Way).
see(nothing) :- told_flaw_as(Unit, Told).
see(Mark) :- told_flaw(Unit, Way, _), way_picks(Way, Cell), Mark = shaded(Cell).
see(Thing) :- ways_rest(Unit, Thing).
see(Mark) :- told_flaw(Unit, Way, Why), flaw_rests(Way, Why, Mark).

% A way may part a set.
cut_trial(Way) :- few_ways(_, Way), not way_flaw(Way, _).
cut_words(Way, words("cut off", words(Lost, "from the other", cells_of(Set)))) :- trial_first(Way, Set, Lost), one_piece(Set).
cut_words(Way, words("cut off", words(Lost, "from the border"))) :- trial_first(Way, Set, Lost), from_border(Set).
way_fault(Way, Why) :- cut_words(Way, Why).
fault_rests(Way, Why, Thing) :- cut_words(Way, Why), cut_rests(Way, Thing).

told_fault(Unit, Way, Why) :- few_ways(Unit, Way), told_flaw(Unit, Way, Why).
told_fault(Unit, Way, Why) :- few_ways(Unit, Way), not way_flaw(Way, _), way_fault(Way, _), Why = #min { Own : way_fault(Way, Own) }.
faultless(Unit, Way) :- told_fault(Unit, _, _), way(Unit, Way), not told_fault(Unit, Way, _).
faultless_count(Unit, Verb, Ways, Left) :- faultless(Unit, _), ways_intro(Unit, Verb, Ways), Left = #count { Way : faultless(Unit, Way) }.
told_fault_times(Unit, Why, Times) :- told_fault(Unit, _, Why), Times = #count { Way : told_fault(Unit, Way, Why) }.
told_fault_as(Unit, words(Name, "would", Why)) :- told_fault_times(Unit, Why, 1), told_fault(Unit, Way, Why), way_name(Way, Name).
told_fault_with(Unit, Why, Cell) :- told_fault_times(Unit, Why, Times), Times > 1, told_fault(Unit, First, Why), way_picks(First, Cell),
    way_picks(Way, Cell) : told_fault(Unit, Way, Why); not way_picks(Way, Cell) : faultless(Unit, Way).
told_fault_as(Unit, words(Times, "ways", Verb, Cell, "would", Why)) :- picking(Verb), told_fault_times(Unit, Why, Times), told_fault_with(Unit, Why, Cell),
    Cell <= Other : told_fault_with(Unit, Why, Other).
told_fault_as(Unit, words(Times, "of the ways would", Why)) :- told_fault_times(Unit, Why, Times), Times > 1, not told_fault_with(Unit, Why, _).

% Ways that fail nearby (4): {Unit} {Verb} in {Ways} ways, but {Told...}. In {~Left}[the one that is left|all the others], {so}.{~Mark...}
so(shaded(Cell)) :- faultless_count(Unit, Verb, Ways, Left), some_way_on(Unit, Cell), way_on(Way, Cell) : faultless(Unit, Way).
so_not(shaded(Cell)) :- faultless_count(Unit, Verb, Ways, Left), some_way_off(Unit, Cell), way_off(Way, Cell) : faultless(Unit, Way).
see(nothing) :- told_fault_as(Unit, Told).
see(Mark) :- told_fault(Unit, Way, _), way_picks(Way, Cell), Mark = shaded(Cell).
see(Thing) :- ways_rest(Unit, Thing).
see(Mark) :- told_fault(Unit, Way, Why), flaw_rests(Way, Why, Mark).
see(Mark) :- told_fault(Unit, Way, Why), fault_rests(Way, Why, Mark).

% A way may go with none of another unit's: they disagree on a cell, or fill a square together.
live_way(Unit, Way) :- few_ways(Unit, Way), not way_flaw(Way, _).
live_on(Cell, Unit, Way) :- live_way(Unit, Way), way_on(Way, Cell).
way_clash(Way, Other; Other, Way) :- live_way(Unit, Way), way_off(Way, Cell), live_on(Cell, Rival, Other), Rival != Unit.
gap_bit(Square, Cell, 2**Place) :- set_colour(Set, shaded), square_gap(Set, Square, Cell), Place = #count { Other : square_gap(Set, Square, Other), Other < Cell }.
gap_bits(Square, Bits) :- gap_bit(Square, _, 1), Bits = #sum { Bit : gap_bit(Square, _, Bit) }.
way_half(Square, Bits, Unit, Way) :- live_way(Unit, Way), way_gap(Way, _, Square), Bits = #sum { Bit : gap_bit(Square, Cell, Bit), way_on(Way, Cell) }.
halves_fill(Square, Bits, More) :- way_half(Square, Bits, _, _), way_half(Square, More, _, _), gap_bits(Square, Bits ? More).
ways_fill(Way, Other, Square) :- halves_fill(Square, Bits, More), way_half(Square, Bits, Unit, Way), way_half(Square, More, Rival, Other), Rival != Unit.
way_clash(Way, Other) :- ways_fill(Way, Other, _).
way_meets(Way, Rival) :- way_clash(Way, Other), live_way(Rival, Other).
way_strands(Way, Rival) :- way_meets(Way, Rival), way_clash(Way, Other) : live_way(Rival, Other).
stranded(Way, words("leave no way to", Aim, Rival), Rival) :- way_strands(Way, Rival), ways_aim(Rival, Aim).
stranded(Way, words("leave no way to", "complete", Rival), Rival) :- way_strands(Way, Rival), not ways_aim(Rival, _).
stranded_rests(Way, Why, Rival) :- stranded(Way, Why, Rival).
stranded_rests(Way, Why, Thing) :- stranded(Way, Why, Rival), ways_rest(Rival, Thing).
stranded_rests(Way, Why, Thing) :- stranded(Way, Why, Rival), told_flaw(Rival, Other, Flaw), flaw_rests(Other, Flaw, Thing).
stranded_rests(Way, Why, Thing) :- stranded(Way, Why, Rival), ways_fill(Way, Other, Square), live_way(Rival, Other), in_square(Square, Cell), Thing = shaded(Cell).

% That is plain to see where the other unit has hardly any choice.
narrow_rival(Rival) :- way_strands(_, Rival), #count { Way : live_way(Rival, Way) } <= 2.
way_fault(Way, Why) :- stranded(Way, Why, Rival), narrow_rival(Rival).
fault_rests(Way, Why, Thing) :- stranded(Way, Why, Rival), narrow_rival(Rival), stranded_rests(Way, Why, Thing).

told_doom(Unit, Way, Why) :- told_fault(Unit, Way, Why).
told_doom(Unit, Way, Why) :- live_way(Unit, Way), not way_fault(Way, _), stranded(Way, _, _), Why = #min { Own : stranded(Way, Own, _) }.
undoomed(Unit, Way) :- told_doom(Unit, _, _), way(Unit, Way), not told_doom(Unit, Way, _).
undoomed_count(Unit, Verb, Ways, Left) :- undoomed(Unit, _), ways_intro(Unit, Verb, Ways), Left = #count { Way : undoomed(Unit, Way) }.
told_doom_times(Unit, Why, Times) :- told_doom(Unit, _, Why), Times = #count { Way : told_doom(Unit, Way, Why) }.
told_doom_as(Unit, words(Name, "would", Why)) :- told_doom_times(Unit, Why, 1), told_doom(Unit, Way, Why), way_name(Way, Name).
told_doom_with(Unit, Why, Cell) :- told_doom_times(Unit, Why, Times), Times > 1, told_doom(Unit, First, Why), way_picks(First, Cell),
    way_picks(Way, Cell) : told_doom(Unit, Way, Why); not way_picks(Way, Cell) : undoomed(Unit, Way).
told_doom_as(Unit, words(Times, "ways", Verb, Cell, "would", Why)) :- picking(Verb), told_doom_times(Unit, Why, Times), told_doom_with(Unit, Why, Cell),
    Cell <= Other : told_doom_with(Unit, Why, Other).
told_doom_as(Unit, words(Times, "of the ways would", Why)) :- told_doom_times(Unit, Why, Times), Times > 1, not told_doom_with(Unit, Why, _).

% Ways that block others (5): {Unit} {Verb} in {Ways} ways, but {Told...}. In {~Left}[the one that is left|all the others], {so}.{~Mark...}
so(shaded(Cell)) :- undoomed_count(Unit, Verb, Ways, Left), some_way_on(Unit, Cell), way_on(Way, Cell) : undoomed(Unit, Way).
so_not(shaded(Cell)) :- undoomed_count(Unit, Verb, Ways, Left), some_way_off(Unit, Cell), way_off(Way, Cell) : undoomed(Unit, Way).
see(nothing) :- told_doom_as(Unit, Told).
see(Mark) :- told_doom(Unit, Way, _), way_picks(Way, Cell), Mark = shaded(Cell).
see(Thing) :- ways_rest(Unit, Thing).
see(Mark) :- told_doom(Unit, Way, Why), flaw_rests(Way, Why, Mark).
see(Mark) :- told_doom(Unit, Way, Why), fault_rests(Way, Why, Mark).
see(Mark) :- told_doom(Unit, Way, Why), stranded_rests(Way, Why, Mark).
