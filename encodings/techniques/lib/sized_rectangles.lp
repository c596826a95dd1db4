% Clues that give the size of the rectangle in which they lie.
% In:  in the technique part, rectangle_wanted(Clue, Set), once the clue's cell is known to be in the set.
% Out: clue_rectangle(Clue, Rectangle), each that has the cell and the size; the ways of ways.lp for such a clue.

#include "ways.lp".

clue_rectangle(cell(Cell), Rectangle) :- given(cell(Cell), Size), rectangle_cell(Rectangle, Cell), rectangle_size(Rectangle, Size).
rectangle_called(Rectangle, words("the rectangle from", (Top, Left), "to", (Top+Tall-1, Left+Wide-1))) :-
    clue_rectangle(_, Rectangle), Rectangle = rectangle(_, (Top, Left), Tall, Wide), Tall*Wide > 1.
rectangle_called(Rectangle, "its own cell") :- clue_rectangle(_, Rectangle), rectangle_size(Rectangle, 1).

#program technique.

rectangle_tried(Rectangle) :- rectangle_wanted(Clue, Set), clue_rectangle(Clue, Rectangle), Rectangle = rectangle(Set, _, _, _).
rectangle_is_open(Clue) :- rectangle_wanted(Clue, _), clue_rectangle(Clue, Rectangle), rectangle_makes(Rectangle, _, _).
way(Clue, lies(Clue, Rectangle)) :- rectangle_is_open(Clue), clue_rectangle(Clue, Rectangle), rectangle_fits(Rectangle).
way_on(Way, Cell) :- way(_, Way), Way = lies(_, Rectangle), rectangle_on(Rectangle, Cell).
way_off(Way, Cell) :- way(_, Way), Way = lies(_, Rectangle), rectangle_off(Rectangle, Cell).
way_called(Way, Words) :- way(_, Way), Way = lies(_, Rectangle), rectangle_called(Rectangle, Words).
ways_verb(Clue, "can get its rectangle") :- rectangle_is_open(Clue).
ways_rest(Clue, Thing) :- rectangle_is_open(Clue), clue_rectangle(Clue, Rectangle), rectangle_rests(Rectangle, Thing).
ways_rest(cell(Cell), shaded(Cell)) :- rectangle_is_open(cell(Cell)).

% Only one rectangle (2): For {Clue}, only {Name} has the right size and fits. The cells beside that have the other colour, so {so}.
so(shaded(Cell)) :- way_count(Clue, 1), way(Clue, Way), Way = lies(_, _), way_called(Way, Name), way_on(Way, Cell).
so_not(shaded(Cell)) :- way_count(Clue, 1), way(Clue, Way), Way = lies(_, _), way_called(Way, Name), way_off(Way, Cell).
see(Thing) :- ways_rest(Clue, Thing).

% All rectangles agree (3): For {Clue}, {Ways} rectangles have the right size and fit. The cells beside each have the other colour. Whichever it is, {so}.
so(shaded(Cell)) :- rectangle_is_open(Clue), way_count(Clue, Ways), Ways > 1, all_ways_on(Clue, Cell).
so_not(shaded(Cell)) :- rectangle_is_open(Clue), way_count(Clue, Ways), Ways > 1, all_ways_off(Clue, Cell).
see(Thing) :- ways_rest(Clue, Thing).
