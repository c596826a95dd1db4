#include "../lib/clue/order.lp".

order_rule(Arrow, Way, quad_max, Other, Cell) :-
    claim(quad_max, Arrow), given(Arrow, Way), quad_way(Way, Index), cell_of(Arrow, Index, Cell), in_clue(Arrow, Other), Other != Cell.
order_words(quad_max, "the corner arrows").
