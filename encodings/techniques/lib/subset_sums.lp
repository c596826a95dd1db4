% Which of some weights can make up a total.
% In:  in the technique part, weight(Unit, Item, Number), a positive one, and weight_wanted(Unit, Total).
% Out: weight_needed(Unit, Item), if every such choice has it; weight_useless(Unit, Item), if none has.

#program technique.

weight_nth(Unit, Index, Item, Number) :- weight(Unit, Item, Number), Index = #count { Other : weight(Unit, Other, _), Other <= Item }.
weight_left(Unit, 0, Total) :- weight_wanted(Unit, Total).
weight_left(Unit, Index, Left) :- weight_left(Unit, Index-1, Left), weight_nth(Unit, Index, _, _).
weight_left(Unit, Index, Left - Number) :- weight_left(Unit, Index-1, Left), weight_nth(Unit, Index, _, Number), Left >= Number.

weight_works(Unit, Index, 0) :- weight_left(Unit, Index, 0).
weight_skipped(Unit, Index, Left) :- weight_works(Unit, Index, Left), weight_left(Unit, Index-1, Left).
weight_taken(Unit, Index, Left + Number) :- weight_works(Unit, Index, Left), weight_nth(Unit, Index, _, Number), weight_left(Unit, Index-1, Left + Number).
weight_works(Unit, Index-1, Left) :- weight_skipped(Unit, Index, Left).
weight_works(Unit, Index-1, Left) :- weight_taken(Unit, Index, Left).

weight_needed(Unit, Item) :- weight_nth(Unit, Index, Item, _), not weight_skipped(Unit, Index, _).
weight_useless(Unit, Item) :- weight_nth(Unit, Index, Item, _), not weight_taken(Unit, Index, _).
